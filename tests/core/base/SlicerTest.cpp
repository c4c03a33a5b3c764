#include "core/base/Slicer.h"
#include "core/base/Error.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestMain.h"

using namespace lavina;
using namespace std::chrono_literals;

class SlicerTest : public QObject {
    Q_OBJECT

    const Deadline m_usedUp{0s};

    /// The sum of 1 to `last`, with a pause before each term.
    static Sliced<int> sumTo(int last, Progress& progress) {
        if (last == 0)
            co_return 0;
        if (last < 0)
            throw Error("negative");
        co_await progress.pause();
        co_return last + co_await sumTo(last - 1, progress);
    }

private slots:
    void withoutASliceWorkNeverStops() {
        Progress progress;
        Sliced<int> sum = sumTo(100, progress);
        QVERIFY(sum.isDone());
        QCOMPARE(sum.get(), 5050);
    }

    void nestedWorkStopsAtEachPauseAndGoesOnFromThere() {
        int total = 0;
        Slicer slicer([&total](Progress& progress) -> Sliced<> {
            total += co_await sumTo(3, progress);
            total += co_await sumTo(4, progress);
        });
        int stops = 0;
        while (!slicer.advance(m_usedUp))
            ++stops;
        QCOMPARE(stops, 7);
        QCOMPARE(total, 16);
    }

    void getFinishesWorkThatHasStopped() {
        int total = 0;
        Slicer slicer([&total](Progress& progress) -> Sliced<> {
            total = sumTo(4, progress).get();
            co_return;
        });
        QVERIFY(slicer.advance(m_usedUp));
        QCOMPARE(total, 10);
    }

    void anErrorPassesThroughEveryCaller() {
        Slicer slicer([](Progress& progress) -> Sliced<> {
            co_await sumTo(1, progress);
            co_await sumTo(-1, progress);
        });
        QVERIFY(!slicer.advance(m_usedUp));
        QCOMPARE(test::errorOf([&] { slicer.advance(m_usedUp); }), "negative");
    }

    void cancelledWorkLetsGoOfWhatItHolds() {
        const auto held = std::make_shared<int>();
        Slicer slicer([held](Progress& progress) -> Sliced<> {
            const std::vector locals(1, held);
            *locals.front() = co_await sumTo(5, progress);
        });
        QVERIFY(!slicer.advance(m_usedUp));
        QCOMPARE(held.use_count(), 3);
        slicer.progress().cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, slicer.advance(m_usedUp));
        QCOMPARE(held.use_count(), 1);
        QCOMPARE(*held, 0);
    }
};

LAVINA_TEST(SlicerTest)
#include "SlicerTest.moc"
