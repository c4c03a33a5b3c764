#include "core/stats/Bootstrap.h"
#include "tests/support/TestMain.h"

#include <cmath>

using namespace lavina;

class SampleTest : public QObject {
    Q_OBJECT

    Progress m_progress;

    static Sample drawn(int count, Seed seed, const std::function<double(Random&)>& draw) {
        Random random(seed, 0);
        std::unordered_map<double, std::int64_t> occurrences;
        for (int i = 0; i < count; ++i)
            ++occurrences[draw(random)];
        return Sample::of(occurrences);
    }
    static double pareto(Random& random, double exponent) {
        return std::pow(1 - random.uniform(), -1 / (exponent - 1));
    }
    SampleFit fitted(const Sample& sample, Bounds bounds = {}) {
        return fitSample(sample, bounds, m_progress).get().value();
    }

private slots:
    void anUnboundedRealFitIsHillsEstimate() {
        const Sample sample = drawn(500, 1, [](Random& random) { return 0.3 * pareto(random, 2.2); });
        double logs = 0;
        for (const auto& [value, count] : sample.values)
            logs += std::log(value / 0.3);
        const SampleFit fit = fitted(sample, {0.3});
        QVERIFY(sample.continuous);
        QCOMPARE(fit.exponent, 1 + 500 / logs);
        QCOMPARE(fit.error, (fit.exponent - 1) / std::sqrt(500));
        double largest = 0;
        for (std::size_t i = 0; i < 500; ++i) {
            const double below = 1 - std::pow(sample.values[i].value / 0.3, 1 - fit.exponent);
            largest = std::max({largest, below - double(i) / 500, double(i + 1) / 500 - below});
        }
        QCOMPARE(fit.ks, largest);
    }

    void boundedRealLawsAreRecoveredWithinTheirErrors() {
        for (const double exponent : {-1.0, 0.5, 1.0, 2.5}) {
            const auto draw = [exponent](Random& random) {
                const double share = random.uniform();
                return exponent == 1
                           ? std::pow(50, share)
                           : std::pow(1 + share * (std::pow(50, 1 - exponent) - 1), 1 / (1 - exponent));
            };
            double squares = 0;
            for (Seed seed = 0; seed < 100; ++seed) {
                const SampleFit fit = fitted(drawn(400, seed, draw), {1, 50});
                squares += std::pow((fit.exponent - exponent) / fit.error, 2);
                QVERIFY(fit.ks < 0.1);
            }
            QVERIFY(std::abs(std::sqrt(squares / 100) - 1) < 0.2);
        }
    }

    void theBootstrapMeetsThePlainErrorAtAFixedBound() {
        const Sample few = drawn(2000, 1, [](Random& random) { return pareto(random, 2.5); });
        const Sample many = Sample::of({{1, 8'000'000'000'000}, {2, 1'000'000'000'000}});
        for (const auto& [sample, bounds] : {std::pair(few, Bounds{1}), {many, {1, 2}}}) {
            const double scatter = bootstrapError(sample, bounds, {300, 1}, m_progress).get().value();
            QVERIFY(std::abs(scatter / fitted(sample, bounds).error - 1) < 0.15);
        }
    }

    void aTrueLawHasEvenlySpreadChancesAndAFalseOneNone() {
        const auto real = [](Random& random) { return pareto(random, 2); };
        const auto whole = [](Random& random) { // 1/x² by rejection
            for (;;) {
                const double x = std::floor(pareto(random, 2));
                if (random.uniform() < (x + 1) / (2 * x))
                    return x;
            }
        };
        const auto chanceOf = [this](const Sample& sample) {
            return goodnessOfFit(sample, {1}, fitted(sample, {1}), {40, 7}, m_progress).get().value();
        };
        for (const auto& draw : std::array<std::function<double(Random&)>, 2>{real, whole}) {
            double mean = 0;
            for (Seed seed = 0; seed < 60; ++seed)
                mean += chanceOf(drawn(300, seed, draw)) / 60;
            QVERIFY2(std::abs(mean - 0.5) < 0.15, qPrintable(QString::number(mean)));
        }
        QCOMPARE(
            chanceOf(drawn(300, 1, [](Random& random) { return 1 - 3 * std::log(1 - random.uniform()); })),
            0);
    }

    void aCutOffIsNoticed() {
        const auto draw = [](Random& random) {
            for (;;) {
                const double x = std::floor(pareto(random, 1.1));
                if (random.uniform() < std::exp(-x / 2000))
                    return x;
            }
        };
        for (Seed seed = 0; seed < 10; ++seed) {
            const Sample sample = drawn(20'000, seed, draw);
            QVERIFY(isBentByCutOff(sample, fitted(sample)));
            QVERIFY(isBentByCutOff(sample, fitted(sample, {10})));
            QVERIFY(!isBentByCutOff(sample, fitted(sample, {10, 500})));
        }
    }

    void aCleanTailIsNoCutOff() {
        int notices = 0;
        for (Seed seed = 0; seed < 240; ++seed) {
            const double exponent = 2 + 0.5 * (seed % 4);
            const auto draw = [&](Random& random) {
                const double body =
                    seed % 3 == 0 ? 100 * random.uniform() : -30 * std::log(1 - 0.96 * random.uniform());
                const double x =
                    seed % 3 == 2 || random.uniform() < 0.15 ? 100 * pareto(random, exponent) : body;
                return seed % 5 == 0 ? x + 0.01 : std::ceil(x + 0.01);
            };
            const Sample sample = drawn(1500, seed, draw);
            notices += isBentByCutOff(sample, fitted(sample));
        }
        QVERIFY2(notices <= 2, qPrintable(QString::number(notices)));
    }
};

LAVINA_TEST(SampleTest)
#include "SampleTest.moc"
