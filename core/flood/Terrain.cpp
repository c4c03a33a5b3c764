#include "core/flood/Terrain.h"

namespace lavina::flood {

Terrain::Terrain(const Grid<double>& heights, CellSize cellSize, const std::optional<Placement>& placement)
    : m_heights(heights, NAN), m_cellSize(cellSize), m_placement(placement) {
    for (int r = -1; r <= rows(); ++r) {
        for (int c = -1; c <= cols(); ++c) {
            if (const double height = m_heights[{r, c}]; !std::isnan(height)) {
                ++m_insideCells;
                m_lowest = std::min(m_lowest, height);
                m_highest = std::max(m_highest, height);
            } else if (isInside({r - 1, c}) || isInside({r + 1, c}) || isInside({r, c - 1}) ||
                       isInside({r, c + 1})) {
                m_rim.push_back({r, c});
            }
        }
    }
}

} // namespace lavina::flood
