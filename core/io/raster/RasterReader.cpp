#include "core/io/raster/RasterReader.h"

#include "core/base/Error.h"
#include "core/base/Numbers.h"
#include "core/io/TableReader.h"
#include "core/io/raster/Formats.h"

#include <QBuffer>
#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <cfloat>

namespace lavina {
namespace {

std::optional<Raster> readIfBinary(const BinaryRaster& file) {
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

QByteArray projectionBeside(const TextSource& source) {
    const QFileInfo info(source.name);
    QFile file(info.dir().filePath(info.completeBaseName() + ".prj"));
    const bool readable = !source.bytes && QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly);
    return readable ? file.read(1 << 14) : QByteArray();
}

} // namespace

Raster readRaster(const TextSource& source, Progress& progress) {
    std::unique_ptr<QIODevice> device;
    if (source.bytes) {
        auto buffer = std::make_unique<QBuffer>();
        buffer->setData(*source.bytes);
        device = std::move(buffer);
    } else if (QFileInfo(source.name).isFile()) { // a look into a pipe would use it up
        device = std::make_unique<QFile>(source.name);
    }
    if (device && device->open(QIODevice::ReadOnly)) {
        if (auto raster = readIfBinary({*device, QDir::toNativeSeparators(source.name), progress}))
            return std::move(*raster);
    }
    TextReader text(source, progress);
    if (looksLikeEsriAscii(text.beginning()))
        return readEsriAscii(text, projectionBeside(source));
    return {readGrid(text, {.allowMissing = true})};
}

QString sizeProblem(double rows, double cols) {
    const auto fits = [](double side) {
        return side >= 1 && side <= maxGridSide && side == std::floor(side);
    };
    if (fits(rows) && fits(cols))
        return {};
    return BinaryRaster::tr("The map has %1 × %2 cells; each side must have 1 to %3.")
        .arg(QString::fromStdString(numberText(rows)), QString::fromStdString(numberText(cols)))
        .arg(maxGridSide);
}

bool isMarker(double value, double marker) {
    if (std::abs(marker) > 1e30)
        return std::abs(value / marker - 1) < 1e-4 || value == marker;
    return std::abs(value) < FLT_MAX && float(value) == float(marker);
}

void BinaryRaster::fail(const QString& problem) const {
    throw InputError(name + ": " + problem);
}

void BinaryRaster::failAsDamaged(const QString& detail) const {
    fail(tr("The file is damaged or cut short (%1).").arg(detail));
}

void BinaryRaster::failAsColoured() const {
    fail(tr("This picture has colours. A height map must be grey: black is low and white is high."));
}

void BinaryRaster::checkSize(double rows, double cols) const {
    if (const QString problem = sizeProblem(rows, cols); !problem.isEmpty())
        fail(problem);
}

} // namespace lavina
