#include "core/base/Job.h"
#include "core/base/Error.h"
#include "tests/support/Models.h"
#include "tests/support/TestMain.h"
#include "tests/support/VirtualTime.h"

#include <QSignalSpy>

using namespace lavina;
using namespace std::chrono_literals;

class JobTest : public QObject {
    Q_OBJECT

    static Sliced<> endless(Progress& progress) {
        while (true)
            co_await progress.pause(0.25);
    }

private slots:
    void onlyTheNewestResultArrives() {
        Job job;
        QList<int> results;
        for (int i = 1; i <= 3; ++i)
            job.start([i](Progress&) -> Sliced<int> { co_return i; },
                      [&](int result) { results.append(result); });
        EVENTUALLY(Executor::current().isIdle());
        QCOMPARE(results, QList<int>{3});
    }

    void cancellingEndsEndlessWorkInSilence() {
        bool done = false;
        Job job;
        const QSignalSpy failed(&job, &Job::failed);
        job.start(endless, [&] { done = true; });
        EVENTUALLY(job.fraction() == 0.25);
        job.cancel();
        QVERIFY(!job.isActive());
        EVENTUALLY(Executor::current().isIdle());
        QVERIFY(!done && failed.isEmpty());
    }

    void deletingAJobDoesNotWaitForItsSlice() {
        std::atomic<bool> inside = false;
        std::atomic<bool> released = false;
        bool done = false;
        auto job = std::make_unique<Job>();
        const auto stuck = [&](Progress&) -> Sliced<> {
            for (inside = true; !released;)
                std::this_thread::yield();
            co_return;
        };
        job->start(stuck, [&] { done = true; });
        EVENTUALLY(inside);
        job.reset();
        released = true;
        EVENTUALLY(Executor::current().isIdle());
        QVERIFY(!done);
    }

    void withoutThreadsEndlessWorkLeavesTheEventLoopFree() {
        test::VirtualTime time(1ms);
        Job first;
        Job second;
        int result = 0;
        first.start(endless, [] {});
        second.start([](Progress&) -> Sliced<int> { co_return 7; }, [&](int value) { result = value; });
        time.tick();
        time.tick();
        QCOMPARE(result, 7);
        QCOMPARE(first.fraction(), 0.25);
    }

    void anErrorBecomesASignalWhereverItIsThrown() {
        Job job;
        const QSignalSpy failed(&job, &Job::failed);
        job.start([](Progress&) -> Sliced<> { throw Error("the cause"); }, [] {});
        EVENTUALLY(failed.size() == 1);
        QCOMPARE(failed[0][0].toString(), "the cause");

        job.start([](Progress&) -> Sliced<> { co_return; }, [] { throw std::bad_alloc(); });
        EVENTUALLY(failed.size() == 2);
        QCOMPARE(failed[1][0].toString(), "There is not enough memory.");
    }
};

LAVINA_TEST(JobTest)
#include "JobTest.moc"
