#include "core/sandpile/Lattice.h"

#include <algorithm>
#include <utility>

namespace lavina::sandpile {

Lattice::Lattice(const Heights& stable, int criticalHeight, bool warmingUp)
    : Lattice(stable, criticalHeight, Grid<std::uint8_t>(stable.rows(), stable.cols(), warmingUp ? 0 : 1)) {}

Lattice::Lattice(const Heights& stable, int criticalHeight, const Grid<std::uint8_t>& toppled)
    : m_criticalHeight(criticalHeight), m_heights(stable), m_toppled(toppled),
      m_inArea(stable.rows(), stable.cols()), m_untoppled(std::count(toppled.begin(), toppled.end(), 0)) {}

std::size_t Lattice::bytes() const {
    return 3 * m_heights.size() + sizeof(Cell) * (m_area.size() + m_front.size());
}

void Lattice::add(Cell cell) {
    m_avalanche = {};
    receive(cell);
}

void Lattice::receive(Cell cell) {
    if (!m_heights.contains(cell))
        ++m_avalanche.lost;
    else if (++m_heights[cell] == m_criticalHeight)
        m_front.push_back(cell);
}

bool Lattice::relax(std::int64_t budget) {
    std::vector<Cell> toppling;
    while (!stable()) {
        toppling.clear();
        toppling.swap(m_front);
        for (const Cell cell : toppling) {
            m_heights[cell] -= 4;
            if (!std::exchange(m_inArea[cell], 1))
                m_area.push_back(cell);
            m_untoppled -= !std::exchange(m_toppled[cell], 1);
            receive({cell.row - 1, cell.col});
            receive({cell.row + 1, cell.col});
            receive({cell.row, cell.col - 1});
            receive({cell.row, cell.col + 1});
        }
        m_avalanche.size += std::ssize(toppling);
        m_avalanche.area = std::ssize(m_area);
        ++m_avalanche.duration;
        budget -= std::ssize(toppling);
        if (budget <= 0 && !stable())
            return false;
    }
    for (const Cell cell : m_area)
        m_inArea[cell] = 0;
    m_area.clear();
    return true;
}

} // namespace lavina::sandpile
