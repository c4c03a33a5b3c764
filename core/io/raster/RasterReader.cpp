#include "core/io/raster/RasterReader.h"

#include "core/base/Error.h"
#include "core/base/Numbers.h"
#include "core/io/TableReader.h"
#include "core/io/raster/Sidecars.h"

#include <QBuffer>
#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace lavina {
namespace {

std::optional<Sliced<StoredMap>> startIfBinary(const BinaryRaster& file) {
    if (file.name.endsWith(".hgt", Qt::CaseInsensitive))
        return readSrtm(file);
    const QByteArray magic = file.device.peek(4);
    for (const char* tiff : {"II*\0", "MM\0*", "II+\0", "MM\0+"})
        if (magic == QByteArrayView(tiff, 4))
            return readGeoTiff(file);
    if (magic == "\x89PNG")
        return readPicture(file, "png");
    if (magic.startsWith("\xFF\xD8\xFF"))
        return readPicture(file, "jpeg");
    for (const char* greyMap : {"P2\n", "P2\r", "P5\n", "P5\r", "P5 "})
        if (magic.startsWith(greyMap))
            return readPortableGreyMap(file);
    return std::nullopt;
}

Sliced<StoredMap> readStored(const TextSource& source, Progress& progress) {
    if (const auto device = openBinary(source)) {
        const BinaryRaster file{*device, shownName(source), progress};
        if (auto reading = startIfBinary(file))
            co_return co_await std::move(*reading);
    }
    TextReader text(source, progress);
    if (looksLikeAsciiGrid(text.beginning()))
        co_return co_await readAsciiGrid(text, progress);
    if (looksLikePointList(text.beginning(), source.name))
        co_return co_await readPointList(text, progress);
    const GridRules rules{.allowMissing = true};
    StoredMap map;
    map.values = co_await readGrid(text, rules);
    co_return map;
}

} // namespace

Sliced<Raster> readRaster(TextSource source, Progress& progress) {
    std::vector<TextSource> unpacked;
    if (const auto device = openBinary(source)) {
        const BinaryRaster file{*device, shownName(source), progress};
        unpacked = co_await unpackMap(file);
    }
    if (!unpacked.empty())
        source = unpacked.front();
    Sidecars sidecars = unpacked.empty() ? Sidecars(source) : Sidecars(source, std::move(unpacked));
    StoredMap map = co_await readStored(source, progress);
    co_await sidecars.complete(map, progress);
    auto interpreting = interpret(std::move(map), shownName(source), progress);
    Raster raster = co_await std::move(interpreting);
    raster.sidecars = sidecars.used();
    co_return raster;
}

std::unique_ptr<QIODevice> openBinary(const TextSource& source) {
    std::unique_ptr<QIODevice> device;
    if (source.bytes) {
        auto buffer = std::make_unique<QBuffer>();
        buffer->setData(*source.bytes);
        device = std::move(buffer);
    } else if (QFileInfo(source.name).isFile()) {
        device = std::make_unique<QFile>(source.name);
    }
    return device && device->open(QIODevice::ReadOnly) ? std::move(device) : nullptr;
}

QString shownName(const TextSource& source) {
    return source.bytes ? source.name : QDir::toNativeSeparators(source.name);
}

void failInMap(const QString& name, const QString& problem) {
    throw InputError(name + ": " + problem);
}

QString sizeProblem(double rows, double cols) {
    const auto fits = [](double side) {
        return side >= 1 && side <= maxGridSide && side == std::floor(side);
    };
    if (fits(rows) && fits(cols))
        return {};
    return MapWords::tr("The map has %1 × %2 cells; each side must have 1 to %3.")
        .arg(QString::fromStdString(numberText(rows)), QString::fromStdString(numberText(cols)))
        .arg(maxGridSide);
}

void BinaryRaster::failAsDamaged(const QString& detail) const {
    fail(MapWords::tr("The file is damaged or cut short (%1).").arg(detail));
}

void BinaryRaster::failAsColoured() const {
    fail(
        MapWords::tr("This picture has colours. A height map must be grey: black is low and white is high."));
}

void BinaryRaster::checkSize(double rows, double cols) const {
    if (const QString problem = sizeProblem(rows, cols); !problem.isEmpty())
        fail(problem);
}

} // namespace lavina
