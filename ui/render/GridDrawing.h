#pragma once

#include "ui/render/Tiling.h"

#include <QImage>

#include <algorithm>
#include <array>

class QPainter;

namespace lavina {

/// A picture with one pixel a cell, and how to draw it at any scale. A scale is in pixels a column. None of
/// it needs an application, and what returns an image may throw an Error.
struct GridDrawing {
    /// Gives the pixels `window` of the whole drawing, in a time that depends on the window alone.
    using Artist = QImage (*)(const GridDrawing&, double scale, QRect window);

    /// Each tile in the colour of its pixel.
    static QImage flat(const GridDrawing& drawing, double scale, QRect window);

    QImage cells;
    Tiles tiles = Tiles::Rectangles;
    double aspect = 1; ///< of rectangles
    /// The lines along its sides, clockwise from the top.
    std::array<Qt::PenStyle, 4> sides = {};
    Artist artist = flat;
    bool lined = true;   ///< whether lines part large cells
    bool holed = false;  ///< whether cells in the colour `outside` are holes, with stripes and without lines
    int detailScale = 1; ///< from which on its shapes look well
    int largestSide = 2 * maxGridSide; ///< of an exported picture, in pixels

    Tiling tiling() const { return {tiles, cells.size(), aspect}; }
    /// Whether enlarged() would draw it.
    bool isPlain() const {
        return tiles == Tiles::Rectangles && aspect == 1 && artist == flat && !holed && !hasSides();
    }
    bool hasSides() const { return std::ranges::count(sides, Qt::NoPen) < 4; }

    /// Parts the cells `shown`, with columns as x. `pixel` is the size of a device's pixel.
    void paintLines(QPainter& painter, QPointF corner, double scale, QRect shown, double pixel) const;
    /// Just outside `area`, and `sideWidth` wide.
    void paintSides(QPainter& painter, const QRectF& area) const;
    static constexpr int sideWidth = 4;

    /// For a picture whose longer side is `leastSide` pixels, or up to twice that if it then shows more.
    double scaleFor(int leastSide) const;
    /// All cells, with their lines.
    QImage whole(double scale) const;
    /// `picture` with a margin for the sides, if any has a line.
    QImage framed(QImage picture) const;
    /// The two above at scaleFor(), or the cells enlarged() if that is all there is to draw.
    QImage exported(int leastSide) const;
};

} // namespace lavina
