#include "core/sandpile/SandpileModel.h"
#include "tests/support/TestMain.h"
#include "tests/ui/Window.h"
#include "ui/sandpile/stats/HistogramPanel.h"
#include "ui/widgets/Chart.h"
#include "ui/widgets/SliderSpin.h"

#include <numeric>
#include <set>

using namespace lavina;
using namespace lavina::sandpile;

/// Follows each lesson's instructions, and checks the figures that its text names.
class SandpileLessonsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<MainWindow> m_window;

    SandpileModel& model() const { return static_cast<SandpileModel&>(m_window->model()); }
    Frame settled() const {
        test::settle(model());
        return model().frame();
    }
    QString begin(const QString& id) const {
        const std::vector<Lesson> lessons = loadLessons("en");
        const Lesson& lesson =
            lessons.at(std::size_t(std::ranges::find(lessons, id, &Lesson::id) - lessons.begin()));
        m_window->setUpLesson(lesson);
        settled();
        return lesson.text();
    }
    Frame afterFlakes(double count) const {
        model().dropFlakes(qint64(count));
        return settled();
    }
    Frame afterSeconds(double seconds) const { return afterFlakes(seconds * model().speed()); }
    static double meanHeight(const Frame& frame) {
        return double(frame->pile().totals().mass()) / double(frame->heights()->size());
    }

    void turn(const QString& dial, double value) const {
        const auto& slider = test::child<SliderSpin>(*m_window, dial);
        QVERIFY(slider.isVisible());
        slider.box()->setValue(value);
        settled();
    }
    double sizeExponent() const {
        const Curve& curve = model().curves().current();
        return fitOf(curve.statistics.counted.size, curve.ranges[Quantity::Size]).fit.value().law.exponent;
    }
    static double meanAvalanche(const Statistics& statistics) {
        return double(statistics.size.sum()) / double(statistics.counted.size.count());
    }
    static double shareAbove(const Statistics& statistics, std::int64_t size) {
        std::int64_t count = 0;
        for (const Tally& tally : statistics.counted.size.tallies())
            count += tally.low > size ? tally.count : 0;
        return double(count) / double(statistics.counted.size.count());
    }

