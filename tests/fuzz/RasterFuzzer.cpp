#include "core/base/Error.h"
#include "core/flood/Inputs.h"
#include "core/io/raster/RasterReader.h"

#include <cstdlib>

using namespace lavina;

// Any bytes are either refused with a message that names the file, or give a usable terrain.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    const TextSource source{"input", QByteArray(reinterpret_cast<const char*>(data), qsizetype(size))};
    Progress progress;
    try {
        const Raster raster = readRaster(source, progress);
        const Grid<double>& values = raster.values;
        if (values.empty() || std::max(values.rows(), values.cols()) > maxGridSide ||
            values.size() != std::size_t(values.rows()) * std::size_t(values.cols()))
            std::abort();
        const auto terrain = flood::terrainFrom(raster, source.name).terrain;
        if (!std::isfinite(terrain->highest() - terrain->lowest()) || !(terrain->cellSize().area() > 0))
            std::abort();
    } catch (const InputError& error) {
        if (!error.message().startsWith("input"))
            std::abort();
    }
    return 0;
}
