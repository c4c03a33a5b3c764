#include "core/io/raster/RasterReader.h"
#include "core/io/raster/RasterWriter.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestMain.h"

#include <tiffio.h>

#include <QBuffer>
#include <QImage>

using namespace lavina;

namespace {

Raster rasterOf(const QByteArray& bytes) {
    Progress progress;
    return readRaster({"map", bytes}, progress);
}

QString refusalOf(const QByteArray& bytes) {
    return test::errorOf([&] { rasterOf(bytes); });
}

/// No data becomes -1, so that grids can be compared.
Grid<double> marked(Grid<double> values) {
    std::ranges::replace_if(
        values, [](double value) { return std::isnan(value); }, -1);
    return values;
}

QByteArray encoded(const QImage& image, const char* format) {
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

/// 21 × 35 cells, each 100 × row + column: not a whole number of tiles or strips.
Grid<double> numberedCells() {
    Grid<double> values(21, 35);
    for (int r = 0; r < values.rows(); ++r)
        for (int c = 0; c < values.cols(); ++c)
            values(r, c) = 100 * r + c;
    return values;
}

struct TiffForm {
    bool tiled = false;
    const char* mode = "w";
    int compression = COMPRESSION_LZW;
    std::vector<double> scale = {30, 20, 0};
    std::vector<std::pair<quint16, quint16>> keys = {};
    const char* noData = nullptr;
};

template <class T>
QByteArray tiffOf(const Grid<double>& values, const TiffForm& form) {
    const test::Scratch scratch;
    TIFF* tiff = TIFFOpen(qPrintable(scratch.path("a.tif")), form.mode);
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, values.rows());
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, values.cols());
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, int(8 * sizeof(T)));
    TIFFSetField(tiff, TIFFTAG_SAMPLEFORMAT,
                 std::is_floating_point_v<T> ? SAMPLEFORMAT_IEEEFP
                 : std::is_signed_v<T>       ? SAMPLEFORMAT_INT
                                             : SAMPLEFORMAT_UINT);
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
    TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
    TIFFSetField(tiff, TIFFTAG_COMPRESSION, form.compression);
    if (!form.scale.empty()) {
        const double tie[] = {0, 0, 0, 10, 50, 0};
        static char name[] = "GeoTIFF";
        static const TIFFFieldInfo fields[] = {{33550, -1, -1, TIFF_DOUBLE, FIELD_CUSTOM, 1, 1, name},
                                               {33922, -1, -1, TIFF_DOUBLE, FIELD_CUSTOM, 1, 1, name},
                                               {34735, -1, -1, TIFF_SHORT, FIELD_CUSTOM, 1, 1, name}};
        TIFFMergeFieldInfo(tiff, fields, 3);
        TIFFSetField(tiff, 33550, 3, form.scale.data());
        TIFFSetField(tiff, 33922, 6, tie);
        std::vector<quint16> keys = {1, 1, 0, quint16(form.keys.size())};
        for (const auto& [key, value] : form.keys)
            keys.insert(keys.end(), {key, 0, 1, value});
        TIFFSetField(tiff, 34735, int(keys.size()), keys.data());
    }
    if (form.noData) {
        static char name[] = "GDALNoDataValue";
        static const TIFFFieldInfo field{42113, -1, -1, TIFF_ASCII, FIELD_CUSTOM, 1, 0, name};
        TIFFMergeFieldInfo(tiff, &field, 1);
        TIFFSetField(tiff, field.field_tag, form.noData);
    }
    const int blockCols = form.tiled ? 16 : values.cols();
    if (form.tiled)
        TIFFSetField(tiff, TIFFTAG_TILEWIDTH, blockCols);
    TIFFSetField(tiff, form.tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, 16);
    std::uint32_t index = 0;
    for (int top = 0; top < values.rows(); top += 16) {
        for (int left = 0; left < values.cols(); left += blockCols) {
            Grid<T> block(form.tiled ? 16 : std::min(16, values.rows() - top), blockCols);
            for (int r = 0; r < block.rows(); ++r)
                for (int c = 0; c < block.cols(); ++c)
                    block(r, c) = values.contains({top + r, left + c}) ? T(values(top + r, left + c)) : T();
            (form.tiled ? TIFFWriteEncodedTile : TIFFWriteEncodedStrip)(tiff, index++, block.data(),
                                                                        tmsize_t(block.size() * sizeof(T)));
        }
    }
    TIFFClose(tiff);
    return scratch.read("a.tif");
}

