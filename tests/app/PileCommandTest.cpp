#include "tests/support/Scratch.h"
#include "tests/support/TestMain.h"

#include <QImage>

using namespace lavina;

class PileCommandTest : public QObject {
    Q_OBJECT

private slots:
    void printsTheSummary() {
        const auto result = test::Scratch().lavina("pile --grains 1048576");
        QCOMPARE(result.status, 0);
        QCOMPARE(result.summary(),
                 QJsonObject({{"grains", 1048576}, {"side", 747}, {"topplings", 19'146'778'996LL}}));
    }

    void writesTheOccupiedSquare() {
        const test::Scratch scratch;
        QCOMPARE(scratch.lavina("pile --grains 16 --grid pile.csv").status, 0);
        QCOMPARE(scratch.read("pile.csv"), "0,0,1,0,0\n0,2,1,2,0\n1,1,0,1,1\n0,2,1,2,0\n0,0,1,0,0\n");
        QCOMPARE(scratch.lavina("pile --grains 3 --grid -").out, "3\n");
        QCOMPARE(scratch.lavina("pile --grains 6 --grid - --csv-dialect comma").out, "\xEF\xBB\xBF"
                                                                                     "0;1;0\n1;2;1\n0;1;0\n");
    }

    void drawsAColourForEachHeight() {
        const test::Scratch scratch;
        QCOMPARE(scratch.lavina("pile --grains 6 --image pile.png").status, 0);
        const QImage image(scratch.path("pile.png"));
        QVERIFY(image.width() >= 3);
        QCOMPARE(image.height(), image.width());
        const QImage cells = image.scaled(3, 3);
        QCOMPARE(cells.pixel(0, 1), cells.pixel(1, 2));
        QCOMPARE(QSet({cells.pixel(0, 0), cells.pixel(0, 1), cells.pixel(1, 1)}).size(), 3);
    }

    void checksASeedAndIgnoresIt() {
        const test::Scratch scratch;
        QCOMPARE(scratch.lavina("pile --grains 3 --seed 5 --grid -").out, "3\n");
        VERIFY_CONTAINS(scratch.lavina("pile --grains 3 --seed -1").err, "--seed must be");
    }

    void refusesBadCountsAndKeepsTheOldFile() {
        const test::Scratch scratch;
        scratch.write("pile.csv", "old");
        for (const QString option : {"", "--grains 0", "--grains 30000001", "--grains many"}) {
            const auto result = scratch.lavina("pile --grid pile.csv " + option);
            QCOMPARE(result.status, 2);
            VERIFY_CONTAINS(result.err, "--grains");
            QCOMPARE(scratch.read("pile.csv"), "old");
        }
    }
};

LAVINA_TEST(PileCommandTest)
#include "PileCommandTest.moc"
