#include "ui/render/FlakeArt.h"

#include "ui/render/Palette.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace lavina::sandpile {

FlakeSprite fallingFlake(const Tiling& tiling, Cell cell, double phase) {
    const double left = 1 - phase;
    return {tiling.center(cell) + QPointF(0.15 * left * std::sin(6 * left), -1.2 * left), 1 + left,
            std::min(4 * phase, 1.0)};
}

FlakeSprite hoppingFlake(const Tiling& tiling, const Hop& hop, double phase) {
    const Cell next{hop.from.row + hop.way.down, hop.from.col + hop.way.right};
    const QPointF from = tiling.center(hop.from);
    const QPointF way = tiling.center(next) - from;
    const double size = 1 + 0.4 * std::sin(std::numbers::pi * phase);
    if (hop.to == Topology::sink)
        return {from + way * phase + QPointF(0, 0.2 * phase * phase), size, std::min(3 * (1 - phase), 1.0)};
    if (hop.to == hop.from)
        return {from + way * std::min(phase, 1 - phase), size};
    return {phase < 0.5 ? from + way * phase : tiling.center(hop.to) - way * (1 - phase), size};
}

void paintFlake(QPainter& painter, const FlakeSprite& flake) {
    const double radius = 0.17 * flake.size;
    const QColor ink = inkOn(colors().shine.rgb());
    painter.setOpacity(flake.opacity);
    painter.setPen(QPen(ink, radius / 7));
    painter.setBrush(colors().shine);
    painter.drawEllipse(flake.center, radius, radius);
    painter.setPen(QPen(colors().bubble, radius / 6, Qt::SolidLine, Qt::RoundCap));
    for (const QPointF arm : {QPointF(0, 1), QPointF(0.866, 0.5), QPointF(0.866, -0.5)})
        painter.drawLine(flake.center - 0.62 * radius * arm, flake.center + 0.62 * radius * arm);
    painter.setOpacity(1);
}

} // namespace lavina::sandpile
