#include "core/base/Random.h"
#include "core/stats/BlockMean.h"
#include "core/stats/BlockSums.h"
#include "core/stats/Spectrum.h"
#include "tests/support/TestMain.h"

#include <cmath>
#include <complex>
#include <numbers>

using namespace lavina;

class SeriesTest : public QObject {
    Q_OBJECT

    /// Over many series of coins, each made into `repeats` values by `valueOf(coin, the coin before)`.
    static double typicalError(std::size_t replicas, int coins, int repeats, Correlation expected,
                               int (*valueOf)(int, int)) {
        constexpr int trials = 40;
        Random random(5, 0);
        double variance = 0;
        for (int trial = 0; trial < trials; ++trial) {
            std::vector<BlockSeries> series;
            while (series.size() < replicas) {
                BlockMean mean;
                for (int i = 0, before = int(random.below(2)); i < coins; ++i) {
                    const int coin = int(random.below(2));
                    for (int repeat = 0; repeat < repeats; ++repeat)
                        mean.add(valueOf(coin, before));
                    before = coin;
                }
                series.push_back(mean.series());
            }
            variance += std::pow(errorOfSum(series, expected).value(), 2) / trials;
        }
        return std::sqrt(variance / double(replicas));
    }

private slots:
    void errorsSeeThroughCorrelation() {
        QVERIFY(!BlockMean().error());
        for (const std::size_t replicas : {1, 3, 15}) {
            // The naive error would be ten times too small.
            const double repeated =
                typicalError(replicas, 200, 100, {50, 30}, [](int coin, int) { return coin; });
            QVERIFY(std::abs(repeated / (100 * 0.5 * std::sqrt(200)) - 1) < 0.15);
            // Only the first and the last coin reach the sum, and the naive error would be 30 times too
            // large.
            const double repaid = typicalError(replicas, 1000, 1, {1, 0},
                                               [](int coin, int before) { return 1 + coin - before; });
            QVERIFY(std::abs(repaid / std::sqrt(0.5) - 1) < 0.15);
        }
    }

    void theDataOverruleAWrongGuess() {
        const double error = typicalError(1, 5000, 1, {1, 0}, [](int coin, int) { return coin; });
        QVERIFY2(std::abs(error / (0.5 * std::sqrt(5000)) - 1) < 0.25, qPrintable(QString::number(error)));
    }

    void blockSumsEqualABlockMeanAndAreRestored() {
        BlockSums sums;
        BlockMean mean;
        const std::array weights = {1.0, 0.0, 0.0, 10.0};
        for (int i = 0; i < 700; ++i) {
            sums.add(i > 300 ? 3 : 0, i % 7);
            sums.endSteps();
            mean.add(i % 7 * (i > 300 ? 10 : 1));
            QVERIFY(BlockSums::fromState(sums.state(), sums.count()) == sums);
        }
        QCOMPARE(sums.series(weights).blocks, mean.series().blocks);
        sums.forgetBlocks();
        QCOMPARE(sums.series(weights).total, double(mean.sum()));
        QVERIFY(!BlockSums::fromState({1, 2, 3}, 1));
        QVERIFY(!BlockSums::fromState({1, NAN}, 1));
    }

    void theSpectrumEqualsAPlainFourierSum() {
        constexpr std::size_t length = Spectrum::segmentLength;
        constexpr double turn = 2 * std::numbers::pi / length;
        Random random(1, 0);
        Spectrum spectrum;
        std::vector<double> values;
        while (values.size() < length * 3 / 2 + 100)
            spectrum.add(values.emplace_back(random.below(100)));
        QCOMPARE(spectrum.segments(), 2);
        for (const std::size_t k : {1, 2, 37, 1024, 2047}) {
            double power = 0;
            for (const auto first : {values.begin(), values.begin() + length / 2}) {
                const double mean = std::accumulate(first, first + length, 0.0) / length;
                std::complex<double> sum;
                for (int i = 0; i < int(length); ++i)
                    sum += (first[i] - mean) * std::pow(std::sin(turn * i / 2), 2) *
                           std::polar(1.0, turn * i * double(k));
                power += std::norm(sum) / (0.375 * length);
            }
            QVERIFY(std::abs(spectrum.lines()[k - 1].power / power - 1) < 1e-8);
        }
    }

    void aRandomWalkHasTheSlopeMinusTwo() {
        Random random(2, 0);
        Spectrum spectrum;
        QVERIFY(!spectrum.trend(0.005, 0.1));
        for (double position = 0; spectrum.segments() < 100;)
            spectrum.add(position += random.uniform() - 0.5);
        QVERIFY(std::abs(spectrum.trend(0.005, 0.1)->slope + 2) < 0.04);
    }
};

LAVINA_TEST(SeriesTest)
#include "SeriesTest.moc"
