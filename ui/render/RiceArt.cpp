#include "ui/render/RiceArt.h"

#include "ui/render/GridImage.h"
#include "ui/render/LevelPixel.h"
#include "ui/render/Palette.h"

#include <QPainter>

#include <cmath>

namespace lavina::sandpile {
namespace {

constexpr int stableSlopes = 3;
constexpr double grainThickness = 0.42; // of its length
constexpr double thinnestGrain = 3;     // pixels; thinner ones merge
constexpr double thinnestTint = 9;      // pixels of the surface

/// What a column of pixels crosses.
struct RiceStrip {
    double height;   ///< in grains
    double tintFrom; ///< the same
    QRgb tint;
    double intoTip; ///< how many pixels it lies beyond the straight part of a grain
};

/// The top grain of each site that topples next, as it tips over the edge.
void paintRollingGrains(QImage& picture, const std::vector<RiceSite>& sites, double scale, QPointF floor) {
    const double length = std::max(scale, 8.0);
    const double thickness = length * grainThickness;
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(colors().front);
    painter.setPen(scale < length ? Qt::NoPen : QPen(colors().rice, std::max(length / 24, 1.0)));
    double lastX = -length;
    for (std::size_t col = 0; col < sites.size(); ++col) {
        const QPointF middle =
            floor + scale * QPointF(double(col) + 0.9, (0.5 - sites[col].height) * grainThickness);
        if (!sites[col].topples || middle.x() < lastX + 2 || middle.x() > picture.width() + length)
            continue;
        lastX = middle.x();
        painter.setTransform(QTransform::fromTranslate(middle.x(), middle.y()).rotate(25));
        painter.drawRoundedRect(QRectF(-length / 2, -thickness / 2, length, thickness), thickness / 2,
                                thickness / 2);
    }
}

} // namespace

std::vector<RiceSite> riceSites(std::span<const std::uint8_t> levels) {
    std::vector<RiceSite> sites(levels.size());
    int height = 0;
    for (std::size_t col = levels.size(); col-- > 0;) {
        const int level = levels[col] & pixel::levelMask;
        const bool topples = level >= stableSlopes;
        const int slope = topples ? level - stableSlopes : level;
        sites[col] = {slope, height += slope, topples};
    }
    return sites;
}

double riceAspect(int sites) {
    return ((stableSlopes - 1) * sites + 2) * grainThickness;
}

QImage drawRice(const GridDrawing& drawing, double scale, QRect window) {
    const std::span indices(drawing.cells.constScanLine(0), std::size_t(drawing.cells.width()));
    const std::vector<RiceSite> sites = riceSites(indices);
    const double thickness = scale * grainThickness;
    const QPointF floor = QPointF(0, drawing.aspect * scale) - window.topLeft();

    std::vector<RiceStrip> strips;
    for (int x = window.left(); x <= window.right(); ++x) {
        const std::size_t col = std::min(std::size_t((x + 0.5) / scale), sites.size() - 1);
        const double height = sites[col].height - (sites[col].topples ? 1 : 0);
        const double fromMiddle = std::abs(x + 0.5 - (double(col) + 0.5) * scale);
        strips.push_back({height, height - std::max(std::ceil(thinnestTint / thickness), 2.0),
                          drawing.cells.color(indices[col] & ~pixel::levelMask),
                          std::max(fromMiddle - (scale - thickness) / 2, 0.0)});
    }

    QImage picture = newImage(window.size(), QImage::Format_RGB32);
    const QRgb air = colors().air.rgb();
    const QRgb rice = colors().rice.rgb();
    const double radius = thickness / 2 - std::min(thickness / 16, 1.0);
    for (int y = 0; y < picture.height(); ++y) {
        auto* pixels = reinterpret_cast<QRgb*>(picture.scanLine(y));
        const double level = (floor.y() - y - 0.5) / thickness;
        const double offAxis = (level - std::floor(level) - 0.5) * thickness;
        for (const RiceStrip& strip : strips) {
            QRgb color = level >= strip.height ? air : level >= strip.tintFrom ? strip.tint : rice;
            if (level < strip.height && thickness >= thinnestGrain) {
                const double distance = std::sqrt(strip.intoTip * strip.intoTip + offAxis * offAxis);
                color = blend(air, color, unsigned(256 * std::clamp(radius + 0.4 - distance, 0.0, 1.0)));
            }
            *pixels++ = color;
        }
    }
    paintRollingGrains(picture, sites, scale, floor);
    return picture;
}

} // namespace lavina::sandpile
