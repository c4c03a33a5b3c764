#include "core/base/Job.h"
#include "core/base/Error.h"
#include "tests/support/Models.h"
#include "tests/support/TestMain.h"

#include <QSignalSpy>

using namespace lavina;

class JobTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheNewestResultArrives() {
        Job job;
        QList<int> results;
        for (int i = 1; i <= 3; ++i)
            job.start([i](Progress&) { return i; }, [&](int result) { results.append(result); });
        EVENTUALLY(!job.isActive());
        QCOMPARE(results, QList<int>{3});
    }

    void cancellingEndsEndlessWorkInSilence() {
        bool done = false;
        Job job;
        const QSignalSpy failed(&job, &Job::failed);
        const auto endless = [](Progress& progress) {
            while (true)
                progress.report(0.25);
        };
        job.start(endless, [&] { done = true; });
        EVENTUALLY(job.fraction() == 0.25);
        job.cancel();
        QVERIFY(!job.isActive());
        QTest::qWait(50);
        QVERIFY(!done && failed.isEmpty());
    }

    void anErrorBecomesASignal() {
        Job job;
        const QSignalSpy failed(&job, &Job::failed);
        job.start([](Progress&) { throw Error("the cause"); }, [] {});
        EVENTUALLY(failed.size() == 1);
        QCOMPARE(failed[0][0].toString(), "the cause");
    }
};

LAVINA_TEST(JobTest)
#include "JobTest.moc"
