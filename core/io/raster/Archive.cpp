#include "core/io/raster/Formats.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QtEndian>

#include <zlib.h>

namespace lavina {
namespace {

struct ArchiveEntry {
    enum class Packing { Stored, Deflated, Gzip, Unsupported };

    QString name;
    Packing packing;
    qint64 offset; // of its header
    qint64 packedBytes;
    qint64 bytes;
    quint32 checksum;
};

template <class T>
T littleAt(const QByteArray& bytes, qsizetype offset) {
    return qFromLittleEndian<T>(bytes.constData() + offset);
}

QByteArray bytesAt(const BinaryRaster& file, qint64 offset, qint64 count) {
    const bool inside = offset >= 0 && offset + count <= file.device.size() && file.device.seek(offset);
    QByteArray bytes = inside ? file.device.read(count) : QByteArray();
    if (!inside || bytes.size() != count)
        file.failAsDamaged("ZIP");
    return bytes;
}

std::vector<ArchiveEntry> zipEntries(const BinaryRaster& file) {
    constexpr qint64 endBytes = 22;
    constexpr qint64 headBytes = 46;
    const qint64 tailBytes = std::min(file.device.size(), endBytes + 0xFFFF); // room for a comment
    const QByteArray tail = bytesAt(file, file.device.size() - tailBytes, tailBytes);
    const qsizetype end = tail.lastIndexOf("PK\5\6");
    if (end < 0 || end + endBytes > tail.size())
        file.failAsDamaged("ZIP");

    std::vector<ArchiveEntry> entries;
    qint64 at = littleAt<quint32>(tail, end + 16);
    for (int left = littleAt<quint16>(tail, end + 10); left > 0; --left) {
        const QByteArray head = bytesAt(file, at, headBytes);
        if (!head.startsWith("PK\1\2"))
            file.failAsDamaged("ZIP");
        const auto field = [&](qsizetype offset) { return littleAt<quint16>(head, offset); };
        using enum ArchiveEntry::Packing;
        const bool encrypted = (field(8) & 1) != 0;
        static const QRegularExpression unprintable("\\p{C}");
        entries.push_back({QString::fromUtf8(bytesAt(file, at + headBytes, field(28)))
                               .right(200)
                               .replace('\\', '/')
                               .remove(unprintable),
                           encrypted                 ? Unsupported
                           : field(10) == 0          ? Stored
                           : field(10) == Z_DEFLATED ? Deflated
                                                     : Unsupported,
                           littleAt<quint32>(head, 42), littleAt<quint32>(head, 20),
                           littleAt<quint32>(head, 24), littleAt<quint32>(head, 16)});
        at += headBytes + field(28) + field(30) + field(32);
    }
    return entries;
}

ArchiveEntry gzipEntry(const BinaryRaster& file) {
    const QByteArray end = bytesAt(file, file.device.size() - 8, 8);
    return {QFileInfo(file.name).completeBaseName(),
            ArchiveEntry::Packing::Gzip,
            0,
            file.device.size(),
            littleAt<quint32>(end, 4),
            littleAt<quint32>(end, 0)};
}

/// An SRTM tile of open sea shrinks a thousandfold. No larger map shrinks a hundredfold.
void checkUnpackable(const BinaryRaster& file, const ArchiveEntry& entry) {
    if (entry.packing == ArchiveEntry::Packing::Unsupported)
        file.fail(
            MapWords::tr("%1 is encrypted, or packed in an unusual way. Unpack it first.").arg(entry.name));
    if (entry.bytes >
        std::clamp<qint64>(100 * std::min(entry.packedBytes, file.device.size()), 32 << 20, 256 << 20))
        file.fail(
            MapWords::tr(
                "%1 would unpack to %2 MB, which is too much for an archive of this size. If it is a map, "
                "unpack it first.")
                .arg(entry.name, QString::number(entry.bytes / 1'000'000)));
}

/// Takes memory as the bytes come, and never for more than the entry claims.
Sliced<QByteArray> unpackEntry(const BinaryRaster& file, const ArchiveEntry& entry) {
    using enum ArchiveEntry::Packing;
    checkUnpackable(file, entry);
    qint64 at = entry.offset;
    if (entry.packing != Gzip) {
        const QByteArray head = bytesAt(file, at, 30);
        at += head.size() + littleAt<quint16>(head, 26) + littleAt<quint16>(head, 28);
    }
    z_stream stream{};
    if (inflateInit2(&stream, entry.packing == Gzip ? 16 + MAX_WBITS : -MAX_WBITS) != Z_OK)
        throw std::bad_alloc();
    const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);

