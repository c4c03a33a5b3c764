#include "core/bubbles/Scenes.h"
#include "core/bubbles/Stopwatch.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestMain.h"

using namespace lavina;
using namespace lavina::bubbles;

class AscentTest : public QObject {
    Q_OBJECT

    /// By Simpson's rule over time, straight from the law.
    static double risenAfter(const Settings& s, double diameter, double age) {
        constexpr int steps = 2000;
        double sum = 0;
        for (int i = 0; i <= steps; ++i) {
            const double weight = i == 0 || i == steps ? 1 : 2 + 2 * (i % 2);
            sum += weight * riseSpeed(s.law, s.liquid, diameter + s.growth * age * i / steps);
        }
        return sum * age / (3 * steps);
    }

    static const Settings& champagne() { return scenes()[1].settings; }

private slots:
    void livesAndPathsEqualAnIntegrationOverTime() {
        Random random(1, 0);
        const auto between = [&](double low, double high) {
            return low * std::pow(high / low, random.uniform());
        };
        double worst = 0;
        int tried = 0;
        for (const Liquid& liquid : liquids()) {
            for (const Law law : allLaws) {
                for (const double growth : {1e-300, 1e-12, 1e-7, 4e-4, 0.02}) {
                    const Settings s{.liquid = liquid, .law = law, .height = 1, .width = 1, .growth = growth};
                    const Ascent ascent(s);
                    for (int i = 0; i < 4; ++i) {
                        const Bubble b =
                            ascent.launched({.depth = between(1e-3, 1), .diameter = between(1e-5, 0.03)});
                        QVERIFY(!ascent.outgrowsGlass(b));
                        const double risen = risenAfter(s, b.diameter, b.life);
                        const double lastSpeed = riseSpeed(law, liquid, ascent.finalDiameter(b));
                        const double age = b.life * (0.1 + 0.9 * random.uniform());
                        const Ascent::State state = ascent.after(b, age);
                        worst =
                            std::max({worst, std::abs(risen - b.depth) / lastSpeed / b.life,
                                      std::abs((b.depth - state.depth) / risenAfter(s, b.diameter, age) - 1),
                                      std::abs(state.speed / riseSpeed(law, liquid, state.diameter) - 1)});
                        QVERIFY(std::isfinite(b.life + state.depth + state.speed));
                        ++tried;
                    }
                }
            }
        }
        qInfo("The largest relative error of %d bubbles is %.1e", tried, worst);
        QVERIFY(worst < 1e-5);
    }

    void aCreepingBubbleFollowsTheClosedForm() {
        const double k = 1e-9;
        const Ascent ascent({.liquid = *findLiquid("honey"), .law = Law::TomiyamaContaminated, .growth = k});
        for (const double d0 : {1e-5, 1e-4, 3e-4}) {
            const Bubble bubble = ascent.launched({.depth = 0.2, .diameter = d0});
            const double d = std::cbrt(d0 * d0 * d0 + 54 * 10 * k * 0.2 / (1420 * 9.81));
            QVERIFY(std::abs(bubble.life / ((d - d0) / k) - 1) < 1e-5);
            QVERIFY(std::abs(ascent.finalDiameter(bubble) / d - 1) < 1e-5);
        }
    }

    void aBubbleThatWouldOutgrowTheGlassIsRefused() {
        // In water Mendelson's speed is about 0.25 m/s, so a rise of 1 m takes about 4 s.
        Settings s{.height = 1, .width = 0.02, .growth = 0.002};
        QVERIFY(!s.conflict());
        Glass glass(s, 1);
        VERIFY_CONTAINS(test::errorOf([&] { glass.release(0, 1, 0.018); }), "would outgrow the glass");
        QCOMPARE(glass.born(), 0);
        glass.release(0, 0.1, 0.018);
        glass.releaseRace();
        s.growth = 0.004;
        QVERIFY(s.conflict() == Conflict::Outgrows);
        s.growth = 1;
        QVERIFY(s.conflict() == Conflict::Outgrows);
        for (const Scene& scene : scenes())
            QVERIFY(!scene.settings.conflict());
    }

    void aTrainIsRegularAndSpreadsOut() {
        Glass glass(champagne(), 3);
        glass.advanceTo(10);
        QCOMPARE(glass.born(), 5 * 10 * 10);
        std::map<double, std::vector<Bubble>> trains;
        for (const Bubble& bubble : glass.bubbles())
            trains[bubble.x].push_back(bubble);
        QCOMPARE(trains.size(), 5U);
        for (const auto& [x, train] : trains) {
            double gapAbove = 1;
            for (std::size_t i = 1; i < train.size(); ++i) {
                QVERIFY(std::abs(train[i].born - train[i - 1].born - 0.1) < 1e-12);
                const double gap =
                    glass.ascent().at(train[i], 10).depth - glass.ascent().at(train[i - 1], 10).depth;
                QVERIFY(gap > 0 && gap < gapAbove);
                gapAbove = gap;
            }
        }
    }

    void theStopwatchTimesTheWayBetweenItsMarks() {
        using enum Timing::Phase;
        const Ascent ascent(champagne());
        const Bubble bubble = ascent.launched({.born = 7, .depth = 0.1, .diameter = 1e-4});
        const Marks marks{0.02, 0.08};
        QVERIFY(timingOf(ascent, bubble, marks, 7.5).phase == Waiting);
        const Timing running = timingOf(ascent, bubble, marks, 8.5);
        const Timing done = timingOf(ascent, bubble, marks, 100);
        QVERIFY(running.phase == Running && done.phase == Done);
        const double start = 1.5 - running.seconds;
        QVERIFY(std::abs(risenAfter(champagne(), 1e-4, start) - 0.02) < 1e-7);
        QVERIFY(std::abs(risenAfter(champagne(), 1e-4, start + done.seconds) - 0.08) < 1e-7);
        QCOMPARE(done.result.speed, 0.06 / done.seconds);
        QCOMPARE(done.result.diameter, 1e-4 + 4e-4 * (start + done.seconds / 2));
        QVERIFY(timingOf(ascent, ascent.launched({.depth = 0.05, .diameter = 1e-4}), marks, 100).phase ==
                StartedAbove);
    }

    void theStrobeFlashesFromBirthToPop() {
        const Bubble bubble{.born = 2, .life = 1.1};
        QCOMPARE(flashesOf(bubble, 0.25, 2.5), (std::vector{0.0, 0.25, 0.5}));
        QCOMPARE(flashesOf(bubble, 0.5, 99), (std::vector{0.0, 0.5, 1.0}));
        QCOMPARE(flashesOf({.life = 1e9}, 0.001, 1e9).size(), 200U);
    }
};

LAVINA_TEST(AscentTest)
#include "AscentTest.moc"
