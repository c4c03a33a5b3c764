#include "core/sandpile/SandpileModel.h"
#include "core/sandpile/rules/btw/Theory.h"
#include "tests/support/TestMain.h"
#include "tests/ui/Window.h"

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
        return lesson.predict + lesson.watch + lesson.explain;
    }
    Frame afterFlakes(double count) const {
        model().dropFlakes(qint64(count));
        return settled();
    }
    Frame afterSeconds(double seconds) const { return afterFlakes(seconds * model().speed()); }
    static double meanHeight(const Frame& frame) {
        return double(frame->pile().totals().mass()) / double(frame->heights()->size());
    }

private slots:
    void initTestCase() { m_window = test::openWindow(); }
    void cleanupTestCase() { m_window.reset(); }

    void theRule() {
        QVERIFY(begin("01-rule").contains("Six cells toppled, in four time steps"));
        QCOMPARE((*settled()->heights())(3, 3), 3);
        model().step();
        QCOMPARE(settled()->pile().statistics().lastDrop.avalanche, (Avalanche{6, 6, 4, 0}));
        QVERIFY(!settled()->pile().warmingUp());
    }

    void theOriginalTask() {
        QVERIFY(begin("02-komal").contains("about 5,000 flakes"));
        QCOMPARE(m_window->page().viewState()["view"], "changes");
        QCOMPARE(m_window->page().viewState()["cell_size"], 5);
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
        const QString text = begin("06-bigger-grids");
        QStringList means;
        for (const int side : {25, 50, 100}) {
            model().setSide(side);
            QVERIFY(std::abs(afterFlakes(200'000)->pile().statistics().size.mean() /
                                 expectedMeanSize(side, side) -
                             1) < 0.02);
            means.append(QString::number(std::round(expectedMeanSize(side, side))));
        }
        QVERIFY(text.contains(means.join(", ")));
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
};

LAVINA_TEST(SandpileLessonsTest)
#include "SandpileLessonsTest.moc"
