#include "core/sandpile/rules/btw/BitPile.h"
#include "core/base/VectorTargets.h"
#include "core/sandpile/medium/Trace.h"
#include "core/sandpile/rules/btw/StartStates.h"
#include "tests/support/NaiveSandpile.h"
#include "tests/support/Piles.h"
#include "tests/support/TestMain.h"

#include <hwy/targets.h>
#include <rapidcheck.h>

#include <numeric>
#include <sstream>

using namespace lavina;
using namespace lavina::sandpile;

namespace {

enum class Fill { Empty, Full, Critical, Uneven };

/// One run of flakes to hold against the reference.
struct LatticeTrial {
    int rows;
    int cols;
    int criticalHeight;
    Fill fill;
    int drops;
    Seed seed;
    bool warmingUp = fill != Fill::Critical;
};

Heights trialHeights(const LatticeTrial& trial, Random& random) {
    Progress progress;
    if (trial.fill == Fill::Empty || trial.fill == Fill::Full)
        return {trial.rows, trial.cols,
                std::uint8_t(trial.fill == Fill::Full ? trial.criticalHeight - 1 : 0)};
    Heights heights = criticalHeights(trial.rows, trial.cols, trial.criticalHeight, random, progress).get();
    if (trial.fill == Fill::Critical)
        return heights;
    for (std::uint8_t& height : heights) { // high enough for large avalanches, with holes of every depth
        const std::uint32_t draw = random.below(32);
        if (draw <= 8)
            height = std::uint8_t(draw == 0 ? random.below(trial.criticalHeight) : trial.criticalHeight - 1);
    }
    return heights;
}

/// What first differs from the reference, or nothing. Some drops pause, and go on in a copy.
std::string firstDifference(const LatticeTrial& trial) {
    Random random(trial.seed, 0);
    const Heights start = trialHeights(trial, random);
    BitPile lattice(start, trial.criticalHeight, trial.warmingUp);
    test::NaiveSandpile naive(start, trial.criticalHeight);
    for (int drop = 0; drop < trial.drops; ++drop) {
        const auto at = [&](const char* what) {
            return std::string(what) + " in drop " + std::to_string(drop);
        };
        const Cell cell{int(random.below(trial.rows)), int(random.below(trial.cols))};
        lattice.add(cell);
        while (!lattice.relax(1 + random.below(1U << random.below(16))))
            if (random.below(4) == 0)
                lattice = BitPile(lattice);
        if (lattice.avalanche() != naive.drop(cell))
            return at("avalanche");
        if (!lattice.stable() || lattice.heights() != naive.heights())
            return at("heights");
        if (lattice.untoppled() != (trial.warmingUp ? naive.untoppled() : 0))
            return at("untoppled count");
        if (trial.warmingUp && lattice.toppled() != naive.toppled())
            return at("toppled cells");
        if (random.below(50) == 0)
            lattice = BitPile(lattice.heights(), trial.criticalHeight, lattice.toppled());
    }
    return {};
}

Avalanche dropOn(BitPile& lattice, Cell cell) {
    lattice.add(cell);
    while (!lattice.relax(1'000'000)) {
    }
    return lattice.avalanche();
}

Avalanche dropAtRandom(BitPile& lattice, Random& random) {
    return dropOn(lattice, {int(random.below(lattice.rows())), int(random.below(lattice.cols()))});
}

BitPile criticalLattice(int rows, int cols, Random& random) {
    Progress progress;
    return {criticalHeights(rows, cols, 4, random, progress).get(), 4, false};
}

/// Adds a test row for each instruction set that this processor has.
void addInstructionSets() {
    QTest::addColumn<qint64>("target");
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets())
        QTest::newRow(hwy::TargetName(target)) << qint64(target);
}

} // namespace

class BitPileTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void countsTheSmallestFullPileByHand() {
        BitPile lattice(Heights(3, 3, 3), 4, true);
        QCOMPARE(dropOn(lattice, {1, 1}), (Avalanche{.size = 10, .area = 9, .duration = 3, .lost = 12}));
        QCOMPARE(lattice.heights(), Heights(3, 3, {1, 3, 1, 3, 0, 3, 1, 3, 1}));
        QCOMPARE(lattice.untoppled(), 0);
    }

    void equalsTheReferenceForEveryCriticalHeightAndStart() {
        for (int critical = minCriticalHeight; critical <= maxCriticalHeight; ++critical)
            for (const Fill fill : {Fill::Empty, Fill::Full, Fill::Critical, Fill::Uneven})
                for (const auto& [rows, cols] : {std::pair{3, 3}, {8, 8}, {4, 35}, {19, 5}}) {
                    const int drops = 200 + (fill == Fill::Empty ? rows * cols * critical : 0);
                    QCOMPARE(firstDifference({rows, cols, critical, fill, drops, Seed(critical)}), "");
                }
    }

    void survivesAFalseClaimThatWarmUpIsOver() {
        for (const Fill fill : {Fill::Empty, Fill::Uneven})
            for (const int critical : {4, 7, 12})
                QCOMPARE(firstDifference({6, 33, critical, fill, 2500, 1, false}), "");
    }

    void equalsTheReferenceOnAwkwardSizes_data() { addInstructionSets(); }
    void equalsTheReferenceOnAwkwardSizes() {
        QFETCH(qint64, target);
        hwy::SetSupportedTargetsForTest(target);
        const auto side = rc::gen::element(3, 14, 15, 30, 31, 32, 62, 63, 64, 65, 126, 127, 128, 129, 260);
        const auto property = [&] {
            const auto [rows, cols] = *rc::gen::weightedOneOf<std::pair<int, int>>(
                {{8, rc::gen::pair(side, side)},
                 {1, rc::gen::element(std::pair(3, 4096), std::pair(4096, 3))}});
            const int critical =
                *rc::gen::resize(100, rc::gen::inRange(minCriticalHeight, maxCriticalHeight + 1));
            const Fill fill = *rc::gen::element(Fill::Critical, Fill::Uneven, Fill::Full);
            RC_ASSERT(firstDifference({rows, cols, critical, fill, 12, *rc::gen::arbitrary<Seed>()}) == "");
        };
        const auto result = rc::detail::checkTestable(
            property, rc::detail::TestMetadata(),
            rc::detail::TestParams{.seed = std::uint64_t(target), .maxSuccess = 50});
        std::ostringstream report;
        rc::detail::printResultMessage(result, report);
        QVERIFY2(result.is<rc::detail::SuccessResult>(), report.str().c_str());
    }

    // These are too large for the reference. They have up to 64 tiles, or blocks of them that meet in every
    // way.
    void equalsTheTraceAfterEveryStep_data() { addInstructionSets(); }
    void equalsTheTraceAfterEveryStep() {
        QFETCH(qint64, target);
        hwy::SetSupportedTargetsForTest(target);
        Random random(5, 0);
        for (const auto& [rows, cols] : {std::pair{100, 100}, {2040, 20}, {20, 2040}, {290, 300}}) {
            BitPile lattice(Heights(rows, cols, 5), 6, true);
            for (int drop = 0; drop < 3; ++drop) {
                const Cell cell{int(random.below(rows)), int(random.below(cols))};
                Trace trace = test::classicTrace(lattice.heights(), 6, cell);
                lattice.add(cell);
                for (; !trace.finished(); trace.step()) {
                    QVERIFY(!lattice.stable());
                    if (trace.avalanche().duration % 37 < 2)
                        QCOMPARE(lattice.heights(), trace.heights());
                    lattice.relax(1);
                    QCOMPARE(lattice.avalanche().size, trace.avalanche().size + std::ssize(trace.front()));
                }
                QCOMPARE(lattice.avalanche(), trace.avalanche());
                QCOMPARE(lattice.heights(), trace.heights());
            }
        }
    }

    void equalsTheReferenceOnThinGrids_data() { addInstructionSets(); }
    void equalsTheReferenceOnThinGrids() {
        QFETCH(qint64, target);
        hwy::SetSupportedTargetsForTest(target);
        for (const int rows : {3, 4, 5}) {
            for (const int cols : {3, 30, 31, 32, 47, 70, 200}) {
                for (const Fill fill : {Fill::Critical, Fill::Full})
                    QCOMPARE(firstDifference({rows, cols, 4, fill, 600, Seed(cols), false}), "");
            }
        }
    }

    void countsHowOftenTheOriginTopples() {
        Random random(3, 0);
        for (const auto& [rows, cols] : {std::pair{3, 70}, {4, 70}, {20, 40}}) {
            BitPile lattice = criticalLattice(rows, cols, random);
            std::int64_t most = 0;
            for (int drop = 0; drop < 300; ++drop) {
                const Cell cell{int(random.below(rows)), int(random.below(cols))};
                std::int64_t waves = 0;
                for (Trace trace = test::classicTrace(lattice.heights(), 4, cell); !trace.finished();
                     trace.step())
                    waves += std::ranges::count(trace.front(), cell);
                dropOn(lattice, cell);
                QCOMPARE(lattice.waves(), waves);
                most = std::max(most, waves);
            }
            QVERIFY(most >= 2);
        }
    }

    void relaxStopsSoonAfterItsBudget() {
        BitPile lattice(Heights(300, 300, 3), 4, false);
        lattice.add({150, 150});
        QVERIFY(!lattice.relax(100'000));
        QVERIFY(lattice.avalanche().size >= 100'000 && lattice.avalanche().size < 110'000);
    }

    void meetsDharsMeanSize() {
        const struct {
            int rows, cols;
            double mean;
        } exact[] = {{3, 3, 0.819444}, {10, 10, 5.010091}, {20, 50, 29.046149}, {100, 100, 365.595995}};
        for (const auto& [rows, cols, mean] : exact) {
            constexpr int drops = 200'000;
            Random random(1, 0);
            BitPile lattice = criticalLattice(rows, cols, random);
            const Heights start = lattice.heights();
            std::int64_t size = 0;
            std::int64_t mass = std::accumulate(start.begin(), start.end(), drops);
            for (int drop = 0; drop < drops; ++drop) {
                const Avalanche avalanche = dropAtRandom(lattice, random);
                size += avalanche.size;
                mass -= avalanche.lost;
            }
            const Heights end = lattice.heights();
            QCOMPARE(std::accumulate(end.begin(), end.end(), std::int64_t(0)), mass);
            QCOMPARE_LT(std::abs(double(size) / drops / mean - 1), 0.006);
        }
    }

    void warmUpEndsOnARecurrentStateAndFreesItsMemory() {
        Random random(2, 0);
        BitPile lattice(Heights(40, 70), 9, true);
        const std::size_t bytes = lattice.bytes();
        while (lattice.untoppled() > 0)
            dropAtRandom(lattice, random);
        QVERIFY(isRecurrent(lattice.heights(), 9));
        QCOMPARE_LT(lattice.bytes(), bytes);
    }
};

LAVINA_TEST(BitPileTest)
#include "BitPileTest.moc"
