#include "core/io/raster/RasterWriter.h"

#include "core/base/Numbers.h"

#include <QFileInfo>

namespace lavina {

Sliced<> writeEsriAscii(Output& output, const Grid<double>& values, const Placement& placement,
                        Progress& progress) {
    const bool deep = std::ranges::any_of(values, [](double value) { return value < -9000; });
    const double noData = deep ? -999'999 : -9999;
    const auto header = [&](const std::string& key, double value) {
        output.write(key + ' ' + numberText(value) + '\n');
    };
    header("ncols", values.cols());
    header("nrows", values.rows());
    header("xllcorner", placement.west);
    header("yllcorner", placement.south);
    // Few programs read dx and dy, so a difference in the last digits does not count.
    if (std::abs(placement.cellWidth / placement.cellHeight - 1) < 1e-9) {
        header("cellsize", placement.cellWidth);
    } else {
        header("dx", placement.cellWidth);
        header("dy", placement.cellHeight);
    }
    header("NODATA_value", noData);
    for (int r = 0; r < values.rows(); ++r) {
        co_await progress.pause(double(r) / values.rows());
        for (int c = 0; c < values.cols(); ++c)
            output.write(numberText(std::isnan(values(r, c)) ? noData : values(r, c)) +
                         (c + 1 < values.cols() ? ' ' : '\n'));
    }
}

bool isEsriAsciiPath(const QString& path) {
    return path.endsWith(".asc", Qt::CaseInsensitive);
}

QString projectionPath(const QString& path, const Placement& placement) {
    if (!isEsriAsciiPath(path))
        return {};
    const QString stem = path.chopped(3);
    for (const char* suffix : {"prj", "PRJ"})
        if (QFileInfo::exists(stem + suffix))
            return stem + suffix;
    return placement.system != CoordinateSystem() || placement.looksLikeDegrees() ? stem + "prj" : QString();
}

} // namespace lavina
