#pragma once

#include "core/sandpile/medium/Heights.h"

#include <algorithm>

namespace lavina::test {

/// The rules of the sandpile, word for word and with no thought for speed.
class NaiveSandpile {
public:
    /// `start` may be unstable: call relax() then.
    template <class T>
    NaiveSandpile(const Grid<T>& start, int criticalHeight)
        : m_heights(start), m_toppled(start.rows(), start.cols()), m_criticalHeight(criticalHeight) {}

    sandpile::Avalanche drop(Cell cell) {
        ++m_heights[cell];
        return relax();
    }

    sandpile::Avalanche relax() {
        sandpile::Avalanche avalanche;
        m_topplings = Grid<int>(m_heights.rows(), m_heights.cols());
        for (auto cells = unstable(); !cells.empty(); cells = unstable()) {
            ++avalanche.duration;
            for (const Cell cell : cells)
                topple(cell, avalanche);
        }
        return avalanche;
    }

    sandpile::Heights heights() const { return sandpile::Heights(m_heights); }
    /// How often each cell toppled in the last drop.
    const Grid<int>& topplings() const { return m_topplings; }
    /// 1 where a cell has ever toppled.
    const Grid<std::uint8_t>& toppled() const { return m_toppled; }
    std::int64_t untoppled() const { return std::count(m_toppled.begin(), m_toppled.end(), 0); }

private:
    std::vector<Cell> unstable() const {
        std::vector<Cell> cells;
        for (int row = 0; row < m_heights.rows(); ++row)
            for (int col = 0; col < m_heights.cols(); ++col)
                if (m_heights(row, col) >= m_criticalHeight)
                    cells.push_back({row, col});
        return cells;
    }

    void topple(Cell cell, sandpile::Avalanche& avalanche) {
        m_heights[cell] -= 4;
        m_toppled[cell] = 1;
        ++avalanche.size;
        if (++m_topplings[cell] == 1)
            ++avalanche.area;
        const auto [row, col] = cell;
        for (const Cell side : {Cell{row - 1, col}, {row + 1, col}, {row, col - 1}, {row, col + 1}}) {
            if (m_heights.contains(side))
                ++m_heights[side];
            else
                ++avalanche.lost;
        }
    }

    Grid<int> m_heights;
    Grid<int> m_topplings;
    Grid<std::uint8_t> m_toppled;
    int m_criticalHeight;
};

} // namespace lavina::test
