#include "ui/render/Relief.h"
#include "core/base/Random.h"
#include "tests/support/TestMain.h"

#include <QtMath>

#include <set>

using namespace lavina;

class ReliefTest : public QObject {
    Q_OBJECT

    static constexpr QRgb table = 0xff010203;

    /// Every cell has a colour of its own.
    static GridDrawing numbered(QSize cells, Tiles tiles = Tiles::Rectangles) {
        GridDrawing drawing{QImage(cells, QImage::Format_RGB32), tiles};
        for (int row = 0; row < cells.height(); ++row) {
            for (int col = 0; col < cells.width(); ++col)
                drawing.cells.setPixel(col, row, qRgb(row, col, 200));
        }
        return drawing;
    }

private slots:
    void fromAboveItIsTheFlatPicture() {
        const GridDrawing drawing = numbered({4, 3}); // its diagonal is 5
        const Relief relief(drawing, {[](Cell cell) { return float(cell.row + cell.col); }, 5});
        const QImage picture = relief.picture({0, 90}, {500, 500}, table);
        for (int row = 0; row < 3; ++row) {
            for (int col = 0; col < 4; ++col)
                QCOMPARE(picture.pixel(250 + int(98 * (col - 1.5)), 250 + 98 * (row - 1)),
                         qRgb(row, col, 200));
        }
        QCOMPARE(picture.pixel(250, 90), table);
    }

    // The reference walks along each line of sight in tiny steps, until it is inside a column.
    void eachPixelShowsTheNearestColumn() {
        constexpr double top = 3;
        constexpr double diagonal = 10;
        constexpr double plinth = 0.15;
        constexpr QSize size(300, 240);
        Random random(16, 0);
        Grid<float> heights(6, 8);
        std::ranges::generate(heights, [&] { return random.below(6) == 0 ? NAN : float(random.below(4)); });
        const Relief relief(numbered({8, 6}), {[&](Cell cell) { return heights[cell]; }, top});

        int hits = 0;
        int wrong = 0;
        for (int trial = 0; trial < 2000; ++trial) {
            const Camera camera{double(random.below(24)) * 15, 10.0 + random.below(80)};
            const QPoint pixel(int(random.below(300)), int(random.below(240)));
            const double turn = qDegreesToRadians(camera.turn);
            const double tilt = qDegreesToRadians(camera.tilt);
            const double scale =
                0.98 * std::min(size.width() / diagonal, size.height() / (diagonal * std::sin(tilt) +
                                                                          (top + plinth) * std::cos(tilt)));
            const double right = (pixel.x() + 0.5 - size.width() / 2.0) / scale;
            const double up = (size.height() / 2.0 - pixel.y() - 0.5) / scale;
            std::optional<Cell> seen;
            for (double depth = -8; depth < 8 && !seen; depth += 0.002) {
                const double back = depth * std::cos(tilt) + up * std::sin(tilt);
                const double z = (top - plinth) / 2 - depth * std::sin(tilt) + up * std::cos(tilt);
                const Cell cell{int(std::floor(3 - right * std::sin(turn) - back * std::cos(turn))),
                                int(std::floor(4 + right * std::cos(turn) - back * std::sin(turn)))};
                if (heights.contains(cell) && z <= heights[cell] && z >= -plinth)
                    seen = cell;
            }
            hits += seen.has_value();
            wrong += relief.cellAt(camera, size, pixel) != seen;
        }
        QVERIFY(hits > 500);
        QVERIFY2(wrong <= 10, qPrintable(QString::number(wrong))); // lines that graze an edge
    }

    void slantedTilesAllShow() {
        for (const Tiles tiles : {Tiles::Hexagons, Tiles::Triangles}) {
            const Relief relief(numbered({7, 5}, tiles), {[](Cell) { return 1.0F; }});
            const QImage picture = relief.picture({}, {300, 300}, table);
            std::set<QRgb> tops;
            for (int y = 0; y < 300; ++y) {
                for (int x = 0; x < 300; ++x) {
                    if (qBlue(picture.pixel(x, y)) == 200)
                        tops.insert(picture.pixel(x, y));
                }
            }
            QCOMPARE(tops.size(), 35U);
        }
    }

    void aLargeGridIsSampled() {
        int asked = 0;
        GridDrawing drawing{QImage(4096, 4096, QImage::Format_Indexed8)};
        drawing.cells.setColorTable({qRgb(1, 1, 1)});
        drawing.cells.fill(0);
        const Relief relief(drawing, {[&asked](Cell) { return float(++asked > 0); }});
        QCOMPARE(asked, 512 * 512);
        const Cell middle = relief.cellAt({0, 90}, {401, 401}, {200, 200}).value();
        QVERIFY(std::abs(middle.row - 2048) <= 8 && std::abs(middle.col - 2048) <= 8);
    }
};

LAVINA_TEST(ReliefTest)
#include "ReliefTest.moc"
