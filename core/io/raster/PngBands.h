#pragma once

#include <QIODevice>
#include <QImage>

#include <zlib.h>

namespace lavina {

/// Reads a PNG a few rows at a time, which Qt's reader cannot. It only unpacks them: each band goes to Qt as
/// a small PNG of its own. An interlaced picture is one band.
class PngBands {
public:
    /// The lengths of the file's chunks, and the picture's size, must have been checked.
    explicit PngBands(QIODevice& device);
    ~PngBands() { inflateEnd(&m_stream); }
    Q_DISABLE_COPY_MOVE(PngBands)

    /// Null if the file is damaged.
    QImage next();

private:
    bool readChunk();
    bool unpack(QByteArray& bytes);

    QIODevice& m_device;
    z_stream m_stream{};
    QByteArray m_header;
    QByteArray m_colours; ///< the chunks with the palette and its transparency
    QByteArray m_packed;
    QByteArray m_above; ///< the last row, after the byte for its filter
    int m_rowsLeft = 0;
};

} // namespace lavina
