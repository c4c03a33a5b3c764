#include "core/base/Slicer.h"
#include "core/io/Output.h"
#include "core/io/PngChunks.h"
#include "core/io/PngWriter.h"
#include "core/io/raster/PngBands.h"
#include "tests/support/TestMain.h"

#include <QBuffer>
#include <QColorSpace>
#include <QRandomGenerator>

using namespace lavina;

/// Qt's own reader and writer give the answers.
class PngTest : public QObject {
    Q_OBJECT

    /// Noise, slopes, and rows that repeat, so that a writer has a use for every filter.
    static QImage variedPicture(QImage::Format format) {
        QRandomGenerator random(1);
        QImage image(1201, 950, QImage::Format_ARGB32);
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const int slope = (x * y / 97 + random.bounded(3)) % 256;
                const QRgb kinds[] = {random.generate(), qRgba(slope, x % 256, y % 256, 200), QRgb(x) << 20};
                image.setPixel(x, y, kinds[y / 20 % 3]);
            }
        }
        return image.convertToFormat(format);
    }

    static QByteArray encodedByQt(const QImage& image) {
        QBuffer buffer;
        image.save(&buffer, "png");
        return buffer.data();
    }

    static std::vector<QImage> bandsOf(QByteArray bytes, int rows) {
        QBuffer buffer(&bytes);
        buffer.open(QIODevice::ReadOnly);
        PngBands reader(buffer);
        std::vector<QImage> bands;
        do {
            bands.push_back(reader.next());
            rows -= bands.back().height();
        } while (rows > 0 && !bands.back().isNull());
        return bands;
    }

    static QByteArray greyPng(int width, int height, char interlace, const QByteArray& rows) {
        const QByteArray header = png::number(width) + png::number(height) + QByteArray("\x08\0\0\0", 4);
        return png::signature + png::chunk("IHDR", header + interlace) +
               png::chunk("IDAT", qCompress(rows).mid(4)) + png::chunk("IEND", {});
    }

private slots:
    void aPictureIsWrittenInSlices() {
        for (const auto format : {QImage::Format_RGB32, QImage::Format_ARGB32}) {
            const QImage image = variedPicture(format);
            Output output;
            Slicer slicer([&](Progress& progress) { return writePng(output, image, progress); });
            int slices = 1;
            while (!slicer.advance(Deadline(Clock::duration::zero())))
                ++slices;
            QVERIFY(slices >= image.height());
            QCOMPARE(QImage::fromData(QByteArray::fromStdString(output.bytes())), image);
        }
    }

    void aPictureIsReadInBands() {
        for (const auto format : {QImage::Format_Mono, QImage::Format_Indexed8, QImage::Format_Grayscale8,
                                  QImage::Format_Grayscale16, QImage::Format_RGB32, QImage::Format_RGBA64}) {
            const QByteArray bytes = encodedByQt(variedPicture(format));
            const QImage whole = QImage::fromData(bytes);
            const auto bands = bandsOf(bytes, whole.height());
            QVERIFY(bands.size() > 1);
            int top = 0;
            for (const QImage& band : bands) {
                QImage expected = whole.copy(0, top, whole.width(), band.height());
                expected.setColorSpace(band.colorSpace());
                QVERIFY(!band.isNull());
                QCOMPARE(band, expected);
                top += band.height();
            }
            QCOMPARE(top, whole.height());
        }
    }

    void everyFilterIsUndone() {
        QByteArray rows;
        for (const char filter : {png::paeth, png::none, png::left, png::up, png::average, png::paeth})
            rows += filter + QByteArray("\x05\xF0\x33\x80");
        const QByteArray bytes = greyPng(4, 6, 0, rows);
        QVERIFY(!QImage::fromData(bytes).isNull());
        QCOMPARE(bandsOf(bytes, 6).back(), QImage::fromData(bytes));
    }

    void anInterlacedPictureIsOneBand() {
        const auto bands = bandsOf(greyPng(2, 2, 1, QByteArray("\0\x01\0\x02\0\x03\x04", 7)), 2);
        QCOMPARE(std::ssize(bands), 1);
        QCOMPARE(qGray(bands[0].pixel(1, 0)), 2);
        QCOMPARE(qGray(bands[0].pixel(1, 1)), 4);
    }

    void damageIsNoticed() {
        const QByteArray row("\0ab", 3);
        QVERIFY(!bandsOf(greyPng(2, 1, 0, row), 1).back().isNull());
        QVERIFY(bandsOf(greyPng(2, 2, 0, row), 2).back().isNull());
        QVERIFY(bandsOf(greyPng(2, 1, 0, "\x05xy"), 1).back().isNull());
        const QByteArray whole = greyPng(2, 1, 0, row);
        for (qsizetype at = whole.indexOf("IDAT"); at < whole.size() - 12; ++at) {
            QByteArray altered = whole;
            altered[at] = char(altered[at] ^ 1);
            QVERIFY(bandsOf(altered, 1).back().isNull());
        }
    }
};

LAVINA_TEST(PngTest)
#include "PngTest.moc"
