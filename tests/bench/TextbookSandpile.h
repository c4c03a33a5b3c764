#pragma once

#include "core/sandpile/medium/Heights.h"

#include <vector>

namespace lavina::bench {

/// The loop that a careful programmer writes first: two lists of coordinates, and bounds checks. It never
/// scans or clears the grid, and allocates nothing once its lists have grown.
class TextbookSandpile {
public:
    TextbookSandpile(const sandpile::Heights& start, int criticalHeight)
        : m_heights(start), m_lastDrop(start.rows(), start.cols()), m_criticalHeight(criticalHeight) {}

    sandpile::Avalanche drop(Cell cell) {
        sandpile::Avalanche avalanche;
        const auto give = [&](Cell to) {
            if (!m_heights.contains(to))
                ++avalanche.lost;
            else if (++m_heights[to] == m_criticalHeight)
                m_next.push_back(to);
        };
        ++m_drops;
        give(cell);
        while (!m_next.empty()) {
            m_now.swap(m_next);
            m_next.clear();
            ++avalanche.duration;
            for (const Cell from : m_now) {
                m_heights[from] -= 4;
                ++avalanche.size;
                if (m_lastDrop[from] != m_drops) {
                    m_lastDrop[from] = m_drops;
                    ++avalanche.area;
                }
                give({from.row - 1, from.col});
                give({from.row + 1, from.col});
                give({from.row, from.col - 1});
                give({from.row, from.col + 1});
            }
        }
        return avalanche;
    }

private:
    Grid<int> m_heights;
    Grid<int> m_lastDrop; ///< in which each cell toppled
    std::vector<Cell> m_now;
    std::vector<Cell> m_next;
    int m_criticalHeight;
    int m_drops = 0;
};

} // namespace lavina::bench
