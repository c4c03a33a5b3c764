#include "core/classroom/Lesson.h"
#include "core/flood/FloodModel.h"
#include "tests/support/TestMain.h"

#include <numbers>

using namespace lavina;
using namespace lavina::flood;

namespace {

InitialState startOfLesson(const QString& id) {
    FloodModel model;
    for (const Lesson& lesson : loadLessons("en"))
        if (lesson.id == id)
            model.setUp(lesson.setup);
    if (!QTest::qWaitFor([&] { return model.isIdle(); }, 60'000))
        qFatal("The lesson was not set up");
    return model.frame()->start();
}

} // namespace

// Each figure here is one that the lesson's text states.
class FloodLessonsTest : public QObject {
    Q_OBJECT

private slots:
    void honeyAndWater() {
        InitialState start = startOfLesson("09-honey-and-water");
        const double tableWidth = start.terrain->cols() * start.terrain->cellSize().width;
        QCOMPARE(qRound(100 * tableWidth - 0.1), 40);
        Simulation honey(start);
        QCOMPARE(honey.books().volume, 100e-6);
        honey.advanceTo(60);
        QCOMPARE_LT(std::abs(2 * std::sqrt(honey.books().wetArea / std::numbers::pi) - 0.20), 0.015);

        start.conditions.viscosity = findLiquid("water")->kinematicViscosity();
        Simulation water(start);
        water.advanceTo(5);
        QCOMPARE(water.books().wetArea, tableWidth * tableWidth);

        for (Simulation* liquid : {&honey, &water}) {
            liquid->advanceTo(allowed::time.max, {}, Simulation::Until::TimeOrSettled);
            QCOMPARE(qRound(liquid->books().maxDepth * 1e4), 6);
        }
        QCOMPARE_LT(std::abs(honey.time() / 86'400 - 7), 1.5);
    }

    void theLeak() {
        const InitialState start = startOfLesson("10-the-leak");
        const Cell leak = start.conditions.drains.at(0);
        const Cell pool{70, 29};
        const Cell pond{92, 92};
        const auto distance = [&](Cell cell) { return std::hypot(cell.row - leak.row, cell.col - leak.col); };
        QCOMPARE_LT(distance(pond), distance(pool));
        QVERIFY(start.depth[pool] > 0.1 && start.depth[pond] > 0.1);

        Simulation simulation(start);
        simulation.advanceTo(180);
        QCOMPARE_LT(simulation.flow().depth[pool], 0.01 * start.depth[pool]);
        QCOMPARE(simulation.flow().depth[pond], start.depth[pond]);
        QCOMPARE(simulation.books().volume + simulation.books().lost, simulation.state().startVolume);
    }
};

LAVINA_TEST(FloodLessonsTest)
#include "FloodLessonsTest.moc"
