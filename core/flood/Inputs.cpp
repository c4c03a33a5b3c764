#include "core/flood/Inputs.h"

#include "core/base/Error.h"
#include "core/flood/Conditions.h"

#include <QCoreApplication>
#include <QLocale>

#include <cfloat>
#include <numbers>

namespace lavina::flood {
namespace {

struct InputWords {
    Q_DECLARE_TR_FUNCTIONS(FloodInputs)
};

QString shown(double value, int digits = 9) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(value, 'g', digits);
}

[[noreturn]] void failAt(const QString& name, Cell cell, const QString& problem) {
    throw InputError(InputWords::tr("%1, row %2, column %3 (counted from 0): %4")
                         .arg(name, QString::number(cell.row), QString::number(cell.col), problem));
}

/// Taylor's series, for up to a right angle. The library's may differ in the last bit between systems.
double cosine(double x) {
    double sum = 1;
    for (int n = 24; n > 0; n -= 2)
        sum = 1 - sum * x * x / (n * (n - 1));
    return sum;
}

/// On the WGS 84 ellipsoid.
CellSize degreesInMetres(const Placement& place, double latitude) {
    constexpr double equatorRadius = 6'378'137; // m
    constexpr double eccentricitySquared = 6.69437999014e-3;
    constexpr double degree = std::numbers::pi / 180;
    const double cos = cosine(latitude * degree);
    const double w = 1 - eccentricitySquared * (1 - cos * cos);
    const double radius = equatorRadius / std::sqrt(w);
    return {place.cellWidth * degree * radius * cos,
            place.cellHeight * degree * radius * (1 - eccentricitySquared) / w};
}

CellSize cellSizeOf(const Raster& raster, QStringList& notices) {
    if (!raster.placement)
        return {};
    const Placement& place = *raster.placement;
    if (place.unit == Placement::Unit::Metre)
        return {place.cellWidth, place.cellHeight};
    const bool degrees = place.unit == Placement::Unit::Degree;
    const CellSize size =
        degrees ? degreesInMetres(place, place.south + place.cellHeight * raster.values.rows() / 2)
                : CellSize{place.cellWidth * metresInFoot, place.cellHeight * metresInFoot};
    const QString notice =
        degrees ? InputWords::tr("The map is in degrees: at its latitude, cells are %1 m wide and %2 m high.")
                : InputWords::tr("The map is in feet: cells are %1 m wide and %2 m high.");
    notices.append(notice.arg(shown(size.width, 4), shown(size.height, 4)));
    return size;
}

} // namespace

LoadedTerrain terrainFrom(Raster raster, const QString& name, TerrainScale scale) {
    LoadedTerrain loaded;
    const CellSize size =
        scale.cellSize ? CellSize{*scale.cellSize, *scale.cellSize} : cellSizeOf(raster, loaded.notices);
    if (!allowed::cellSize.contains(size.width) || !allowed::cellSize.contains(size.height))
        throw InputError(name + ": " +
                         InputWords::tr("Cells of %1 m × %2 m are outside the allowed range, %3 to %4 m.")
                             .arg(shown(size.width), shown(size.height), shown(allowed::cellSize.min),
                                  shown(allowed::cellSize.max)));
    for (int r = 0; r < raster.values.rows(); ++r) {
        for (int c = 0; c < raster.values.cols(); ++c) {
            double& height = raster.values(r, c);
            if (raster.white && scale.relief)
                height = height * *scale.relief / *raster.white;
            if (!std::isnan(height) && !allowed::height.contains(height))
                failAt(
                    name, {r, c},
                    InputWords::tr(
                        "The height %1 m is impossible. If it stands for no data, declare it or write nan.")
                        .arg(shown(height)));
        }
    }
    loaded.terrain = std::make_shared<Terrain>(raster.values, size, raster.placement);
    if (loaded.terrain->insideCells() == 0)
        throw InputError(name + ": " + InputWords::tr("No cell of the map has data."));
    if (loaded.terrain->lowest() == -9999)
        loaded.notices.append(
            InputWords::tr("-9999 was taken as a height. Write nan for a cell without data."));
    return loaded;
}

Grid<double> depthFrom(Grid<double> values, Level level, const QString& name, const Terrain& terrain) {
    if (values.rows() != terrain.rows() || values.cols() != terrain.cols())
        throw InputError(
            name + ": " +
            InputWords::tr(
                "This grid has %1 × %2 cells, but the terrain has %3 × %4. They must have the same shape.")
                .arg(values.rows())
                .arg(values.cols())
                .arg(terrain.rows())
                .arg(terrain.cols()));
    for (int r = 0; r < values.rows(); ++r) {
        for (int c = 0; c < values.cols(); ++c) {
            const double ground = terrain.heights()[{r, c}];
            const double value = std::exchange(values(r, c), 0);
            if (std::isnan(ground) || std::isnan(value))
                continue;
            const double depth = level == Level::Depth ? value : value - ground;
            if (level == Level::Depth && depth < 0)
                failAt(name, {r, c}, InputWords::tr("The depth %1 m is negative.").arg(shown(value)));
            // One of the two maps may have been rounded to single precision.
            if (depth < -FLT_EPSILON * std::abs(ground))
                failAt(name, {r, c},
                       InputWords::tr(
                           "The surface, at %1 m, is below the ground, at %2 m. A dry cell has F = H.")
                           .arg(shown(value), shown(ground)));
            if (depth > allowed::depth.max)
                failAt(name, {r, c},
                       InputWords::tr("The liquid is more than %1 m deep.").arg(shown(allowed::depth.max)));
            values(r, c) = std::max(0.0, depth);
        }
    }
    return values;
}

} // namespace lavina::flood
