#include "ui/render/ForestArt.h"

#include "ui/render/GridImage.h"
#include "ui/render/LevelPixel.h"
#include "ui/render/Palette.h"

#include <QPainter>

#include <cmath>

namespace lavina::sandpile {
namespace {

constexpr double smallestTree = 7; // pixels
constexpr int smallestTiered = 14;

// The shapes lie in a square of side 1.

void paintTree(QPainter& painter, const QColor& color, bool tiered) {
    QPainterPath crown;
    if (tiered) {
        painter.fillRect(QRectF(0.44, 0.8, 0.12, 0.16), colors().trunk);
        crown.addPolygon(QList<QPointF>{{0.5, 0.02},
                                        {0.73, 0.33},
                                        {0.63, 0.33},
                                        {0.85, 0.58},
                                        {0.72, 0.58},
                                        {0.96, 0.83},
                                        {0.04, 0.83},
                                        {0.28, 0.58},
                                        {0.15, 0.58},
                                        {0.37, 0.33},
                                        {0.27, 0.33}});
    } else {
        crown.addPolygon(QList<QPointF>{{0.5, -0.05}, {1.02, 0.92}, {-0.02, 0.92}});
    }
    painter.fillPath(crown, color);
}

void paintFlame(QPainter& painter) {
    QPainterPath flame({0.5, 0.97});
    flame.cubicTo({0.1, 0.97}, {0.02, 0.6}, {0.24, 0.3});
    flame.quadTo({0.27, 0.42}, {0.35, 0.46});
    flame.quadTo({0.32, 0.18}, {0.56, 0.01});
    flame.cubicTo({0.56, 0.28}, {0.89, 0.38}, {0.89, 0.66});
    flame.quadTo({0.87, 0.97}, {0.5, 0.97});
    painter.fillPath(flame, colors().flame);
    painter.translate(0.27, 0.48);
    painter.scale(0.46, 0.46);
    painter.fillPath(flame, colors().ember);
}

/// What a cell with this pixel looks like, with the ground under it.
QImage forestTile(const QImage& cells, int index, int side) {
    const int level = index & pixel::levelMask;
    const int glow = level > 1 ? pixel::fullGlow : index >> pixel::tintShift;
    QImage tile = newImage({side, side}, QImage::Format_RGB32);
    tile.fill(cells.color(glow == pixel::previewTint ? 0 : glow << pixel::tintShift));
    QPainter painter(&tile);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(side, side);
    if (level == 1)
        paintTree(painter, cells.color(index), side >= smallestTiered);
    else if (level > 1)
        paintFlame(painter);
    painter.end();
    return tile;
}

} // namespace

QImage drawForest(const GridDrawing& drawing, double scale, QRect window) {
    if (scale < smallestTree)
        return GridDrawing::flat(drawing, scale, window);
    const Tiling tiling = drawing.tiling();
    const Cell first = tiling.nearest(QPointF(window.topLeft()) / scale);
    const Cell last = tiling.nearest(QPointF(window.bottomRight() + QPoint(1, 1)) / scale);
    std::array<QImage, 256> tiles;
    QImage picture = newImage(window.size(), QImage::Format_RGB32);
    picture.fill(colors().soil);
    QPainter painter(&picture);
    for (int row = first.row; row <= last.row; ++row) {
        const uchar* indices = drawing.cells.constScanLine(row);
        for (int col = first.col; col <= last.col; ++col) {
            if (indices[col] == 0)
                continue;
            QImage& tile = tiles[indices[col]];
            if (tile.isNull())
                tile = forestTile(drawing.cells, indices[col], int(std::ceil(scale)));
            painter.drawImage((QPointF(col, row) * scale).toPoint() - window.topLeft(), tile);
        }
    }
    painter.end();
    return picture;
}

} // namespace lavina::sandpile
