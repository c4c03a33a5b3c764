#include "core/stats/Histogram.h"
#include "core/base/Random.h"
#include "core/stats/BlockMean.h"
#include "tests/support/TestMain.h"

#include <cmath>

using namespace lavina;

namespace {

/// Spread evenly over twelve decades.
std::vector<std::int64_t> spreadValues(Seed seed, int count) {
    Random random(seed, 0);
    std::vector<std::int64_t> values;
    for (int i = 0; i < count; ++i)
        values.push_back(std::int64_t(std::pow(10.0, 12 * random.uniform())));
    return values;
}

Histogram histogramOfValues(const std::vector<std::int64_t>& values) {
    Histogram histogram(1024);
    for (const std::int64_t value : values)
        histogram.add(value);
    return histogram;
}

} // namespace

class HistogramTest : public QObject {
    Q_OBJECT

private slots:
    void binsArePromisedForEver() {
        Histogram histogram;
        for (int value = 1; value <= 250; ++value)
            histogram.add(value);
        std::vector<std::int64_t> ends;
        for (const auto& bin : histogram.bins()) {
            QCOMPARE(bin.count, bin.high - bin.low + 1);
            ends.push_back(bin.high);
        }
        QCOMPARE(ends, (std::vector<std::int64_t>{1,  2,  3,  4,  5,  6,  8,   10,  13,  16,  20,
                                                  25, 32, 40, 50, 63, 80, 100, 130, 160, 200, 250}));
    }

    void binsHoldTheirValuesWithoutGapsAndDensitiesSumToOne() {
        const auto values = spreadValues(1, 20'000);
        const Histogram histogram = histogramOfValues(values);
        double total = 0;
        std::int64_t next = 1;
        for (const auto& bin : histogram.bins()) {
            QCOMPARE(bin.low, std::exchange(next, bin.high + 1));
            QCOMPARE(bin.count,
                     std::ranges::count_if(values, [&](auto x) { return x >= bin.low && x <= bin.high; }));
            total += bin.density * double(bin.high - bin.low + 1);
        }
        QCOMPARE(total, 1.0);
        QVERIFY(histogram.bytes() < 20'000);
    }

    void theLargestValueLandsInABin() {
        for (std::int64_t power = 10; power <= maxCountedValue / 10; power *= 10) {
            for (const std::int64_t value : {power - 1, power, power + 1, 10 * power}) {
                const auto bins = histogramOfValues({value}).bins();
                QVERIFY(bins.size() == 1 && bins[0].low <= value && value <= bins[0].high);
            }
        }
    }

    void talliesKeepTheLogarithmsAndTheMark() {
        const auto values = spreadValues(2, 20'000);
        const Histogram histogram = histogramOfValues(values);
        for (const Tally& tally : histogram.tallies()) {
            double logs = 0;
            for (const std::int64_t value : values)
                logs += value >= tally.low && value <= tally.high ? std::log(double(value)) : 0;
            QVERIFY(std::abs(logs / double(tally.count) - tally.meanLog) < 3e-9);
            QCOMPARE(histogram.slotLow(tally.high), tally.low);
            QCOMPARE(histogram.slotHigh(tally.low), tally.high);
        }
        QCOMPARE(histogram.slotHigh(1001), 1024);
        QCOMPARE(histogram.slotLow(1100), 1025);
    }

    void mergingEqualsAdding() {
        const auto values = spreadValues(3, 2000);
        Histogram merged;
        merged.merge(histogramOfValues({values.begin(), values.begin() + 5}));
        merged.merge(histogramOfValues({values.begin() + 5, values.end()}));
        QVERIFY(merged == histogramOfValues(values));
    }

    void statesAreRestoredAndChecked() {
        const Histogram histogram = histogramOfValues(spreadValues(4, 5000));
        QVERIFY(Histogram::fromState(histogram.state()) == histogram);
        QVERIFY(Histogram::fromState(Histogram().state()) == Histogram());
        QVERIFY(!Histogram::fromState({}));
        for (const std::size_t index : {0, 2, 3, 4, 5}) {
            auto state = histogram.state();
            state[index] = std::int64_t(1) << 58;
            QVERIFY(!Histogram::fromState(state));
        }
        BlockMean mean;
        for (int i = 0; i < 300; ++i) {
            QVERIFY(BlockMean::fromState(mean.state()) == mean);
            mean.add(i % 7);
        }
        QVERIFY(!BlockMean::fromState({2, 5, 3, 3}));
        QVERIFY(!BlockMean::fromState({1000, 5}));
    }

    void decadesHoldTheirValues() {
        std::vector<std::int64_t> values = spreadValues(5, 3000);
        values.insert(values.end(),
                      {9, 10, 99, 100, 999, 1000, 1000, 1001, 10'000, 20'000, 1'000'000'000'000});
        const Histogram histogram = histogramOfValues(values);
        Histogram restored = *Histogram::fromState(histogram.state());
        QCOMPARE(histogram.decades()[3].low, 1000);
        QCOMPARE(restored.decades()[3].low, 1001);
        for (const Histogram& each : {histogram, restored}) {
            QCOMPARE(each.decades().back().high >= histogram.largest(), true);
            for (const Tally& decade : each.decades())
                QCOMPARE(decade.count, std::ranges::count_if(values, [&](auto x) {
                             return x >= decade.low && x <= decade.high;
                         }));
        }
        QVERIFY(!restored.setPowersOfTen({5000}));
        QVERIFY(restored.setPowersOfTen(*histogram.powersOfTen()));
        QCOMPARE(restored.decades()[3].count, histogram.decades()[3].count);
    }
};

LAVINA_TEST(HistogramTest)
#include "HistogramTest.moc"
