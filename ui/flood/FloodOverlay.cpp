#include "ui/flood/FloodOverlay.h"

#include "ui/flood/Units.h"
#include "ui/render/Palette.h"
#include "ui/widgets/GridView.h"

#include <QPainter>

namespace lavina::flood {
namespace {

/// In m²/s, with y to the south.
QPointF dischargeAt(const Flow& flow, Cell cell) {
    const auto [x, y] = flow.velocityAt(cell);
    return QPointF(x, y) * flow.depth[cell];
}

double lengthOf(QPointF vector) {
    return std::hypot(vector.x(), vector.y());
}

void paintBadge(QPainter& painter, QPointF centre, const QColor& color, const QString& sign) {
    const double radius = 0.5 * painter.fontMetrics().height();
    const QRectF disc(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    painter.setPen(QPen(colors().shine, radius / 5));
    painter.setBrush(color);
    painter.drawEllipse(disc);
    painter.setPen(inkOn(color.rgb()));
    painter.drawText(disc, Qt::AlignCenter | Qt::TextDontClip, sign);
}

QRectF wholeGrid(const GridView& view) {
    return view.placement().mapRect(QRectF({}, view.tiling().size()));
}

/// The title and the scale bar go in its corners.
QRectF captionFrame(const GridView& view) {
    const double outside = rimFor(view.image().size()) > 0 ? 1.5 * view.fontMetrics().height() : 0;
    return wholeGrid(view).adjusted(0, -outside, 0, outside) & QRectF(view.rect());
}

/// Something to write on, over any ground.
void paintPlate(QPainter& painter, const QRectF& plate) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(translucent(colors().background, 0.78));
    painter.drawRoundedRect(plate, 3, 3);
    painter.setPen(QPen(colors().text, painter.fontMetrics().height() / 10.0, Qt::SolidLine, Qt::SquareCap,
                        Qt::MiterJoin));
}

} // namespace

double rimFor(QSize map) {
    const int side = std::max(map.width(), map.height());
    return side <= 12 ? side / 12.0 : 0;
}

bool showsNumbers(const GridView& view) {
    return view.cellRect({}).height() >= 3 * view.fontMetrics().height();
}

void paintArrows(QPainter& painter, const GridView& view, const Simulation& simulation) {
    const double em = painter.fontMetrics().height();
    const QSizeF cell = view.cellRect({}).size();
    const int rowStride = int(std::ceil(1.3 * em / cell.height()));
    const int colStride = int(std::ceil(1.3 * em / cell.width()));
    const QRect visible = view.visibleCells();
    std::vector<std::pair<Cell, QPointF>> flows;
    double strongest = 0;
    for (int r = visible.top() / rowStride * rowStride + rowStride / 2; r <= visible.bottom();
         r += rowStride) {
        for (int c = visible.left() / colStride * colStride + colStride / 2; c <= visible.right();
             c += colStride) {
            const double depth = simulation.flow().depth[{r, c}];
            if (depth < wetDepth)
                continue;
            flows.emplace_back(Cell{r, c}, dischargeAt(simulation.flow(), {r, c}));
            // Without a floor, the last stirrings of a lake would be drawn as large as a torrent.
            strongest = std::max(
                {strongest, lengthOf(flows.back().second), 1e-4 * depth * std::sqrt(gravity * depth)});
        }
    }
    // In a large cell the arrow keeps to the strip above the numbers.
    const bool aside = showsNumbers(view);
    const QPointF offset(0, aside ? -0.37 * cell.height() : 0);
    const double longest =
        aside ? 0.22 * cell.height() : 0.85 * std::min(rowStride * cell.height(), colStride * cell.width());
    // Light darts with a dark edge read over any ground, and cost far less than thick lines.
    painter.setPen(QPen(translucent(colors().shadow, 0.75), 0));
    painter.setBrush(colors().shine);
    for (const auto& [where, discharge] : flows) {
        const double length = longest * std::cbrt(lengthOf(discharge) / strongest);
        if (length < 0.25 * longest)
            continue;
        const QPointF half = discharge / lengthOf(discharge) * length / 2;
        const QPointF centre = view.cellRect(where).center() + offset;
        const QPointF wing(-0.5 * half.y(), 0.5 * half.x());
        const QPointF dart[] = {centre + half, centre - half + wing, centre - half / 2, centre - half - wing};
        painter.drawPolygon(dart, std::size(dart));
    }
}

void paintMarks(QPainter& painter, const GridView& view, const Simulation& simulation) {
    const QRectF grid = wholeGrid(view);
    const double radius = painter.fontMetrics().height() / 5.0;
    painter.setPen(QPen(colors().shadow, 0));
    painter.setBrush(colors().preview);
    for (const Drifter& drifter : simulation.flow().drifters)
        painter.drawEllipse(grid.topLeft() + QPointF(drifter.place.x / view.image().width() * grid.width(),
                                                     drifter.place.y / view.image().height() * grid.height()),
                            radius, radius);
    const Conditions& conditions = simulation.conditions();
    for (const Source& source : conditions.sources)
        paintBadge(painter, view.cellRect(source.cell).center(), colors().series[2], "+");
    for (const Cell drain : conditions.drains)
        paintBadge(painter, view.cellRect(drain).center(), colors().series[1], "−");
    const std::vector<Cell> gauges = simulation.gauges();
    for (std::size_t i = 0; i < gauges.size(); ++i)
        paintBadge(painter, view.cellRect(gauges[i]).center(), gaugeColor(i), QString::number(i + 1));
}

void paintScaleBar(QPainter& painter, const GridView& view, double cellWidth) {
    const double em = painter.fontMetrics().height();
    const QRectF shown = captionFrame(view);
    const double pixelsInMetre = wholeGrid(view).width() / view.image().width() / cellWidth;
    const double metres = roundAmountBelow(std::max(shown.width() / 4, em) / pixelsInMetre);
    const double length = metres * pixelsInMetre;
    const QString text = amountText(metres, lengthUnit);
    const QRectF plate(shown.left() + 0.2 * em, shown.bottom() - 1.2 * em,
                       length + painter.fontMetrics().horizontalAdvance(text) + em, em);
    paintPlate(painter, plate);
    const QRectF bar(plate.left() + em / 3, plate.top() + 0.35 * em, length, 0.35 * em);
    painter.drawPolyline(QPolygonF({bar.topLeft(), bar.bottomLeft(), bar.bottomRight(), bar.topRight()}));
    painter.drawText(plate.adjusted(0, 0, -em / 3, 0), Qt::AlignRight | Qt::AlignVCenter, text);
}

void paintTitle(QPainter& painter, const GridView& view, const QString& title) {
    const double em = painter.fontMetrics().height();
    const QRectF plate(captionFrame(view).topLeft() + QPointF(0.2 * em, 0.2 * em),
                       QSizeF(painter.fontMetrics().horizontalAdvance(title) + 0.7 * em, 1.1 * em));
    paintPlate(painter, plate);
    painter.drawText(plate, Qt::AlignCenter, title);
}

void paintSection(QPainter& painter, const GridView& view, Section section) {
    const double em = painter.fontMetrics().height();
    const QRectF room = wholeGrid(view).adjusted(0.6 * em, 0.6 * em, -0.6 * em, -0.6 * em);
    const auto end = [&](Cell cell) {
        const QPointF centre = view.cellRect(cell).center();
        return QPointF(std::max(room.left(), std::min(centre.x(), room.right())),
                       std::max(room.top(), std::min(centre.y(), room.bottom())));
    };
    painter.setPen(QPen(translucent(colors().shadow, 0.6), em / 14, Qt::DashLine));
    painter.drawLine(end(section.from), end(section.to));
    paintBadge(painter, end(section.from), colors().shadow, "A");
    paintBadge(painter, end(section.to), colors().shadow, "B");
}

} // namespace lavina::flood
