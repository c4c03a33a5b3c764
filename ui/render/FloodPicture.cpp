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
    for (const auto& [key, wall] : terrain.walls())
        pixels(image, wall.cell.row)[wall.cell.col] = colors().wall.rgb();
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

/// The end of a ramp changes only when it must.
double steadyTop(double largest, double previous) {
    return largest <= previous && largest > 0.45 * previous ? previous : roundedUp(largest);
}

double largestInRow(const LayerView& view, int r, double largest) {
    const Span span = view.wetSpan(r);
    for (int c = span.begin; c < span.end; ++c)
        largest = std::max(largest, view.at({r, c}));
    return largest;
}

/// A film only tints the ground.
QRgb covered(QRgb ground, QRgb liquid, double depthShare) {
    const double cover = std::min(depthShare / opaqueShare, 1.0);
    return blend(ground, liquid, unsigned(238 * cover * (2 - cover)));
}

} // namespace

FloodPicture::FloodPicture(const LayerView& view)
    : FloodPicture(sliced({view}, {}, Progress()).get().front()) {}

Sliced<std::vector<FloodPicture>> FloodPicture::sliced(std::vector<LayerView> views, FloodPicture previous,
                                                       const Progress& progress) {
    const auto terrain = views.front().terrain();
    const Layer layer = views.front().layer();
    FloodPicture bare;
    bare.m_terrain = terrain;
    bare.m_layer = layer;
    bare.m_ground = previous.m_ground;
    if (terrain != previous.m_terrain.lock() || bare.m_theme != previous.m_theme)
        bare.m_ground = co_await shadedGround(*terrain, progress);
    bare.m_image = bare.m_ground;

    // While the first film of rain is all there is, it should not look like a lake.
    double deepest =
        views.front().conditions().rain > 0 ? std::min(terrain->cellSize().width / 5, 0.5) : 1e-3;
    const bool ofDepths = layer == Layer::Depth || layer == Layer::Peak;
    double largest = ofDepths ? deepest : layer == Layer::Speed ? 1e-4 : 0.1;
    for (const LayerView& view : views) {
        deepest = std::max(deepest, view.maxDepth());
        for (int r = 0; r < terrain->rows() && layer != Layer::Depth; ++r) {
            co_await progress.pause();
            largest = largestInRow(view, r, largest);
        }
    }
    bare.m_deepest = steadyTop(deepest, previous.m_deepest);
    bare.m_top = layer == Layer::Depth ? bare.m_deepest
                                       : steadyTop(largest, previous.m_layer == layer ? previous.m_top : 0);

    std::vector<FloodPicture> pictures;
    for (const LayerView& view : views) {
        FloodPicture& picture = pictures.emplace_back(bare);
        picture.m_ramp = ofDepths ? &liquidColors(view.conditions().viscosity) : &colors().heat;
        for (int r = 0; r < terrain->rows(); ++r) {
            co_await progress.pause();
            layer == Layer::Depth ? picture.paintLiquid(view, r) : picture.paintLayer(view, r);
        }
    }
    co_return pictures;
}

void FloodPicture::paintLiquid(const LayerView& view, int r) {
    const Field& depths = view.depths();
    const Field& ground = view.terrain()->heights();
    // On a few large cells it would only make equal depths look different.
    const double glint = std::max(m_image.width(), m_image.height()) > 30 ? 0.25 : 0;
    QRgb* row = pixels(m_image, r);
    for (int c = view.wetSpan(r).begin; c < view.wetSpan(r).end; ++c) {
        const double depth = depths[{r, c}];
        if (depth < wetDepth)
            continue;
        // A glint on slopes of the surface shows waves. A film just follows the ground, and has none.
        const auto rise = [&](Cell other) {
            const double most = std::min(depth, depths[other]);
            return most > 0 ? std::clamp(ground[other] + depths[other] - ground[{r, c}] - depth, -most, most)
                            : 0;
        };
        const double tilt =
            (rise({r, c + 1}) - rise({r, c - 1}) + rise({r + 1, c}) - rise({r - 1, c})) / m_deepest;
        const double share = depth / m_deepest;
        const QRgb liquid = lit(m_ramp->at(share), glint * tilt / (0.06 + std::abs(tilt)));
        row[c] = covered(row[c], liquid, share);
    }
}

void FloodPicture::paintLayer(const LayerView& view, int r) {
    QRgb* row = pixels(m_image, r);
    for (int c = view.wetSpan(r).begin; c < view.wetSpan(r).end; ++c) {
        const double depth = view.depthAt({r, c});
        if (depth >= wetDepth)
            row[c] = covered(row[c], m_ramp->at(view.at({r, c}) / m_top),
                             m_layer == Layer::Peak ? depth / m_top : 1);
    }
}

bool isThick(double viscosity) {
    return viscosity >= 3e-5;
}

const ColorRamp& liquidColors(double viscosity) {
    return isThick(viscosity) ? colors().syrup : colors().depth;
}

} // namespace lavina::flood
