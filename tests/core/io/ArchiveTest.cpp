#include "tests/core/io/Maps.h"
#include "tests/support/TestMain.h"

#include <QDataStream>

#include <zlib.h>

using namespace lavina;
using namespace lavina::test;

namespace {

struct ZipMember {
    QByteArray name;
    QByteArray bytes;
    quint16 method = 8;
    quint16 flags = 0;
    std::optional<quint32> claimedSize = {};
};

QByteArray deflated(const QByteArray& bytes) {
    return qCompress(bytes, 1).mid(6).chopped(4);
}

template <class... Numbers>
QByteArray littleEndian(Numbers... numbers) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    (stream << ... << numbers);
    return bytes;
}

quint32 checksumOf(const QByteArray& bytes) {
    return quint32(crc32(0, reinterpret_cast<const Bytef*>(bytes.data()), uInt(bytes.size())));
}

QByteArray zipOf(const std::vector<ZipMember>& members) {
    QByteArray body;
    QByteArray directory;
    for (const ZipMember& member : members) {
        const QByteArray packed = member.method == 8 ? deflated(member.bytes) : member.bytes;
        const QByteArray head = littleEndian(
            quint16(20), member.flags, member.method, 0, checksumOf(member.bytes), quint32(packed.size()),
            member.claimedSize.value_or(member.bytes.size()), quint16(member.name.size()), quint16(0));
        directory += "PK\1\2" + littleEndian(quint16(20)) + head + QByteArray(10, 0) +
                     littleEndian(quint32(body.size())) + member.name;
        body += "PK\3\4" + head + member.name + packed;
    }
    const auto count = quint16(members.size());
    return body + directory + "PK\5\6" +
           littleEndian(0, count, count, quint32(directory.size()), quint32(body.size()), quint16(0));
}

/// 257 m high, with -2 m and a void at the start of the second row.
QByteArray srtmTile() {
    return QByteArray(2 * 1201 * 1201, 1).replace(2 * 1201, 4, QByteArray("\xFF\xFE\x80\x00", 4));
}

} // namespace

class ArchiveTest : public QObject {
    Q_OBJECT

private slots:
    void srtmTileLiesWhereItsNameSays() {
        const QByteArray tile = srtmTile();
        const QByteArray gzip = QByteArray("\x1F\x8B\x08").leftJustified(10, 0) + deflated(tile) +
                                littleEndian(checksumOf(tile), quint32(tile.size()));
        for (const Raster& raster :
             {rasterOf(tile, "s13w072.HGT"), rasterOf(gzip, "S13W072.hgt.gz"),
              rasterOf(zipOf({{"__MACOSX/._S13W072.hgt", "x"}, {"N01E001/S13W072.SRTMGL3.hgt", tile}}))}) {
            QCOMPARE(raster.values.rows(), 1201);
            QCOMPARE(raster.values(1200, 1200), 257);
            QCOMPARE(raster.values(1, 0), -2);
            QVERIFY(std::isnan(raster.values(1, 1)));
            QCOMPARE(raster.placement->west, -72 - 0.5 / 1200);
            QCOMPARE(raster.placement->middle(1201), -12.5);
            QCOMPARE(raster.placement->system.kind, CoordinateSystem::Kind::Geographic);
        }
        VERIFY_CONTAINS(mapRefusal(tile, "hills.hgt"), "keep its position in its name");
        VERIFY_CONTAINS(mapRefusal(tile.left(2 * 100 * 100), "N47E019.hgt"), "cut short");
    }

    void zippedMapKeepsItsSidecars() {
        const Raster raster = rasterOf(zipOf({{"readme.txt", "Hello"},
                                              {"other.prj", "EPSG:4326"},
                                              {"dem.asc", esriHeader + "100 2 3 4 5 6", 0},
                                              {"DEM.PRJ", "EPSG:2222+8228"}}));
        QCOMPARE(raster.values(0, 0), 30.48);
        QVERIFY(raster.sidecars.isEmpty());
    }

    void unsuitableArchivesNameTheirCause() {
        const QByteArray map = esriHeader + "1 2 3 4 5 6";
        VERIFY_CONTAINS(mapRefusal(zipOf({{"a.asc", map}, {"b.asc", map}})),
                        "several maps, such as a.asc and b.asc");
        VERIFY_CONTAINS(mapRefusal(zipOf({{"a.zip", zipOf({{"a.asc", map}})}})), "holds no .hgt");
        VERIFY_CONTAINS(mapRefusal(zipOf({{"[Content_Types].xml", "x"}})), "Save the sheet as CSV");
        VERIFY_CONTAINS(mapRefusal(zipOf({{"a.asc", map, 8, 1}})), "a.asc is encrypted");
        VERIFY_CONTAINS(mapRefusal(zipOf({{"a.asc", map.chopped(2)}})), "map/a.asc, line 6: There are fewer");
        VERIFY_CONTAINS(mapRefusal(zipOf({{"a.asc", map}}).chopped(5)), "damaged");
        VERIFY_CONTAINS(mapRefusal(zipOf({{"a.asc", map, 0}}).replace("5 6", "5 7")), "damaged");
    }

    void bombsAreRefused() {
        const QByteArray zeros(1 << 20, 0);
        VERIFY_CONTAINS(mapRefusal(zipOf({{"N47E019.hgt", zeros, 8, 0, 4'000'000'000}})),
                        "would unpack to 4000 MB");
        VERIFY_CONTAINS(mapRefusal(zipOf({{"N47E019.hgt", zeros, 8, 0, 100}})), "damaged");
    }
};

LAVINA_TEST(ArchiveTest)
#include "ArchiveTest.moc"
