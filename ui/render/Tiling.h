#pragma once

#include "core/base/Grid.h"

#include <QPainterPath>
#include <QPolygonF>

namespace lavina {

enum class Tiles {
    Rectangles,
    Hexagons,  ///< odd rows lie half a cell to the right
    Triangles, ///< one points up if its row and column add up to an even number
};

/// Where the cells of a grid lie in its picture. The unit of length is the step from one column to the next.
class Tiling {
public:
    /// A horizontal line meets two kinds of tile by turns. The pair repeats every `period` columns.
    struct Cut {
        int period;
        double start; ///< where `first` begins
        double split; ///< where `second` begins
        Cell first;
        Cell second;
    };

    /// `cells` has the columns as its width. Only rectangles have an `aspect`, their height over their width.
    Tiling(Tiles tiles, QSize cells, double aspect = 1);

    Tiles tiles() const { return m_tiles; }
    QSizeF size() const;
    bool contains(Cell cell) const { return QRect({}, m_cells).contains(cell.col, cell.row); }

    QPointF center(Cell cell) const;
    /// Clockwise.
    QPolygonF corners(Cell cell) const;
    QRectF bounds(Cell cell) const { return corners(cell).boundingRect(); }
    /// The room for text round the centre of a tile.
    QSizeF inner() const;

    Cut cutAt(double y) const;
    /// The tiling goes on beyond the grid, so the cell may lie off it.
    Cell cellAt(QPointF point) const;
    /// That cell, moved onto the grid.
    Cell nearest(QPointF point) const;

    /// As cellsOfStroke(), for a brush that is round in the picture.
    std::vector<Cell> stroke(Cell from, Cell to, int radius) const;
    QPainterPath brushOutline(Cell cell, int radius) const;

private:
    /// Whether a stroke touches the hexagon or triangle that has its centre at `point`.
    bool touches(QLineF stroke, int radius, QPointF point) const;

    Tiles m_tiles;
    QSize m_cells;
    double m_rowStep;
};

} // namespace lavina
