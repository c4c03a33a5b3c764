#include "core/simulation/Worker.h"
#include "tests/support/FakeExperiment.h"
#include "tests/support/TestMain.h"

using namespace lavina;
using namespace std::chrono_literals;
using test::fake;
using test::FakeExperiment;

class WorkerTest : public QObject {
    Q_OBJECT

    std::optional<test::VirtualTime> m_time;
    std::shared_ptr<Worker> m_worker;

    void begin(const FakeExperiment& first = FakeExperiment()) {
        m_worker = std::make_shared<Worker>(std::make_unique<FakeExperiment>(first));
        m_worker->takeReport();
    }
    static Worker::Slice adding(double amount) {
        return [amount](History& history, const Deadline& deadline) mutable {
            return history.modify().advance(amount, deadline);
        };
    }
    /// The number in the frame after each of `count` slices, or −1 where there was no report.
    QList<double> framesOf(int count) {
        QList<double> numbers;
        for (int i = 0; i < count; ++i) {
            m_time->tick(0ms);
            const auto report = m_worker->takeReport();
            numbers.append(report ? fake(*report->frame).number : -1);
        }
        return numbers;
    }

private slots:
    void init() { m_time.emplace(); }
    void cleanup() { m_time.reset(); }

    void tasksGoBeforeTheRunWhichThenGoesOn() {
        begin();
        const auto run = m_worker->setRun(adding(30));
        QCOMPARE(framesOf(1), QList<double>{10});
        const auto task = m_worker->post(adding(1));
        QCOMPARE(framesOf(2), QList<double>({11, 21}));
        m_time->drain();
        const auto report = m_worker->takeReport();
        QCOMPARE(fake(*report->frame).number, 31);
        QCOMPARE(report->tasksDone, task);
        QCOMPARE(report->runEnded, run);
    }

    void aShownTaskWaitsUntilTheFrameBeforeIsTaken() {
        begin();
        for (int i = 0; i < 3; ++i)
            m_worker->post(adding(1), true);
        for (const double expected : {1, 2, 3}) {
            m_time->drain();
            QCOMPARE(fake(*m_worker->takeReport()->frame).number, expected);
        }
    }

    void quickEditsShareAFrame() {
        begin();
        for (int i = 0; i < 3; ++i)
            m_worker->post(adding(1));
        QCOMPARE(framesOf(3), QList<double>({-1, -1, 3}));
    }

    void haltEndsTheRunAndShownTasksButNoEdit() {
        begin();
        m_worker->setRun(adding(1e6));
        m_worker->post(adding(1e6), true);
        m_worker->post(adding(25));
        m_worker->halt();
        m_time->drain();
        QCOMPARE(fake(*m_worker->takeReport()->frame).number, 10 + 25);
    }

    void dearFramesComeLessOftenThoughSlicesStayShort() {
        FakeExperiment huge;
        huge.sliceTime = 20ms;
        huge.cloneTime = 50ms;
        begin(huge);
        m_worker->setRun(adding(1e6));
        framesOf(500);
        // Five times a frame's cost is 250 ms, or 13 slices.
        QCOMPARE(130 - framesOf(130).count(-1), 10);
    }

    void slowDetailFollowsItsFrameAndYieldsToWork() {
        FakeExperiment slow;
        slow.hasSlowDetail = true;
        begin(slow);
        QCOMPARE(framesOf(1), QList<double>{-1});
        m_worker->post(adding(1));
        m_time->tick();
        const auto first = m_worker->takeReport();
        QVERIFY(!first->complete && !fake(*first->frame).detailed);
        m_time->drain();
        const auto second = m_worker->takeReport();
        QVERIFY(second->complete && fake(*second->frame).detailed);
        QCOMPARE(fake(*second->frame).number, 1);
    }

    void errorsEndTheirTaskAndSurviveUntakenReports() {
        FakeExperiment fragile;
        fragile.failsAt = 20;
        begin(fragile);
        m_worker->post(adding(100));
        const auto run = m_worker->setRun(adding(100));
        m_time->drain();
        const auto report = m_worker->takeReport();
        QCOMPARE(report->errors, QStringList(2, "It broke."));
        QCOMPARE(report->runEnded, run);
        QCOMPARE(fake(*report->frame).number, 20);
    }

    void aWorkerThatQuitsIsFreedAfterItsSlice() {
        begin();
        m_worker->setRun(adding(1e6));
        m_worker->quit();
        const std::weak_ptr<Worker> worker = std::exchange(m_worker, nullptr);
        QVERIFY(!worker.expired());
        m_time->drain();
        QVERIFY(worker.expired());
    }
};

LAVINA_TEST(WorkerTest)
#include "WorkerTest.moc"
