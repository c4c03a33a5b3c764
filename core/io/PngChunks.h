#pragma once

#include <QByteArray>
#include <QtEndian>

#include <zlib.h>

namespace lavina::png {

inline const QByteArray signature = "\x89PNG\r\n\x1A\n";

/// How a row is stored: as it is, or as its difference from a guess at each byte.
enum Filter : char { none, left, up, average, paeth };

inline QByteArray number(std::uint32_t value) {
    QByteArray bytes(4, 0);
    qToBigEndian(value, bytes.data());
    return bytes;
}

/// With its length and checksum.
inline QByteArray chunk(const QByteArray& type, const QByteArray& data) {
    const QByteArray body = type + data;
    const auto checksum = crc32(0, reinterpret_cast<const Bytef*>(body.constData()), uInt(body.size()));
    return number(std::uint32_t(data.size())) + body + number(std::uint32_t(checksum));
}

} // namespace lavina::png
