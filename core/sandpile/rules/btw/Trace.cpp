#include "core/sandpile/rules/btw/Trace.h"

#include <algorithm>

namespace lavina::sandpile {

Trace::Trace(Heights before, int criticalHeight, Cell cell)
    : m_heights(std::move(before)), m_topplings(m_heights.rows(), m_heights.cols()),
      m_criticalHeight(criticalHeight), m_cell(cell), m_topLeft(cell), m_bottomRight(cell) {
    if (++m_heights[cell] == criticalHeight)
        m_front.push_back(cell);
}

// The cells of a front share a chessboard colour, so none feeds another and their order is free.
void Trace::step() {
    if (finished())
        return;
    // Locals, because the compiler must assume that a store to a height may change any member.
    const int rows = m_heights.rows();
    const int cols = m_heights.cols();
    const int critical = m_criticalHeight;
    std::uint8_t* const heights = m_heights.data();
    std::uint16_t* const topplings = m_topplings.data();
    Avalanche avalanche = m_avalanche;
    Cell low = m_topLeft;
    Cell high = m_bottomRight;

    m_next.resize(4 * m_front.size());
    Cell* next = m_next.data();
    for (const Cell cell : m_front) {
        const int row = cell.row;
        const int col = cell.col;
        const std::ptrdiff_t at = row * cols + col;
        const auto pass = [&](bool inside, int down, int right) {
            if (inside) [[likely]] {
                *next = {row + down, col + right};
                next += ++heights[at + down * cols + right] == critical;
            } else {
                ++avalanche.lost;
            }
        };
        heights[at] -= 4;
        avalanche.area += topplings[at]++ == 0;
        pass(row > 0, -1, 0);
        pass(row + 1 < rows, 1, 0);
        pass(col > 0, 0, -1);
        pass(col + 1 < cols, 0, 1);
    }
    for (const auto [row, col] : m_front) {
        low = {std::min(low.row, row - 1), std::min(low.col, col - 1)};
        high = {std::max(high.row, row + 1), std::max(high.col, col + 1)};
    }
    avalanche.size += std::ssize(m_front);
    ++avalanche.duration;

    m_next.resize(std::size_t(next - m_next.data()));
    m_front.swap(m_next);
    m_avalanche = avalanche;
    m_topLeft = {std::max(low.row, 0), std::max(low.col, 0)};
    m_bottomRight = {std::min(high.row, rows - 1), std::min(high.col, cols - 1)};
}

} // namespace lavina::sandpile
