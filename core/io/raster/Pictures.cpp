#include "core/io/raster/Formats.h"
#include "core/io/raster/PngBands.h"

#include <QImage>
#include <QImageReader>
#include <QtEndian>

namespace lavina {
namespace {

/// The next whole number of a PGM's text, and the one character after it.
double nextGreyMapNumber(const BinaryRaster& file) {
    std::optional<double> number;
    bool inComment = false;
    for (char c = 0; file.device.getChar(&c);) {
        inComment = c == '#' || (inComment && c != '\n' && c != '\r');
        if (inComment)
            continue;
        if (c >= '0' && c <= '9')
            number = 10 * number.value_or(0) + (c - '0');
        else if (number || !QChar::isSpace(uchar(c)))
            break;
    }
    if (!number)
        file.failAsDamaged("PGM");
    return *number;
}

/// The decoder fills the rest of a JPEG that was cut short with grey, and reports success.
bool hasJpegEnd(QIODevice& device) {
    device.seek(std::max<qint64>(0, device.size() - 256));
    const bool found = device.readAll().contains("\xFF\xD9");
    device.seek(0);
    return found;
}

/// The decoder takes memory for any length that a chunk claims, up to gigabytes.
bool hasWholePngChunks(QIODevice& device) {
    constexpr qint64 signatureBytes = 8;
    constexpr qint64 frameBytes = 12; // a chunk's length, type and checksum
    QByteArray head;
    for (qint64 at = signatureBytes; !head.endsWith("IEND");
         at += frameBytes + qFromBigEndian<quint32>(head.constData())) {
        if (at + frameBytes > device.size() || !device.seek(at) || (head = device.read(8)).size() != 8)
            return false;
    }
    return device.seek(0);
}

/// Row `r` of `image`, divided by `step`.
void readGreyRow(const BinaryRaster& file, const QImage& image, int r, double step,
                 std::span<double> values) {
    const QImage row = image.copy(0, r, image.width(), 1).convertToFormat(QImage::Format_RGBA64);
    if (row.isNull())
        throw std::bad_alloc();
    const auto* pixels = reinterpret_cast<const QRgba64*>(row.constBits());
    for (double& value : values) {
        const QRgba64 pixel = *pixels++;
        const auto [dimmest, brightest] = std::minmax({pixel.red(), pixel.green(), pixel.blue()});
        if (!pixel.isTransparent() && brightest - dimmest > 65535 * compressionTint)
            file.failAsColoured();
        value = pixel.isTransparent() ? NAN : pixel.green() / step;
    }
}

} // namespace

// Qt would reduce a 16-bit PGM to 8 bits.
Sliced<StoredMap> readPortableGreyMap(const BinaryRaster& file) {
    const bool plain = file.device.read(2) == "P2";
    const double cols = nextGreyMapNumber(file);
    const double rows = nextGreyMapNumber(file);
    file.checkSize(rows, cols);
    const double white = nextGreyMapNumber(file);
    if (white < 1 || white > 65535 || double(file.device.bytesAvailable()) < rows * cols)
        file.failAsDamaged("PGM");

    const auto nextSample = [&] {
        const QByteArray bytes = file.device.read(white > 255 ? 2 : 1);
        if (bytes.size() != (white > 255 ? 2 : 1))
            file.failAsDamaged("PGM");
        return double(uchar(bytes.back()) + (white > 255 ? 256 * uchar(bytes.front()) : 0));
    };
    StoredMap map;
    map.values = Grid<double>(int(rows), int(cols));
    map.white = white;
    co_await forEachRow(int(rows), file.progress, [&](int r) {
        for (double& value : map.values.row(r))
            if ((value = plain ? nextGreyMapNumber(file) : nextSample()) > white)
                file.failAsDamaged("PGM");
    });
    co_return map;
}

Sliced<StoredMap> readPicture(const BinaryRaster& file, const char* format) {
    const QString kind = QString(format).toUpper();
    if (!(kind == "PNG" ? hasWholePngChunks(file.device) : hasJpegEnd(file.device)))
        file.failAsDamaged(kind);
    QImageReader reader(&file.device, format);
    reader.setAutoDetectImageFormat(false);
    const QSize size = reader.size();
    if (!size.isValid())
        file.failAsDamaged(kind);
    file.checkSize(size.height(), size.width());

    PngBands png(file.device);
    StoredMap map;
    for (int top = 0; top < size.height();) {
        const QImage band = kind == "PNG" ? png.next() : reader.read();
        if (band.width() != size.width() || top + band.height() > size.height())
            file.failAsDamaged(kind);
        const bool deep = band.format() == QImage::Format_Grayscale16 || band.depth() == 64;
        const double step = deep ? 1 : 257;
        if (top == 0) {
            co_await file.progress.pause();
            map.values = Grid<double>(size.height(), size.width());
            map.white = 65535 / step;
        }
        co_await forEachRow(band.height(), file.progress,
                            [&](int r) { readGreyRow(file, band, r, step, map.values.row(top + r)); });
        top += band.height();
    }
    co_return map;
}

} // namespace lavina