private slots:
    void initTestCase() { m_window = test::openWindow(); }
    void cleanupTestCase() { m_window.reset(); }

    void theRule() {
        QVERIFY(begin("01-rule").contains("Six cells toppled, in four time steps"));
        QVERIFY(
            !test::child<QWidget>(*m_window, "totalFigures").isVisible()); // they would give the answer away
        QCOMPARE((*settled()->heights())(3, 3), 3);
        model().step();
        QCOMPARE(settled()->pile().statistics().lastDrop.avalanche, (Avalanche{6, 6, 4, 0}));
        QVERIFY(!settled()->pile().warmingUp());
    }

    void theOriginalTask() {
        QVERIFY(begin("02-komal").contains("about 5,000 flakes"));
        QCOMPARE(m_window->page().viewState()["view"], "changes");
        QCOMPARE(m_window->page().viewState()["cell_size"], 5);
        QVERIFY(!test::child<HistogramPanel>(*m_window).isVisible()); // warm-up outlasts the lesson
        QVERIFY(afterSeconds(10)->pile().totals().avalanches < 100);
        const Frame halfAMinute = afterSeconds(20);
        QVERIFY(meanHeight(halfAMinute) > 2.05);
        QVERIFY(halfAMinute->pile().statistics().largest.avalanche.area > 1000);
    }

    void selfOrganisation() {
        QVERIFY(begin("03-self-organisation").contains("about 2.1"));
        QVERIFY(std::abs(meanHeight(afterSeconds(25)) - 2.1) < 0.03);
        model().setStart(Start::Full);
        QVERIFY(std::abs(meanHeight(afterSeconds(25)) - 2.1) < 0.03);
    }

    void noTypicalAvalanche() {
        QVERIFY(begin("04-no-typical-avalanche").contains("about 830"));
        const Statistics statistics = afterSeconds(30)->pile().statistics();
        const Histogram& sizes = statistics.counted.size;
        QVERIFY(std::abs(double(statistics.size.sum()) / double(sizes.count()) - 830) < 20);
        QVERIFY(sizes.largest() > 20'000);
        std::int64_t small = 0;
        double density = 1;
        for (const Histogram::Bin& bin : sizes.bins()) {
            small += bin.high <= 50 ? bin.count : 0;
            QVERIFY(bin.count < 100 || bin.density < std::exchange(density, bin.density));
        }
        QVERIFY(2 * small > sizes.count());
    }

    void criticalHeight() {
        begin("05-critical-height");
        const Frame four = afterSeconds(5);
        model().setCriticalHeight(8);
        const Frame eight = afterSeconds(5);
        QCOMPARE(eight->pile().statistics().counted.size, four->pile().statistics().counted.size);
        QCOMPARE(meanHeight(eight), meanHeight(four) + 4);
    }

    void biggerGrids() {
        QVERIFY(begin("06-bigger-grids").contains("about 61, 220, 830"));
        for (const auto& [side, mean] : {std::pair(25, 61), {50, 220}, {100, 830}}) {
            model().setSide(side);
            QVERIFY(std::abs(meanAvalanche(afterFlakes(200'000)->pile().statistics()) / mean - 1) < 0.02);
        }
        test::layOut();
        QVERIFY(test::child<HistogramPanel>(*m_window).chart()->height() > m_window->height() / 2);
    }

    void order() {
        begin("07-order");
        const auto dropOn = [this](std::initializer_list<Cell> cells) {
            std::multiset<std::int64_t> sizes;
            for (const Cell cell : cells) {
                model().dropAt(cell);
                sizes.insert(settled()->pile().statistics().lastDrop.avalanche.size);
            }
            return std::pair(settled(), sizes);
        };
        const auto [forward, forwardSizes] = dropOn({{2, 2}, {0, 0}, {2, 4}});
        model().reset();
        const auto [backward, backwardSizes] = dropOn({{2, 4}, {0, 0}, {2, 2}});
        QVERIFY(forwardSizes != backwardSizes);
        QCOMPARE(*forward->heights(), *backward->heights());
        QCOMPARE(forward->pile().totals().topplings, backward->pile().totals().topplings);
    }

    void fractals() {
        QVERIFY(begin("08-fractals").contains("262,144"));
        const Frame frame = afterSeconds(20);
        QCOMPARE(frame->pile().totals().mass(), 10'000);
        const Heights& heights = *frame->heights();
        for (int row = 0; row < 101; ++row) {
            for (int col = 0; col < 101; ++col) {
                QVERIFY(heights(row, col) == heights(col, row) &&
                        heights(row, col) == heights(100 - row, col));
                QVERIFY(heights(row, col) == 0 || std::hypot(row - 50, col - 50) < 41);
            }
        }
        test::child<QAbstractButton>(*m_window, "centralPile").click();
        QCOMPARE(settled()->pile().totals().mass(), 262'144);
    }

    void isChanceNeeded() {
        QVERIFY(begin("12-is-chance-needed").contains("about 1.07 and 1.24"));
        afterSeconds(10);
        QVERIFY(std::abs(sizeExponent() - 1.07) < 0.015);
        model().setRule(1);
        QCOMPARE(afterSeconds(10)->setup().cols, 50);
        QVERIFY(std::abs(sizeExponent() - 1.24) < 0.015);
    }

    void theRicePile() {
        QVERIFY(begin("13-the-rice-pile").contains("about 54"));
        const Frame frame = afterSeconds(200);
        QCOMPARE(std::round(frame->pile().meanHeight().value()), 54);
        std::vector<std::int64_t> lost;
        Progress progress;
        const auto note = [&lost](const Sandpile&, const Drop& drop) {
            if (!drop.warmup)
                lost.push_back(drop.avalanche.lost);
            return true;
        };
        frame->replay(note, progress).get();
        QVERIFY(std::abs(std::accumulate(lost.begin(), lost.end(), 0.0) / double(lost.size()) - 1) < 0.01);
        QVERIFY(2 * std::ranges::count(lost, 0) > std::ssize(lost));
        QVERIFY(std::ranges::max(lost) >= 10);
    }

    void flakesMustNotVanish() {
        QVERIFY(begin("14-flakes-must-not-vanish").contains("from about 830 topplings to about 49"));
        const Statistics before = afterSeconds(10)->pile().statistics();
        QVERIFY(std::abs(meanAvalanche(before) - 830) < 25);
        const double exponent = sizeExponent();
        turn("loss", 0.01);
        const Statistics lossy = afterSeconds(20)->pile().statistics();
        QVERIFY(std::abs(meanAvalanche(lossy) - 49) < 1);
        QVERIFY(10 * lossy.counted.size.largest() < before.counted.size.largest());
        turn("loss", 0);
        QVERIFY(std::abs(afterSeconds(10)->pile().statistics().size.mean() - 366) < 10);
        QVERIFY(std::abs(sizeExponent() - exponent) < 0.03);
    }

    void earthquakes() {
        QVERIFY(begin("15-earthquakes").contains("about 13,000"));
        const Statistics strong = afterSeconds(20)->pile().statistics();
        const double tenfold = shareAbove(strong, 9) / shareAbove(strong, 99);
        QVERIFY2(tenfold > 5 && tenfold < 12, qPrintable(QString::number(tenfold)));

        const Chart& chart = *test::child<HistogramPanel>(*m_window).chart();
        EVENTUALLY(chart.plot().series.size() == 2 && !chart.plot().series[1].points.isEmpty());
        QCOMPARE(chart.plot().series[0].points[1], QPointF(10, 1469.0 / 14'469));
        QCOMPARE(chart.plot().series[0].points[4], QPointF(10'000, 1.0 / 14'469));
        QCOMPARE(chart.plot().series[1].points[0], QPointF(1, 1));

        turn("alpha", 0.1);
        model().skipWarmup();
        settled();
        const Statistics weak = afterSeconds(20)->pile().statistics();
        QVERIFY(weak.counted.size.count() > 0);
        QVERIFY(10 * shareAbove(weak, 99) < shareAbove(strong, 99));
    }

    void smallFires() {
        QVERIFY(begin("16-small-fires").contains("from about 40 trees to about 2,400"));
        const Statistics often = afterSeconds(20)->pile().statistics();
        QVERIFY(std::abs(meanAvalanche(often) - 40) < 4);
        QVERIFY(often.largest.avalanche.size < 2000);
        turn("plantings", 2000);
        const Statistics seldom = afterSeconds(10)->pile().statistics();
        QVERIFY(std::abs(meanAvalanche(seldom) - 2400) < 200);
        QVERIFY(seldom.counted.size.largest() > 5000);
    }
};

LAVINA_TEST(SandpileLessonsTest)
#include "SandpileLessonsTest.moc"
