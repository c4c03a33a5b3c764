#pragma once

#include "core/io/raster/RasterReader.h"
#include "tests/support/Scratch.h"

#include <cmath>

// What the tests of the map readers share.
namespace lavina::test {

inline Raster rasterOf(const QByteArray& bytes, const QString& name = "map") {
    Progress progress;
    return readRaster({name, bytes}, progress).get();
}

inline Raster rasterAt(const QString& path) {
    Progress progress;
    return readRaster(TextSource::fromFile(path), progress).get();
}

inline QString mapRefusal(const QByteArray& bytes, const QString& name = "map") {
    return errorOf([&] { rasterOf(bytes, name); });
}

/// No data becomes -1, so that grids can be compared.
inline Grid<double> marked(Grid<double> values) {
    std::ranges::replace_if(
        values, [](double value) { return std::isnan(value); }, -1);
    return values;
}

/// West, south, cell width and cell height.
inline QList<double> cornerAndCell(const Raster& raster) {
    const Placement place = raster.placement.value();
    return {place.west, place.south, place.cellWidth, place.cellHeight};
}

inline const QByteArray esriHeader = "ncols 3\nnrows 2\nxllcorner 100\nyllcorner 200\ncellsize 10\n";

} // namespace lavina::test
