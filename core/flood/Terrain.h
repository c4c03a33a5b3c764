#pragma once

#include "core/base/Sliced.h"
#include "core/flood/Field.h"
#include "core/io/raster/Raster.h"

#include <cmath>
#include <memory>

namespace lavina::flood {

struct CellSize {
    double width = 1;  // m, west to east
    double height = 1; // m, north to south

    double area() const { return width * height; }
    bool operator==(const CellSize&) const = default;
};

/// On the ground, in the middle of a map of that many rows.
CellSize cellSizeOf(const Placement& place, int rows);

/// The ground: flat-topped columns, with NaN for the height of a cell that is outside.
class Terrain {
public:
    Terrain(const Grid<double>& heights, CellSize cellSize, const std::optional<Placement>& placement = {});
    /// The same in slices, for a large map.
    static Sliced<std::shared_ptr<const Terrain>> sliced(const Grid<double>& heights, CellSize cellSize,
                                                         std::optional<Placement> placement,
                                                         const Progress& progress);
    /// The same ground, stretched.
    Terrain withCellSize(CellSize cellSize) const;

    int rows() const { return m_heights.rows(); }
    int cols() const { return m_heights.cols(); }
    const Field& heights() const { return m_heights; }
    CellSize cellSize() const { return m_cellSize; }
    /// Where the file that it came from lies on the map.
    const std::optional<Placement>& placement() const { return m_placement; }
    /// For an export: that place, unless the cells were given another size since.
    Placement exportedPlacement() const;

    bool isInside(Cell cell) const {
        return cell.row >= 0 && cell.row < rows() && cell.col >= 0 && cell.col < cols() &&
               !std::isnan(m_heights[cell]);
    }
    int insideCells() const { return m_insideCells; }
    /// The outside cells, the margin's too, that share a side with an inside cell.
    const std::vector<Cell>& rim() const { return m_rim; }
    double lowest() const { return m_lowest; }
    double highest() const { return m_highest; }

private:
    Terrain() = default;
    Sliced<> survey(const Progress& progress);
    void surveyRow(int r);

    Field m_heights;
    CellSize m_cellSize;
    std::optional<Placement> m_placement;
    std::vector<Cell> m_rim;
    int m_insideCells = 0;
    double m_lowest = HUGE_VAL;
    double m_highest = -HUGE_VAL;
};

} // namespace lavina::flood
