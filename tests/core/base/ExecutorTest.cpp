#include "core/base/Executor.h"
#include "core/base/Error.h"
#include "tests/support/Models.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestMain.h"

#include <QScopeGuard>
#include <pthread.h>
#include <set>

using namespace lavina;

class ExecutorTest : public QObject {
    Q_OBJECT

    /// Posts `count` pieces of five slices each, waits for them, and gives the threads that ran them.
    static std::set<std::thread::id> threadsUsedBy(Executor& executor, int count) {
        std::mutex mutex;
        std::set<std::thread::id> threads;
        int done = 0;
        for (int i = 0; i < count; ++i) {
            const auto slice = [&, left = 5]() mutable {
                const std::scoped_lock lock(mutex);
                threads.insert(std::this_thread::get_id());
                return --left == 0;
            };
            executor.post(slice, [&done] { ++done; });
        }
        if (!QTest::qWaitFor([&] { return done == count; }, test::patience))
            qFatal("The work never ended");
        return threads;
    }

private slots:
    void thePoolIsBounded() {
        Executor executor(3);
        const auto threads = threadsUsedBy(executor, 200);
        QVERIFY(!threads.empty() && threads.size() <= 3);
        QVERIFY(!threads.contains(std::this_thread::get_id()));
    }

    void withoutThreadsTheEventLoopTakesTurns() {
        Executor executor(0);
        QString order;
        for (const char name : {'a', 'b'}) {
            const auto slice = [&order, name, left = 3]() mutable {
                order += name;
                return --left == 0;
            };
            executor.post(slice, [&order] { order += '.'; });
        }
        QCOMPARE(order, "");
        EVENTUALLY(executor.isIdle());
        QCOMPARE(order, "ababa.b.");
    }

    void endlessWorkStarvesNothing() {
        Executor executor(1);
        executor.post([] { return false; });
        QCOMPARE(threadsUsedBy(executor, 3).size(), 1U);
    }

    void workGoesOnWhenNoThreadCanStart() {
#ifdef __GLIBC__
        pthread_attr_t usual;
        pthread_attr_t impossible;
        pthread_getattr_default_np(&usual);
        pthread_attr_init(&impossible);
        pthread_attr_setstacksize(&impossible, std::numeric_limits<std::size_t>::max() / 4);
        pthread_setattr_default_np(&impossible);
        const auto restore = qScopeGuard([&usual] { pthread_setattr_default_np(&usual); });

        Executor executor(4);
        QCOMPARE(threadsUsedBy(executor, 3), std::set{std::this_thread::get_id()});
        int sum = 0;
        executor.share(5, 4, [&sum](int index) { sum += index; });
        QCOMPARE(sum, 10);
#else
        QSKIP("Only glibc can be made to refuse threads this way.");
#endif
    }

    void sharedTasksEachRunOnce() {
        for (const int threads : {0, 1, 4}) {
            Executor executor(threads);
            std::vector<int> runs(500);
            for (int round = 0; round < 20; ++round)
                executor.share(500, 4, [&runs](int index) { ++runs[std::size_t(index)]; });
            QCOMPARE(runs, std::vector(500, 20));
        }
    }

    void sharedTasksReallyRunSideBySide() {
        Executor executor(2);
        std::atomic<int> arrived = 0;
        executor.share(3, 3, [&arrived](int) {
            for (++arrived; arrived < 3;)
                std::this_thread::yield();
        });
        QCOMPARE(arrived, 3);
    }

    void aSharedTasksErrorReachesTheCaller() {
        Executor executor(2);
        const auto task = [](int index) {
            if (index == 40)
                throw Error("the cause");
        };
        QCOMPARE(test::errorOf([&] { executor.share(50, 3, task); }), "the cause");
    }
};

LAVINA_TEST(ExecutorTest)
#include "ExecutorTest.moc"
