#include "core/simulation/Pace.h"
#include "tests/support/TestMain.h"
#include "tests/support/VirtualTime.h"

using namespace lavina;
using namespace std::chrono_literals;

class PaceTest : public QObject {
    Q_OBJECT

    std::optional<test::VirtualTime> m_time;

    /// What a run takes in each of `frames` frames of 10 ms.
    static QList<double> takenBy(Pace& pace, int frames) {
        QList<double> amounts;
        for (int i = 0; i < frames; ++i) {
            test::VirtualTime::pass(10ms);
            amounts.append(pace.take());
        }
        return amounts;
    }

private slots:
    void init() { m_time.emplace(); }
    void cleanup() { m_time.reset(); }

    void speedsKeepWithinTheLimits() {
        Pace pace({.slowest = 0.5, .fastest = 100, .offersFlatOut = false});
        QVERIFY(pace.setSpeed(flatOut));
        QCOMPARE(pace.speed(), 100);
        QVERIFY(!pace.setSpeed(200));
        pace.setSpeed(0);
        QCOMPARE(pace.speed(), 0.5);
    }

    void theAmountIsSpeedTimesTime() {
        Pace pace({.fastest = 100, .initial = 4});
        pace.start();
        for (const double amount : takenBy(pace, 50))
            QCOMPARE(amount, 0.04);
        pace.setSpeed(flatOut);
        QCOMPARE(pace.take(), flatOut);
    }

    void wholeUnitsBeginAtOnceAndKeepTheirFractions() {
        Pace pace({.fastest = 1000, .initial = 32, .wholeUnits = true});
        pace.start();
        QCOMPARE(pace.take(), 1);
        QCOMPARE(takenBy(pace, 10), QList<double>({0, 0, 0, 1, 0, 0, 1, 0, 0, 1}));
    }

    void upToTheFrameRateUnitsComeSinglyEvenAfterALag() {
        Pace pace({.fastest = 1000, .initial = 60, .wholeUnits = true});
        pace.start();
        test::VirtualTime::pass(1s);
        QCOMPARE(takenBy(pace, 5), QList<double>(5, 1));
    }

    void onlyATenthOfASecondOfLagIsMadeUpFor() {
        Pace pace({.fastest = 1000, .initial = 500});
        pace.start();
        test::VirtualTime::pass(1h);
        QCOMPARE(pace.take(), 50);
        QCOMPARE(pace.take(), 0);
    }
};

LAVINA_TEST(PaceTest)
#include "PaceTest.moc"
