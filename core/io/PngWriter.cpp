#include "core/io/PngWriter.h"

#include "core/io/Output.h"
#include "core/io/PngChunks.h"

namespace lavina {
namespace {

/// Compresses the picture's rows into chunks.
class PngRows {
public:
    explicit PngRows(Output& output) : m_output(output) {
        constexpr int level = 4; // the higher ones take several times as long over a sandpile's noise
        if (deflateInit(&m_stream, level) != Z_OK)
            throw std::bad_alloc();
    }
    ~PngRows() { deflateEnd(&m_stream); }
    Q_DISABLE_COPY_MOVE(PngRows)

    void add(const QImage& row, bool isLast) {
        if (row.isNull())
            throw std::bad_alloc();
        // A row that repeats the one above, as most do in an enlarged grid, is stored as its difference.
        const QByteArray pixels(reinterpret_cast<const char*>(row.constBits()),
                                row.width() * row.depth() / 8);
        QByteArray line =
            pixels == m_above ? char(png::up) + QByteArray(pixels.size(), 0) : char(png::none) + pixels;
        m_above = pixels;

        m_stream.next_in = reinterpret_cast<Bytef*>(line.data());
        m_stream.avail_in = uInt(line.size());
        do {
            m_stream.next_out = reinterpret_cast<Bytef*>(m_packed.data());
            m_stream.avail_out = uInt(m_packed.size());
            deflate(&m_stream, isLast ? Z_FINISH : Z_NO_FLUSH);
            if (const auto count = m_packed.size() - qsizetype(m_stream.avail_out); count > 0)
                m_output.write(png::chunk("IDAT", m_packed.left(count)));
        } while (m_stream.avail_out == 0);
    }

private:
    Output& m_output;
    z_stream m_stream{};
    QByteArray m_above;
    QByteArray m_packed = QByteArray(1 << 16, 0);
};

} // namespace

Sliced<> writePng(Output& output, QImage image, Progress& progress) {
    output.expect(Content::Picture);
    const bool hasAlpha = image.hasAlphaChannel();
    const QByteArray kind(hasAlpha ? "\x08\x06\0\0\0" : "\x08\x02\0\0\0", 5); // bits, and RGBA or RGB
    const QImage::Format format = hasAlpha ? QImage::Format_RGBA8888 : QImage::Format_RGB888;
    output.write(png::signature);
    output.write(png::chunk("IHDR", png::number(image.width()) + png::number(image.height()) + kind));
    PngRows rows(output);
    for (int y = 0; y < image.height(); ++y) {
        co_await progress.pause(double(y) / image.height());
        rows.add(image.copy(0, y, image.width(), 1).convertToFormat(format), y + 1 == image.height());
    }
    output.write(png::chunk("IEND", {}));
}

} // namespace lavina
