#include "core/sandpile/rules/btw/StartStates.h"
#include "tests/support/NaiveSandpile.h"
#include "tests/support/TestMain.h"

using namespace lavina;
using namespace lavina::sandpile;

class StartStatesTest : public QObject {
    Q_OBJECT

private slots:
    void burningTestFindsThePublishedNumberOfStates() {
        int recurrent = 0;
        Heights heights(3, 3);
        for (int code = 0; code < 1 << 18; ++code) {
            for (int i = 0; i < 9; ++i)
                heights.data()[i] = code >> 2 * i & 3;
            recurrent += isRecurrent(heights, 4);
        }
        QCOMPARE(recurrent, 100352);
    }

    void burningTestEqualsPouringOverTheBorder() {
        Random random(5, 0);
        Progress progress;
        std::array<int, 2> verdicts{};
        for (int draw = 0; draw < 300; ++draw) {
            const int rows = 3 + int(random.below(30));
            const int cols = 3 + int(random.below(30));
            Heights heights = criticalHeights(rows, cols, 4, random, progress).get();
            heights(int(random.below(rows)), int(random.below(cols))) = 0;
            Grid<int> poured(heights);
            for (int row = 0; row < rows; ++row)
                for (int col = 0; col < cols; ++col)
                    poured(row, col) += int(row == 0 || row == rows - 1) + int(col == 0 || col == cols - 1);
            test::NaiveSandpile naive(poured, 4);
            naive.relax();
            QCOMPARE(isRecurrent(heights, 4), naive.untoppled() == 0);
            ++verdicts.at(naive.untoppled() == 0);
        }
        QVERIFY(verdicts[0] > 30 && verdicts[1] > 30);
    }

    void aCellBelowTheBaseLayerIsNotRecurrent() {
        Heights heights(4, 6, 11);
        heights(2, 2) = 8;
        QVERIFY(isRecurrent(heights, 12));
        heights(2, 2) = 7;
        QVERIFY(!isRecurrent(heights, 12));
    }

    void criticalIsUniformOverTheRecurrentStates() {
        constexpr int states = 100352;
        constexpr int each = 20;
        Random random(1, 0);
        Progress progress;
        std::vector<int> counts(1 << 18);
        for (int draw = 0; draw < states * each; ++draw) {
            const Heights heights = criticalHeights(3, 3, 4, random, progress).get();
            int code = 0;
            for (const int height : heights)
                code = 4 * code + height;
            if (counts.at(code)++ == 0)
                QVERIFY(isRecurrent(heights, 4));
        }
        std::erase(counts, 0);
        QCOMPARE(std::ssize(counts), states);
        double chiSquared = 0;
        for (const int count : counts)
            chiSquared += double(count - each) * (count - each) / each;
        QCOMPARE_LT(std::abs(chiSquared - states), 4 * std::sqrt(2.0 * states));
    }

    void criticalHasPriezzhevsShares() {
        Random random(2, 0);
        Progress progress;
        const Heights heights = criticalHeights(1024, 1024, 4, random, progress).get();
        QVERIFY(isRecurrent(heights, 4));
        std::array<double, 4> shares{};
        for (int row = 112; row < 912; ++row)
            for (int col = 112; col < 912; ++col)
                shares.at(heights(row, col)) += 1.0 / (800 * 800);
        const std::array exact{0.0736362, 0.1738999, 0.3062915, 0.4461724};
        for (int height = 0; height < 4; ++height)
            QCOMPARE_LT(std::abs(shares[height] - exact[height]), 0.002);
    }

    void criticalHeightOnlyAddsABaseLayer() {
        Progress progress;
        for (const auto& [rows, cols] : {std::pair{3, 4096}, {4096, 3}, {20, 50}}) {
            Random random(3, 0);
            Random same = random;
            Heights expected = criticalHeights(rows, cols, 4, random, progress).get();
            for (std::uint8_t& height : expected)
                height += 8;
            QCOMPARE(criticalHeights(rows, cols, 12, same, progress).get(), expected);
            QVERIFY(isRecurrent(expected, 12));
        }
    }

    void aSeedKeepsItsCriticalPile() {
        Random random(42, 0);
        Progress progress;
        QByteArray digits;
        for (const int height : criticalHeights(6, 9, 4, random, progress).get())
            digits += char('0' + height);
        QCOMPARE(digits, "021323330313211123223321320332312333313222023110332130");
        QCOMPARE(random.position(), 4U);
    }

    void slowWorkCanBeCancelled() {
        Random random(1, 0);
        Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, criticalHeights(100, 100, 4, random, progress).get());
    }
};

LAVINA_TEST(StartStatesTest)
#include "StartStatesTest.moc"
