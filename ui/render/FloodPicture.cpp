#include "ui/render/FloodPicture.h"

#include "ui/render/GridImage.h"

namespace lavina::flood {
namespace {

/// A liquid hides the ground from this share of the deepest colour on, so a film of rain only tints it.
constexpr double opaqueShare = 0.03;

QRgb* pixels(QImage& image, int row) {
    uchar* line = image.scanLine(row);
    if (!line) // the picture, or its copy, is too large
        throw std::bad_alloc();
    return reinterpret_cast<QRgb*>(line);
}

/// `light` runs from −1, in full shade, to 1.
QRgb lit(QRgb color, double light) {
    return blend(color, light < 0 ? colors().shadow.rgb() : colors().shine.rgb(),
                 unsigned(std::min(std::abs(light), 1.0) * 256));
}

/// How steeply the ground faces the light, which comes from the north-west.
double slopeToLight(const Terrain& terrain, Cell cell) {
    const double here = terrain.heights()[cell];
    const auto beside = [&](int rows, int cols) {
        const double height = terrain.heights()[{cell.row + rows, cell.col + cols}];
        return std::isnan(height) ? here : height;
    };
    return (beside(0, 1) - beside(0, -1)) / terrain.cellSize().width +
           (beside(1, 0) - beside(-1, 0)) / terrain.cellSize().height;
}

double slopesInRow(const Terrain& terrain, int r, double sum) {
    for (int c = 0; c < terrain.cols(); ++c)
        sum += terrain.isInside({r, c}) ? std::abs(slopeToLight(terrain, {r, c})) : 0;
    return sum;
}

void shadeRow(const Terrain& terrain, int r, double typicalSlope, QRgb* row) {
    const double relief = terrain.highest() - terrain.lowest();
    for (int c = 0; c < terrain.cols(); ++c) {
        if (!terrain.isInside({r, c}))
            continue;
        const double height = relief > 0 ? (terrain.heights()[{r, c}] - terrain.lowest()) / relief : 1;
        const double facing = slopeToLight(terrain, {r, c}) / (2.5 * typicalSlope);
        row[c] = lit(colors().terrain.at(height),
                     (facing < 0 ? 0.62 : 0.38) * facing / std::sqrt(1 + facing * facing));
    }
}

Sliced<QImage> shadedGround(const Terrain& terrain, const Progress& progress) {
    // Plains and mountains get the same contrast.
    double slopes = 0;
    for (int r = 0; r < terrain.rows(); ++r) {
        co_await progress.pause();
        slopes = slopesInRow(terrain, r, slopes);
    }
    const double typicalSlope = std::max(slopes / terrain.insideCells(), 0.02);

    QImage image = newImage({terrain.cols(), terrain.rows()}, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    for (int r = 0; r < terrain.rows(); ++r) {
        co_await progress.pause();
        shadeRow(terrain, r, typicalSlope, pixels(image, r));
    }
    co_return image;
}

/// To a number that reads well in the legend.
double roundedUp(double value) {
    const double decade = std::pow(10, std::floor(std::log10(value)));
    for (const double factor : {1.0, 1.5, 2.0, 3.0, 5.0, 7.0})
        if (value <= factor * decade)
            return factor * decade;
    return 10 * decade;
}

} // namespace

FloodPicture::FloodPicture(const FloodExperiment& experiment, const FloodPicture& previous)
    : FloodPicture(sliced(experiment, previous, Progress()).get()) {}

Sliced<FloodPicture> FloodPicture::sliced(const FloodExperiment& experiment, const FloodPicture& previous,
                                          const Progress& progress) {
    FloodPicture picture;
    picture.m_terrain = experiment.simulation().state().terrain;
    picture.m_ground = previous.m_ground;
    if (picture.m_terrain != previous.m_terrain || picture.m_theme != previous.m_theme)
        picture.m_ground = co_await shadedGround(*picture.m_terrain, progress);
    picture.m_image = picture.m_ground;

    // While the first film of rain is all there is, it should not look like a lake.
    const bool raining = experiment.simulation().conditions().rain > 0;
    const double maxDepth = std::max(experiment.books().maxDepth,
                                     raining ? std::min(picture.m_terrain->cellSize().width / 5, 0.5) : 1e-3);
    const bool fits = maxDepth <= previous.m_deepest && maxDepth > 0.45 * previous.m_deepest;
    picture.m_deepest = fits ? previous.m_deepest : roundedUp(maxDepth);

    for (int r = 0; r < picture.m_image.height(); ++r) {
        co_await progress.pause();
        picture.paintLiquid(experiment.simulation(), r);
    }
    co_return picture;
}

void FloodPicture::paintLiquid(const Simulation& simulation, int r) {
    const Flow& flow = simulation.flow();
    const Field& ground = m_terrain->heights();
    const ColorRamp& ramp = liquidColors(simulation.conditions().viscosity);
    // On a few large cells it would only make equal depths look different.
    const double glint = std::max(m_image.width(), m_image.height()) > 30 ? 0.25 : 0;
    QRgb* row = pixels(m_image, r);
    for (int c = flow.wetSpan(r).begin; c < std::min(flow.wetSpan(r).end, m_image.width()); ++c) {
        const double depth = flow.depth[{r, c}];
        if (depth < wetDepth)
            continue;
        // A glint on slopes of the surface shows waves. A film just follows the ground, and has none.
        const auto rise = [&](Cell other) {
            const double most = std::min(depth, flow.depth[other]);
            return most > 0
                       ? std::clamp(ground[other] + flow.depth[other] - ground[{r, c}] - depth, -most, most)
                       : 0;
        };
        const double tilt =
            (rise({r, c + 1}) - rise({r, c - 1}) + rise({r + 1, c}) - rise({r - 1, c})) / m_deepest;
        const double share = depth / m_deepest;
        const QRgb liquid = lit(ramp.at(share), glint * tilt / (0.06 + std::abs(tilt)));
        const double cover = std::min(share / opaqueShare, 1.0);
        row[c] = blend(row[c], liquid, unsigned(238 * cover * (2 - cover)));
    }
}

const ColorRamp& liquidColors(double viscosity) {
    return viscosity < 3e-5 ? colors().depth : colors().syrup;
}

} // namespace lavina::flood
