#include "core/io/raster/PngBands.h"

#include "core/io/PngChunks.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace lavina {
namespace {

/// Places in the data of a PNG's header.
enum PngHeader { widthAt = 0, heightAt = 4, depthAt = 8, colourTypeAt = 9, interlaceAt = 12, pngHeaderBytes };

int paethGuess(int left, int up, int corner) {
    const int toLeft = std::abs(up - corner);
    const int toUp = std::abs(left - corner);
    const int toCorner = std::abs(left + up - 2 * corner);
    if (toLeft <= toUp && toLeft <= toCorner)
        return left;
    return toUp <= toCorner ? up : corner;
}

/// Turns a row into one without a filter. `step` is the bytes of a pixel.
bool unfilter(QByteArray& row, const QByteArray& above, qsizetype step) {
    auto* const here = reinterpret_cast<uchar*>(row.data());
    const auto* const up = reinterpret_cast<const uchar*>(above.constData());
    const auto add = [=, size = row.size()](auto guess) {
        for (qsizetype i = 1; i < size; ++i)
            here[i] += i > step ? guess(here[i - step], up[i], up[i - step]) : guess(0, up[i], 0);
    };
    const uchar filter = std::exchange(here[0], png::none);
    if (filter == png::left)
        add([](int left, int, int) { return left; });
    else if (filter == png::up)
        add([](int, int upper, int) { return upper; });
    else if (filter == png::average)
        add([](int left, int upper, int) { return (left + upper) / 2; });
    else if (filter == png::paeth)
        add([](int left, int upper, int corner) { return paethGuess(left, upper, corner); });
    return filter <= png::paeth;
}

} // namespace

PngBands::PngBands(QIODevice& device) : m_device(device) {
    if (inflateInit(&m_stream) != Z_OK)
        throw std::bad_alloc();
}

/// False at the end, and after a chunk that is needed but damaged.
bool PngBands::readChunk() {
    const QByteArray head = m_device.read(8);
    if (head.size() != 8 || head.endsWith("IEND"))
        return false;
    const QByteArray type = head.sliced(4);
    const QByteArray data = m_device.read(qFromBigEndian<quint32>(head.constData()));
    const QByteArray whole = png::chunk(type, data);
    if (m_device.read(4) != whole.right(4))
        return QChar::isLower(uchar(type[0])); // PNG's mark of a chunk that may be ignored
    if (type == "IHDR" && m_header.isEmpty()) {
        m_header = data;
    } else if (type == "PLTE" || type == "tRNS") {
        m_colours += whole;
    } else if (type == "IDAT") {
        m_packed = data;
        m_stream.next_in = reinterpret_cast<Bytef*>(m_packed.data());
        m_stream.avail_in = uInt(m_packed.size());
    }
    return true;
}

bool PngBands::unpack(QByteArray& bytes) {
    m_stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    m_stream.avail_out = uInt(bytes.size());
    while (true) {
        const int status = inflate(&m_stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_BUF_ERROR)
            return status == Z_STREAM_END && m_stream.avail_out == 0;
        if (m_stream.avail_out == 0)
            return true;
        if (!readChunk())
            return false;
    }
}

QImage PngBands::next() {
    if (m_header.isEmpty()) {
        if (!m_device.seek(png::signature.size()) || !readChunk() || m_header.size() != pngHeaderBytes)
            return {};
        if (m_header[interlaceAt] != 0)
            return m_device.seek(0) ? QImage::fromData(m_device.readAll(), "png") : QImage();
        m_rowsLeft = qFromBigEndian<int>(m_header.constData() + heightAt);
    }
    constexpr int channels[] = {1, 0, 3, 1, 2, 0, 4, 0}; // by colour type
    const int bits = uchar(m_header[depthAt]) * channels[m_header[colourTypeAt] & 7];
    const int rowBytes = 1 + (qFromBigEndian<int>(m_header.constData() + widthAt) * bits + 7) / 8;
    m_above = m_above.leftJustified(rowBytes, 0);

    constexpr int bandBytes = 1 << 17;
    const int rows = std::min(1 + bandBytes / rowBytes, m_rowsLeft);
    m_rowsLeft -= rows;
    QByteArray band;
    for (int r = 0; r < rows; ++r) {
        QByteArray row(rowBytes, 0);
        if (!unpack(row) || !unfilter(row, m_above, (bits + 7) / 8))
            return {};
        band += row;
        m_above = row;
    }
    const QByteArray header = QByteArray(m_header).replace(heightAt, 4, png::number(rows));
    return QImage::fromData(png::signature + png::chunk("IHDR", header) + m_colours +
                                png::chunk("IDAT", qCompress(band, 0).mid(4)) + png::chunk("IEND", {}),
                            "png");
}

} // namespace lavina