    constexpr qint64 chunkBytes = 1 << 16;
    const qint64 end = at + entry.packedBytes;
    QByteArray input;
    QByteArray bytes;
    uLong checksum = 0;
    for (int status = Z_OK; status == Z_OK && bytes.size() <= entry.bytes;) {
        co_await file.progress.pause(double(bytes.size()) / double(entry.bytes + 1));
        if (stream.avail_in == 0) {
            input = bytesAt(file, at, std::min(chunkBytes, end - at));
            at += input.size();
            stream.next_in = reinterpret_cast<Bytef*>(input.data());
            stream.avail_in = uInt(input.size());
        }
        QByteArray chunk = input;
        if (entry.packing == Stored) {
            stream.avail_in = 0;
            status = at == end ? Z_STREAM_END : Z_OK;
        } else {
            chunk = QByteArray(chunkBytes, Qt::Uninitialized);
            stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
            stream.avail_out = chunkBytes;
            status = inflate(&stream, Z_NO_FLUSH);
            chunk.chop(qsizetype(stream.avail_out));
        }
        checksum = crc32(checksum, reinterpret_cast<const Bytef*>(chunk.constData()), uInt(chunk.size()));
        bytes += chunk;
    }
    if (bytes.size() != entry.bytes || checksum != entry.checksum)
        file.failAsDamaged(entry.name);
    co_return bytes;
}

/// The map, and then its sidecars.
std::vector<ArchiveEntry> mapEntries(const BinaryRaster& file) {
    const QByteArray magic = file.device.peek(4);
    if (magic.startsWith("\x1F\x8B\x08") && !file.name.endsWith(".hgt", Qt::CaseInsensitive))
        return {gzipEntry(file)};
    if (magic != "PK\3\4")
        return {};
    const auto pattern = [](const char* text) {
        return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption);
    };
    const QRegularExpression mapName = pattern(R"((^|/)[^./][^/]*\.(hgt|tiff?|asc|xyz)$)");
    const std::vector<ArchiveEntry> entries = zipEntries(file);
    std::vector<ArchiveEntry> chosen;
    for (const ArchiveEntry& entry : entries) {
        if (entry.name == "[Content_Types].xml" || entry.name == "mimetype")
            return {};
        if (entry.name.contains(mapName))
            chosen.push_back(entry);
    }
    if (chosen.empty())
        file.fail(MapWords::tr(
            "This archive holds no .hgt, .tif, .asc or .xyz file. Unpack it, and choose the map."));
    if (chosen.size() > 1)
        file.fail(
            MapWords::tr("This archive holds several maps, such as %1 and %2. Unpack it, and choose one.")
                .arg(chosen[0].name, chosen[1].name));

    constexpr std::size_t mostFiles = 6;
    const QRegularExpression sidecarName = pattern(R"(\.(prj|tfw|tiff?w|wld|aux\.xml|msk)$)");
    const QString stem = chosen[0].name.left(chosen[0].name.lastIndexOf('.') + 1);
    for (const ArchiveEntry& entry : entries)
        if (entry.name.startsWith(stem, Qt::CaseInsensitive) && entry.name.contains(sidecarName) &&
            chosen.size() < mostFiles)
            chosen.push_back(entry);
    return chosen;
}

} // namespace

Sliced<std::vector<TextSource>> unpackMap(const BinaryRaster& file) {
    const std::vector<ArchiveEntry> entries = mapEntries(file);
    std::vector<TextSource> sources(entries.size());
    for (std::size_t i = 0; i < entries.size(); ++i) {
        sources[i].name = file.name + '/' + entries[i].name;
        sources[i].bytes = co_await unpackEntry(file, entries[i]);
    }
    co_return sources;
}

} // namespace lavina
