#include "core/sandpile/medium/Trace.h"
#include "core/sandpile/rules/btw/StartStates.h"
#include "tests/support/NaiveSandpile.h"
#include "tests/support/Piles.h"
#include "tests/support/TestMain.h"

using namespace lavina;
using namespace lavina::sandpile;

class TraceTest : public QObject {
    Q_OBJECT

private slots:
    void equalsTheReference() {
        Random random(1, 0);
        Progress progress;
        for (int critical = minCriticalHeight; critical <= maxCriticalHeight; ++critical) {
            const int rows = 3 + int(random.below(20));
            const int cols = 3 + int(random.below(20));
            test::NaiveSandpile naive(criticalHeights(rows, cols, critical, random, progress).get(),
                                      critical);
            for (int drop = 0; drop < 300; ++drop) {
                const Cell cell{int(random.below(rows)), int(random.below(cols))};
                Trace trace = test::classicTrace(naive.heights(), critical, cell);
                while (!trace.finished()) {
                    QCOMPARE(std::ssize(trace.front()),
                             std::ranges::count_if(trace.heights(),
                                                   [&](int height) { return height >= critical; }));
                    for (const Cell unstable : trace.front())
                        QVERIFY(trace.heights()[unstable] >= critical);
                    trace.step();
                }
                trace.step();
                QCOMPARE(trace.avalanche(), naive.drop(cell));
                QCOMPARE(trace.heights(), naive.heights());
                QCOMPARE(Grid<int>(trace.topplings()), naive.topplings());
            }
        }
    }

    void boxHoldsTheTouchedCellsAndStaysOnTheGrid() {
        Heights heights(5, 9);
        heights(0, 4) = heights(0, 5) = 3;
        Trace trace = test::classicTrace(heights, 4, {0, 4});
        QCOMPARE(trace.topLeft(), (Cell{0, 4}));
        QCOMPARE(trace.bottomRight(), (Cell{0, 4}));
        trace.step();
        QCOMPARE(trace.bottomRight(), (Cell{1, 5}));
        trace.step();
        QVERIFY(trace.finished());
        QCOMPARE(trace.topLeft(), (Cell{0, 3}));
        QCOMPARE(trace.bottomRight(), (Cell{1, 6}));
    }
};

LAVINA_TEST(TraceTest)
#include "TraceTest.moc"
