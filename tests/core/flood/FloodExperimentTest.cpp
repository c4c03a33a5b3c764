#include "core/flood/FloodExperiment.h"
#include "core/flood/Scenes.h"
#include "core/io/Fields.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestMain.h"

using namespace lavina;
using namespace lavina::flood;

namespace {

FloodExperiment sceneAfter(const char* name, double seconds) {
    FloodExperiment experiment(findScene(name)->make(), name);
    experiment.advance(seconds, {});
    return experiment;
}

double imbalance(const Simulation& simulation) {
    const Sample books = simulation.books();
    const double total = simulation.state().startVolume + books.added;
    return std::abs(total - books.lost - books.volume) / total;
}

} // namespace

class FloodExperimentTest : public QObject {
    Q_OBJECT

private slots:
    void framesAndDeadlinesDoNotChangeTheResult() {
        const Simulation straight = sceneAfter("spill", 20).simulation();
        Simulation framed(findScene("spill")->make());
        for (int frame = 1; frame <= 640; ++frame)
            while (!framed.advanceTo(frame / 32.0, Deadline(std::chrono::seconds(0)))) {
            }
        QVERIFY(framed.flow() == straight.flow());
        QVERIFY(framed.series() == straight.series());
    }

    void tenStepsOfATenthMakeOneSecond() {
        FloodExperiment experiment = sceneAfter("basin", 0);
        for (int step = 0; step < 10; ++step)
            for (double seconds = 0.1; !experiment.advance(seconds, Deadline(std::chrono::seconds(0)));) {
            }
        QVERIFY(experiment.simulation().flow() == sceneAfter("basin", 1).simulation().flow());
    }

    void everySceneMovesAndKeepsItsBooks() {
        for (const Scene& scene : scenes()) {
            Simulation simulation(scene.make());
            const Field before = simulation.flow().depth;
            simulation.advanceTo(scene.stepInterval);
            QVERIFY(simulation.flow().depth != before);
            QVERIFY(!simulation.settled());
            QCOMPARE_LT(imbalance(simulation), 1e-12);
        }
    }

    void brushesKeepTheBooks() {
        FloodExperiment experiment = sceneAfter("basin", 0.3);
        using enum Dab::Brush;
        for (const Dab::Brush brush : {Pour, Raise, Soak, Dig}) {
            experiment.apply({brush, brush == Soak ? 100 : 0.5, {{0, 0}, {4, brush == Dig ? 4 : 3}}});
            double seconds = 0.7;
            experiment.advance(seconds, {});
            QCOMPARE_LT(imbalance(experiment.simulation()), 1e-13);
        }
        QCOMPARE(experiment.books().added, 1);
        QCOMPARE_GT(experiment.books().lost, 0);
        QCOMPARE(experiment.simulation().terrain().lowest(), -0.5);
        QCOMPARE(experiment.simulation().terrain().highest(), 0.5);
    }

    void whatIsPouredAtTimeZeroBelongsToTheStart() {
        FloodExperiment experiment = sceneAfter("basin", 0);
        experiment.apply({Dab::Brush::Pour, 2, {{0, 1}}});
        QCOMPARE(experiment.start().depth(0, 1), 2);
        QCOMPARE(experiment.simulation().state().startVolume, 12);
        QCOMPARE(experiment.books().added, 0);
    }

    void settlingIsSeenAndAChangeEndsIt() {
        QVERIFY(!sceneAfter("basin", 10).simulation().settled());
        FloodExperiment experiment = sceneAfter("basin", HUGE_VAL);
        QVERIFY(experiment.simulation().settled());
        QCOMPARE_LT(experiment.books().maxDepth, 0.4001);
        QCOMPARE_LT(experiment.books().time, 300);
        experiment.apply({Dab::Brush::Dig, 1, {{0, 0}}});
        QVERIFY(!experiment.simulation().settled());
    }

    void creepingHoneyHasNotSettled() { QVERIFY(!sceneAfter("table", 1000).simulation().settled()); }

    void dryGroundIsSettledAtOnce() {
        Simulation simulation(flatStart(3, 3, {}));
        QVERIFY(simulation.advanceTo(1e6, {}, Simulation::Until::TimeOrSettled));
        QVERIFY(simulation.settled());
        QCOMPARE(simulation.time(), 0);
    }

    void theSeriesStaysShortAndSpansTheRun() {
        const std::vector<Sample> series = sceneAfter("basin", 5000).simulation().series();
        QVERIFY(series.size() > 400 && series.size() <= 1001);
        QCOMPARE(series.front().time, 0);
        QCOMPARE(series.back().time, 5000);
        QVERIFY(std::ranges::is_sorted(series, {}, &Sample::time));
    }

    void aFileWithAnyFieldSpoiltIsRefused() {
        Progress progress;
        const QCborMap saved = sceneAfter("basin", 1).toCbor(progress).get();
        const auto refusal = [](const QCborMap& map) {
            return test::errorOf([&] { FloodExperiment::fromFields({map, "a.lavina"}); });
        };
        QCOMPARE(refusal(saved), "");
        for (const auto& [key, value] : saved) {
            for (const QCborValue& inner :
                 value.isMap() ? value.toMap().keys() : QList<QCborValue>{QCborValue()}) {
                for (const QCborValue& junk : {QCborValue(NAN), QCborValue(QByteArray(200, '\xFF'))}) {
                    QCborMap part = value.toMap();
                    part[inner] = junk;
                    QCborMap spoilt = saved;
                    spoilt[key] = value.isMap() ? part : junk;
                    VERIFY_CONTAINS(refusal(spoilt), "a.lavina is damaged");
                }
            }
        }
        QCborMap late = saved;
        late[QLatin1String("time")] = 1e9;
        VERIFY_CONTAINS(refusal(late), "\"time\"");
    }
};

LAVINA_TEST(FloodExperimentTest)
#include "FloodExperimentTest.moc"
