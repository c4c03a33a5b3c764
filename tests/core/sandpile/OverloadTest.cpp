#include "core/sandpile/rules/btw/Overload.h"
#include "core/base/Random.h"
#include "core/sandpile/rules/btw/Waves.h"
#include "tests/support/NaiveSandpile.h"
#include "tests/support/TestMain.h"

#include <numeric>

using namespace lavina;
using namespace lavina::sandpile;

namespace {

/// Topples every cell as often as it can, again and again. Returns how often each did, within a frame.
Grid<std::int64_t> sweepUntilStable(Grid<std::int64_t>& heights, int criticalHeight) {
    Grid<std::int64_t> odometer(heights.rows() + 2, heights.cols() + 2);
    for (bool toppled = true; std::exchange(toppled, false);) {
        for (int row = 0; row < heights.rows(); ++row) {
            for (int col = 0; col < heights.cols(); ++col) {
                if (heights(row, col) < criticalHeight)
                    continue;
                const std::int64_t times = (heights(row, col) - criticalHeight) / 4 + 1;
                heights(row, col) -= 4 * times;
                odometer(row + 1, col + 1) += times;
                toppled = true;
                for (const Cell to : {Cell{row - 1, col}, {row + 1, col}, {row, col - 1}, {row, col + 1}}) {
                    if (heights.contains(to))
                        heights[to] += times;
                }
            }
        }
    }
    return odometer;
}

} // namespace

class OverloadTest : public QObject {
    Q_OBJECT

private slots:
    void relaxedEqualsTheReference() {
        Random random(4, 0);
        Progress progress;
        for (int critical = minCriticalHeight; critical <= maxCriticalHeight; ++critical) {
            Grid<std::int32_t> heights(3 + int(random.below(20)), 3 + int(random.below(20)));
            for (std::int32_t& height : heights)
                height = std::int32_t(random.below(random.below(20) == 0 ? 300 : critical));
            test::NaiveSandpile naive(heights, critical);
            naive.relax();
            QCOMPARE(relaxed(heights, critical, progress).get(), naive.heights());
            QCOMPARE(relaxed(Grid<std::int32_t>(naive.heights()), critical, progress).get(), naive.heights());
        }
    }

    // Toppling is Abelian, so half the flakes may be relaxed first and then doubled.
    void relaxedTakesTheLargestLoad() {
        Progress progress;
        Grid<std::int32_t> halves(relaxed({20, 31, maxLoadedHeight / 2}, 4, progress).get());
        for (std::int32_t& height : halves)
            height *= 2;
        QCOMPARE(relaxed({20, 31, maxLoadedHeight}, 4, progress).get(), relaxed(halves, 4, progress).get());
    }

    // Each of these is too heavy for the sweeps that come first.
    void aHeavyLoadEqualsTheReference_data() {
        QTest::addColumn<int>("rows");
        QTest::addColumn<int>("cols");
        QTest::addColumn<int>("critical");
        QTest::addColumn<int>("ground");
        QTest::addColumn<int>("noise");
        QTest::addColumn<int>("patch");
        QTest::newRow("sixes and nines") << 96 << 96 << 4 << 6 << 1 << 9;
        QTest::newRow("noise on an oblong") << 61 << 110 << 5 << 0 << 15 << 0;
        QTest::newRow("a heap on bare ground") << 101 << 90 << 4 << 0 << 1 << 1200;
        QTest::newRow("a patch on a full pile") << 90 << 83 << 12 << 11 << 1 << 63;
        QTest::newRow("the largest loads") << 37 << 40 << 12 << 0 << maxLoadedHeight << maxLoadedHeight;
    }
    void aHeavyLoadEqualsTheReference() {
        QFETCH(int, rows);
        QFETCH(int, cols);
        QFETCH(int, critical);
        QFETCH(int, ground);
        QFETCH(int, noise);
        QFETCH(int, patch);
        Random random(6, 0);
        Grid<std::int32_t> load(rows, cols);
        for (std::int32_t& height : load)
            height = ground + std::int32_t(random.below(noise));
        for (int row = rows / 3; row < rows / 3 + 3; ++row)
            std::fill_n(&load(row, cols / 4), 5, patch);
        Grid<std::int64_t> expected(load);
        const Grid<std::int64_t> odometer = sweepUntilStable(expected, critical);
        Progress progress;
        std::int64_t topplings = 0;
        QCOMPARE(relaxed(load, critical, progress, &topplings).get(), Heights(expected));
        QCOMPARE(topplings, std::accumulate(odometer.begin(), odometer.end(), std::int64_t(0)));
    }

    void anyGuessIsCorrected() {
        Random random(7, 0);
        Progress progress;
        for (int trial = 0; trial < 200; ++trial) {
            const int critical = minCriticalHeight + int(random.below(9));
            Heights load(1 + int(random.below(14)), 1 + int(random.below(14)));
            const std::uint32_t heaviest = 1 + random.below(30);
            const std::uint32_t wildest = 1U << random.below(12);
            FramedOdometer guess(load.rows() + 2, load.cols() + 2);
            for (int row = 0; row < load.rows(); ++row) {
                for (int col = 0; col < load.cols(); ++col) {
                    load(row, col) = std::uint8_t(random.below(heaviest));
                    guess(row + 1, col + 1) = int(random.below(wildest));
                }
            }
            correctOdometer(load, critical, guess, progress).get();
            Grid<std::int64_t> heights(load);
            QVERIFY(guess == FramedOdometer(sweepUntilStable(heights, critical)));
        }
    }

    void canBeCancelled() {
        Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, relaxed({1000, 1000, maxLoadedHeight}, 4, progress).get());
    }
};

LAVINA_TEST(OverloadTest)
#include "OverloadTest.moc"
