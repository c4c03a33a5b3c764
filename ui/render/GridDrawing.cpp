#include "ui/render/GridDrawing.h"

#include "ui/render/GridImage.h"
#include "ui/render/Palette.h"

#include <QPainter>

#include <cmath>

namespace lavina {
namespace {

constexpr double smallestShaped = 2.5; // pixels a column
constexpr double smallestLined = 12;

/// A row of pixels, as the mean of two horizontal cuts through it. It notes only where the colour changes,
/// with the three channels side by side in one number.
class PixelRow {
public:
    static constexpr std::array cutDepths = {0.25, 0.75};

    explicit PixelRow(int width) : m_changes(std::size_t(width) + 2), m_width(width) {}

    void beginCut() { m_color = 0; }
    /// The cut has this colour from `x` on.
    void turnTo(QRgb color, double x) {
        const std::uint64_t spread =
            std::uint64_t(color & 0xff0000) << 16 | (color & 0xff00) << 8 | (color & 0xff);
        const std::uint64_t change = spread - std::exchange(m_color, spread);
        const auto at = unsigned(std::clamp(x, 0.0, m_width) * parts);
        m_changes[at / parts] += change * (parts - at % parts);
        m_changes[at / parts + 1] += change * (at % parts);
    }
    void moveTo(QRgb* pixels) {
        std::uint64_t sum = 0;
        for (std::size_t x = 0; x + 2 < m_changes.size(); ++x) {
            sum += m_changes[x];
            pixels[x] = QRgb(0xff000000 | (sum >> 24 & 0xff0000) | (sum >> 16 & 0xff00) | (sum >> 8 & 0xff));
        }
        std::ranges::fill(m_changes, 0);
    }

private:
    static constexpr unsigned parts = 256 / cutDepths.size(); // of a pixel's width

    std::vector<std::uint64_t> m_changes;
    double m_width;
    std::uint64_t m_color = 0;
};

QImage shapedTiles(const QImage& cells, const Tiling& tiling, double scale, QRect window) {
    QImage result = newImage(window.size(), QImage::Format_RGB32);
    const QList<QRgb> table = cells.colorTable();
    const QRgb beyond = colors().outside.rgb();
    const auto colorsOf = [&](Cell first) {
        const uchar* row =
            first.row >= 0 && first.row < cells.height() ? cells.constScanLine(first.row) : nullptr;
        return [row, first, beyond, palette = table.constData(), cols = row ? cells.width() : 0](int shift) {
            const int col = first.col + shift;
            if (col < 0 || col >= cols)
                return beyond;
            return palette ? palette[row[col]] : reinterpret_cast<const QRgb*>(row)[col];
        };
    };
    PixelRow pixels(window.width());
    for (int y = 0; y < window.height(); ++y) {
        for (const double depth : PixelRow::cutDepths) {
            const Tiling::Cut cut = tiling.cutAt((window.y() + y + depth) / scale);
            const auto first = colorsOf(cut.first);
            const auto second = colorsOf(cut.second);
            const double start = cut.start * scale - window.x();
            const double split = cut.split * scale - window.x();
            const bool alternates = cut.split - cut.start < cut.period;
            pixels.beginCut();
            for (int shift = int(std::floor(-start / scale / cut.period)) * cut.period;
                 start + shift * scale < window.width(); shift += cut.period) {
                pixels.turnTo(first(shift), start + shift * scale);
                if (alternates)
                    pixels.turnTo(second(shift), split + shift * scale);
            }
        }
        pixels.moveTo(reinterpret_cast<QRgb*>(result.scanLine(y)));
    }
    return result;
}

QImage plainTiles(const GridDrawing& drawing, double scale, QRect window) {
    const QImage& cells = drawing.cells;
    if (drawing.tiles == Tiles::Rectangles)
        return sampled(cells, QSizeF(1, drawing.aspect) * scale, window);
    if (scale >= smallestShaped)
        return shapedTiles(cells, drawing.tiling(), scale, window);
    const QSizeF size = drawing.tiling().size() * scale;
    return sampled(cells, {size.width() / cells.width(), size.height() / cells.height()}, window);
}

/// So that no colour has to tell a hole from the cells round it.
void stripeHoles(QImage& picture, QPoint corner) {
    constexpr int spacing = 9; // pixels
    const QRgb plain = colors().outside.rgb();
    const QRgb stripe = blend(plain, inkOn(plain).rgb(), 40);
    for (int y = 0; y < picture.height(); ++y) {
        auto* pixels = reinterpret_cast<QRgb*>(picture.scanLine(y));
        for (int x = spacing - 1 - (corner.x() + corner.y() + y) % spacing; x < picture.width();
             x += spacing) {
            if (pixels[x] == plain)
                pixels[x] = stripe;
        }
    }
}

/// Each edge between two of the tiles `shown`, once.
QList<QLineF> edgesBetween(const GridDrawing& drawing, QRect shown, QPointF corner, double scale) {
    const Tiling tiling = drawing.tiling();
    const QPolygonF tile = tiling.corners({0, 0}).translated(-tiling.center({0, 0}));
    const int ownEdges = drawing.tiles == Tiles::Rectangles ? 2 : 3;
    QList<QLineF> edges;
    for (int row = shown.top(); row <= shown.bottom(); ++row) {
        for (int col = shown.left(); col <= shown.right(); ++col) {
            if ((drawing.tiles == Tiles::Triangles && (row + col) % 2 != 0) ||
                (drawing.holed && drawing.cells.pixel(col, row) == colors().outside.rgb()))
                continue;
            const QPointF middle = corner + tiling.center({row, col}) * scale;
            for (int i = 0; i < ownEdges; ++i)
                edges.append({middle + tile[i] * scale, middle + tile[(i + 1) % tile.size()] * scale});
        }
    }
    return edges;
}

} // namespace

QImage GridDrawing::flat(const GridDrawing& drawing, double scale, QRect window) {
    QImage picture = plainTiles(drawing, scale, window);
    if (drawing.holed)
        stripeHoles(picture, window.topLeft());
    return picture;
}

void GridDrawing::paintLines(QPainter& painter, QPointF corner, double scale, QRect shown,
                             double pixel) const {
    const QSizeF cell = tiling().inner() * scale;
    if (!lined || std::min(cell.width(), cell.height()) < smallestLined)
        return;
    const QColor color = translucent(inkOn(qRgb(255, 255, 255)), 0.22);
    if (const bool slanted = tiles != Tiles::Rectangles; slanted || holed) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing, slanted);
        painter.setPen(QPen(slanted ? translucent(color, 0.3) : color, 0));
        painter.drawLines(edgesBetween(*this, shown, corner, scale));
        painter.restore();
        return;
    }
    const QRectF area(corner + QPointF(shown.x() * cell.width(), shown.y() * cell.height()),
                      QSizeF(shown.width() * cell.width(), shown.height() * cell.height()));
    const auto snapped = [pixel](double x) { return std::round(x / pixel) * pixel; };
    for (int c = 1; c < shown.width(); ++c)
        painter.fillRect(QRectF(snapped(area.x() + c * cell.width()), area.y(), pixel, area.height()), color);
    for (int r = 1; r < shown.height(); ++r)
        painter.fillRect(QRectF(area.x(), snapped(area.y() + r * cell.height()), area.width(), pixel), color);
}