const QByteArray esriHeader = "ncols 3\nnrows 2\nxllcorner 100\nyllcorner 200\ncellsize 10\n";

} // namespace

class RasterTest : public QObject {
    Q_OBJECT

private slots:
    void esriAsciiInAllItsForms_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("clean") << esriHeader + "NODATA_value -5\n1 2.5 3\n4 -5 6\n";
        QTest::newRow("usual marker") << esriHeader + "1 2.5 3\n4 -9999 6";
        QTest::newRow("nan") << esriHeader + "NODATA_value nan\n1 2.5 3\n4 NaN 6\n";
        QTest::newRow("wrapped") << esriHeader + "1 2.5\n3 4\n\nnan 6\n";
        QTest::newRow("single precision")
            << esriHeader + "nodata_value -3.40282e38\n1 2.5 3\n4 -3.4028234663852886e+38 6\n";
        QTest::newRow("windows")
            << "\xEF\xBB\xBF" +
                   QByteArray(esriHeader.toUpper() + "1\t2,5\t3\n4\tnan\t6\n").replace("\n", "\r\n");
        QTest::newRow("spreadsheet") << "My map,,\n" +
                                            QByteArray(esriHeader + "1 2.5 3\n4 nan 6\n").replace(' ', ',');
        QTest::newRow("centres") << QByteArray(
            "nrows 2\nncols 3\nxllcenter 105\nyllcenter 205\ndx 10\ndy 10\n1 2.5 3 4 nan 6");
    }
    void esriAsciiInAllItsForms() {
        QFETCH(QByteArray, text);
        const Raster raster = rasterOf(text);
        QVERIFY(marked(raster.values) == Grid<double>(2, 3, {1, 2.5, 3, 4, -1, 6}));
        QVERIFY(raster.placement == (Placement{100, 200, 10, 10}));
    }

    void esriAsciiProblemsNameTheirCause() {
        VERIFY_CONTAINS(refusalOf(esriHeader + "1 2 3\n4 five 6\n"), "map, line 7: \"five\" is not a number");
        VERIFY_CONTAINS(refusalOf(esriHeader + "1 2 3\n4 5\n"), "line 7: There are fewer values");
        VERIFY_CONTAINS(refusalOf(esriHeader + "1 2 3\n4 5 6\n7 8 9\n"), "line 8: There are more values");
        VERIFY_CONTAINS(refusalOf("ncols 3\nnrows 1\n1 2 3"), "no cellsize");
        VERIFY_CONTAINS(refusalOf("ncols 3\nnrows 1\ncellsize -1\n1 2 3"), "cell size is impossible");
        VERIFY_CONTAINS(refusalOf("ncols 100000\nnrows 100000\ncellsize 1\n1"), "100000 × 100000 cells");
    }

    void degreesAreRecognisedButNotAssumed() {
        const auto at = [](const char* corner) {
            return QByteArray("ncols 1\nnrows 1\ncellsize 0.001\nxllcorner %\nyllcorner %\n1")
                .replace('%', corner);
        };
        QVERIFY(rasterOf(at("47.5")).placement->unit == Placement::Unit::Degree);
        QVERIFY(rasterOf(at("0")).placement->unit == Placement::Unit::Metre);

        const test::Scratch scratch;
        scratch.write("a.prj", "PROJCS[\"Local\",UNIT[\"Meter\",1.0]]");
        Progress progress;
        const Raster projected =
            readRaster(TextSource::fromFile(scratch.write("a.asc", at("47.5"))), progress);
        QVERIFY(projected.placement->unit == Placement::Unit::Metre);
    }

    void writtenEsriAsciiReadsBackExactly() {
        const Grid<double> values(2, 2, {1.0 / 3, NAN, -9999, 1e-20});
        for (const Placement place : {Placement{-5.25, 1e6, 0.1, 0.1}, Placement{0, 0, 2, 3}}) {
            Output output;
            Progress progress;
            writeEsriAscii(output, values, place, progress);
            const Raster raster = rasterOf(output.text().toUtf8());
            QVERIFY(marked(raster.values) == marked(values));
            QVERIFY(raster.placement == place);
        }
    }

    void gridFilesHaveNoPosition() {
        const Raster raster = rasterOf("a;b\n1,5;2\nnan;4\n");
        QVERIFY(marked(raster.values) == Grid<double>(2, 2, {1.5, 2, -1, 4}));
        QVERIFY(!raster.placement && !raster.white);
    }

    void geoTiffInStripsAndTiles() {
        const Grid<double> values = numberedCells();
        for (const QByteArray& bytes :
             {tiffOf<float>(values, {}), tiffOf<double>(values, {.tiled = true}),
              tiffOf<qint16>(values, {.mode = "wb"}),
              tiffOf<quint16>(values,
                              {.tiled = true, .mode = "w8", .compression = COMPRESSION_ADOBE_DEFLATE}),
              tiffOf<qint32>(values, {.compression = COMPRESSION_NONE})}) {
            const Raster raster = rasterOf(bytes);
            QVERIFY(raster.values == values);
            QVERIFY(raster.placement == (Placement{10, 50 - 21 * 20, 30, 20}));
            QVERIFY(!raster.white);
        }
    }

    void geoTiffIsTurnedNorthUp() {
        const Raster raster = rasterOf(tiffOf<float>(numberedCells(), {.scale = {1, -1, 0}}));
        QCOMPARE(raster.values(0, 3), 2003);
        QCOMPARE(raster.placement->south, 50);
    }

    void geoTiffKeysAndMarkersAreObeyed() {
        Grid<double> values = numberedCells();
        values(1, 1) = -9999.9;
        const Raster raster = rasterOf(tiffOf<float>(
            values,
            {.scale = {0.5, 0.5, 0}, .keys = {{1024, 2}, {1025, 2}, {4099, 9002}}, .noData = "-9999.9"}));
        QVERIFY(std::isnan(raster.values(1, 1)));
        QCOMPARE(raster.values(1, 0), 30.48);
        QVERIFY(raster.placement == (Placement{9.75, 39.75, 0.5, 0.5, Placement::Unit::Degree}));
    }

    void damagedOrOversizedTiffIsRefused() {
        const QByteArray intact = tiffOf<float>(numberedCells(), {});
        VERIFY_CONTAINS(refusalOf(intact.left(intact.size() / 2)), "map: The file is damaged");
        VERIFY_CONTAINS(refusalOf(QByteArray(intact).replace(8, 300, QByteArray(300, '\xFF'))), "damaged");
        VERIFY_CONTAINS(refusalOf(tiffOf<quint8>(Grid<double>(1, 4097), {})), "1 × 4097 cells");
    }

    void greyPicturesKeepEveryBit() {
        QImage deep(2, 1, QImage::Format_Grayscale16);
        std::ranges::copy(std::array<quint16, 2>{1, 40'001}, reinterpret_cast<quint16*>(deep.bits()));
        const Grid<double> expected(1, 2, {1, 40'001});
        for (const QByteArray& bytes : {encoded(deep, "png"), tiffOf<quint16>(expected, {.scale = {}}),
                                        QByteArray("P2\n# note\n2 1\n65535\n1 40001"),
                                        QByteArray("P5 2 1 65535\n\x00\x01\x9C\x41", 17)}) {
            QVERIFY(rasterOf(bytes).values == expected);
            QCOMPARE(rasterOf(bytes).white, 65535);
        }
        QImage shallow(1, 2, QImage::Format_ARGB32);
        shallow.setPixel(0, 0, qRgb(51, 51, 51));
        shallow.setPixel(0, 1, qRgba(0, 0, 0, 0));
        QVERIFY(marked(rasterOf(encoded(shallow, "png")).values) == Grid<double>(2, 1, {51, -1}));
        QCOMPARE(rasterOf(encoded(shallow, "png")).white, 255);
    }

    void unsuitablePicturesAreRefused() {
        QImage image(40, 40, QImage::Format_RGB32);
        image.fill(Qt::red);
        VERIFY_CONTAINS(refusalOf(encoded(image, "png")), "has colours");
        image.fill(Qt::gray);
        VERIFY_CONTAINS(refusalOf(encoded(image, "png").chopped(40)), "damaged");
        VERIFY_CONTAINS(refusalOf(encoded(image, "png").insert(33, "\x7F\xFF\xFF\xF0tEXt")), "damaged");
        VERIFY_CONTAINS(refusalOf(encoded(image, "jpeg").chopped(10)), "damaged");
        VERIFY_CONTAINS(refusalOf(encoded(image.scaled(5000, 1), "png")), "1 × 5000 cells");
        VERIFY_CONTAINS(refusalOf("P5\n9 9\n255\nabc"), "damaged");
    }
};

LAVINA_TEST(RasterTest)
#include "RasterTest.moc"
