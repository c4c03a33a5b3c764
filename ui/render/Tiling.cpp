#include "ui/render/Tiling.h"

#include "core/base/Brush.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace lavina {
namespace {

using std::numbers::sqrt3;

// A hexagon is 1 wide, and a triangle 2.
constexpr double hexagonSide = 1 / sqrt3;

bool pointsUp(Cell cell) {
    return ((cell.row + cell.col) & 1) == 0;
}

/// Rows and columns that are sure to hold a round brush of hexagons or triangles.
int brushBox(int radius) {
    return radius + radius / 4 + 3;
}

} // namespace

Tiling::Tiling(Tiles tiles, QSize cells, double aspect)
    : m_tiles(tiles), m_cells(cells), m_rowStep(std::array{aspect, sqrt3 / 2, sqrt3}[std::size_t(tiles)]) {}

QSizeF Tiling::size() const {
    const QSizeF steps(m_cells.width(), m_cells.height() * m_rowStep);
    if (m_tiles == Tiles::Hexagons)
        return steps + QSizeF(0.5, hexagonSide / 2);
    return m_tiles == Tiles::Triangles ? steps + QSizeF(1, 0) : steps;
}

QPointF Tiling::center(Cell cell) const {
    if (m_tiles == Tiles::Hexagons)
        return {cell.col + 0.5 + 0.5 * (cell.row & 1), cell.row * m_rowStep + hexagonSide};
    if (m_tiles == Tiles::Triangles)
        return {cell.col + 1.0, (cell.row + (pointsUp(cell) ? 2 : 1) / 3.0) * m_rowStep};
    return {cell.col + 0.5, (cell.row + 0.5) * m_rowStep};
}

QPolygonF Tiling::corners(Cell cell) const {
    QPolygonF corners;
    if (m_tiles == Tiles::Hexagons) {
        const double h = hexagonSide / 2;
        corners = QList<QPointF>{{0, -2 * h}, {0.5, -h}, {0.5, h}, {0, 2 * h}, {-0.5, h}, {-0.5, -h}};
    } else if (m_tiles == Tiles::Triangles) {
        const double turn = pointsUp(cell) ? 1 : -1;
        const double h = turn * m_rowStep / 3;
        corners = QList<QPointF>{{0, -2 * h}, {turn, h}, {-turn, h}};
    } else {
        const double h = m_rowStep / 2;
        corners = QList<QPointF>{{-0.5, -h}, {0.5, -h}, {0.5, h}, {-0.5, h}};
    }
    corners.translate(center(cell));
    return corners;
}

QSizeF Tiling::inner() const {
    return m_tiles == Tiles::Hexagons ? QSizeF(0.9, 0.9)
                                      : QSizeF(1, m_tiles == Tiles::Triangles ? 1 : m_rowStep);
}

Tiling::Cut Tiling::cutAt(double y) const {
    const int row = int(std::floor(y / m_rowStep));
    const double depth = y / m_rowStep - row;
    const int odd = row & 1;
    if (m_tiles == Tiles::Hexagons) { // the tips of a row lie between those of the row above
        const double middle = 0.5 + 0.5 * odd;
        const double half = std::min(1.5 * depth, 0.5);
        return {1, middle - half, middle + half, {row, 0}, {row - 1, odd}};
    }
    if (m_tiles == Tiles::Triangles)
        return {2, odd + 1 - depth, odd + 1 + depth, {row, odd}, {row, odd + 1}};
    return {1, 0, 1, {row, 0}, {row, 1}};
}

Cell Tiling::cellAt(QPointF point) const {
    constexpr double farthest = 1e8;
    const double x = std::clamp(point.x(), -farthest, farthest);
    const Cut cut = cutAt(std::clamp(point.y(), -farthest * m_rowStep, farthest * m_rowStep));
    const int shift = int(std::floor((x - cut.start) / cut.period)) * cut.period;
    const Cell cell = x - shift < cut.split ? cut.first : cut.second;
    return {cell.row, cell.col + shift};
}

Cell Tiling::nearest(QPointF point) const {
    const Cell cell = cellAt(point);
    return {std::max(std::min(cell.row, m_cells.height() - 1), 0),
            std::max(std::min(cell.col, m_cells.width() - 1), 0)};
}

bool Tiling::touches(QLineF stroke, int radius, QPointF point) const {
    // In steps between neighbours. The part beyond the radius keeps the thinnest line unbroken.
    const double reach = (radius + 0.58) * (m_tiles == Tiles::Hexagons ? 1 : 2 / sqrt3);
    const QPointF way = stroke.p2() - stroke.p1();
    const double along =
        way.isNull() ? 0 : QPointF::dotProduct(point - stroke.p1(), way) / QPointF::dotProduct(way, way);
    const QPointF gap = point - stroke.pointAt(std::clamp(along, 0.0, 1.0));
    return QPointF::dotProduct(gap, gap) <= reach * reach;
}

std::vector<Cell> Tiling::stroke(Cell from, Cell to, int radius) const {
    if (m_tiles == Tiles::Rectangles)
        return cellsOfStroke(from, to, radius, m_cells.height(), m_cells.width());
    std::vector<Cell> cells = cellsOfStroke(from, to, brushBox(radius), m_cells.height(), m_cells.width());
    const QLineF line(center(from), center(to));
    std::erase_if(cells, [&](Cell cell) { return !touches(line, radius, center(cell)); });
    return cells;
}

QPainterPath Tiling::brushOutline(Cell cell, int radius) const {
    const QPointF middle = center(cell);
    QPainterPath path;
    if (m_tiles == Tiles::Rectangles) {
        // Down the right side of the brush, then up the left.
        const int rows = m_cells.height() == 1 ? 0 : radius;
        QPolygonF outline;
        for (const int side : {1, -1}) {
            for (int row = -rows; row <= rows; ++row) {
                for (const double edge : {-0.5, 0.5})
                    outline << middle +
                                   side * QPointF(brushReach(radius, row) + 0.5, (row + edge) * m_rowStep);
            }
        }
        path.addPolygon(outline);
        path.closeSubpath();
        return path;
    }
    const QLineF dab(middle, middle);
    const int box = brushBox(radius);
    for (int row = cell.row - box; row <= cell.row + box; ++row) {
        for (int col = cell.col - box; col <= cell.col + box; ++col) {
            const QPointF own = center({row, col});
            if (!touches(dab, radius, own) || (radius > 1 && touches(dab, radius - 2, own)))
                continue;
            const QPolygonF tile = corners({row, col});
            QPointF from = tile.last();
            for (const QPointF to : tile) {
                if (!touches(dab, radius, from + to - own)) { // the neighbour across this edge
                    path.moveTo(from);
                    path.lineTo(to);
                }
                from = to;
            }
        }
    }
    return path;
}

} // namespace lavina