void GridDrawing::paintSides(QPainter& painter, const QRectF& area) const {
    for (std::size_t i = 0; i < sides.size(); ++i) {
        // A wall touches the cells. Dashes keep clear of them, and those of opposite sides match.
        const double width = sides[i] == Qt::SolidLine ? sideWidth : 2;
        const QRectF rim = area + (QMarginsF() + (sideWidth - width / 2));
        const std::array<QLineF, 4> lines = {QLineF(rim.topLeft(), rim.topRight()),
                                             {rim.topRight(), rim.bottomRight()},
                                             {rim.bottomLeft(), rim.bottomRight()},
                                             {rim.topLeft(), rim.bottomLeft()}};
        QPen pen(colors().wall, width, sides[i]);
        if (sides[i] == Qt::DashLine)
            pen.setDashPattern({4, 4});
        painter.setPen(pen);
        painter.drawLine(lines[i]);
    }
}

double GridDrawing::scaleFor(int leastSide) const {
    const QSizeF size = tiling().size();
    const double side = std::max(size.width(), size.height());
    const double detailed = std::min<double>(detailScale, std::floor(2 * leastSide / side));
    return std::min(std::max(std::ceil(leastSide / side), detailed), largestSide / side);
}

QImage GridDrawing::whole(double scale) const {
    QImage picture = artist(*this, scale, {QPoint(), (tiling().size() * scale).toSize().expandedTo({1, 1})});
    QPainter painter(&picture);
    paintLines(painter, {}, scale, cells.rect(), 1);
    painter.end();
    return picture;
}

QImage GridDrawing::framed(QImage picture) const {
    if (!hasSides())
        return picture;
    constexpr int margin = 2 * sideWidth;
    QImage result = newImage(picture.size() + 2 * QSize(margin, margin), QImage::Format_RGB32);
    result.fill(colors().background);
    QPainter painter(&result);
    painter.drawImage(margin, margin, picture);
    paintSides(painter, picture.rect().translated(margin, margin));
    painter.end();
    return result;
}

QImage GridDrawing::exported(int leastSide) const {
    return isPlain() ? enlarged(cells, leastSide) : framed(whole(scaleFor(leastSide)));
}

} // namespace lavina
