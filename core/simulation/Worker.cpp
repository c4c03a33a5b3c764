#include "core/simulation/Worker.h"

#include "core/base/Job.h"

namespace lavina {

using namespace std::chrono_literals;
using Clock = Deadline::Clock;

Worker::Worker(std::unique_ptr<Experiment> first) : m_history(std::move(first)) {
    publish();
    m_thread = std::jthread([this] { loop(); });
}

Worker::~Worker() {
    const std::scoped_lock lock(m_mutex);
    m_quit = m_interrupt = true;
    m_wake.notify_one();
}

Worker::TaskId Worker::post(Slice slice, bool shown) {
    const std::scoped_lock lock(m_mutex);
    m_tasks.push_back(std::make_shared<Task>(Task{++m_lastId, std::move(slice), shown}));
    m_interrupt = true;
    m_wake.notify_one();
    return m_lastId;
}

Worker::TaskId Worker::setRun(Slice slice) {
    const std::scoped_lock lock(m_mutex);
    m_run = std::make_shared<Task>(Task{++m_lastId, std::move(slice), false});
    m_interrupt = true;
    m_wake.notify_one();
    return m_lastId;
}

void Worker::clearRun() {
    const std::scoped_lock lock(m_mutex);
    m_run.reset();
}

void Worker::halt() {
    const std::scoped_lock lock(m_mutex);
    m_run.reset();
    m_haltedUpTo = m_lastId;
    m_interrupt = true;
    m_wake.notify_one();
}

std::optional<Worker::Report> Worker::takeReport() {
    const std::scoped_lock lock(m_mutex);
    m_wake.notify_one();
    return std::exchange(m_mailbox, std::nullopt);
}

bool Worker::hasWork() const {
    if (m_tasks.empty())
        return m_run || !m_report.complete;
    const Task& next = *m_tasks.front();
    return !next.shown || next.begun || !m_mailbox || next.id <= m_haltedUpTo;
}

void Worker::loop() {
    auto published = Clock::now();
    std::unique_lock lock(m_mutex);
    while (true) {
        m_wake.wait(lock, [this] { return m_quit || hasWork(); });
        if (m_quit)
            return;
        m_interrupt = false;
        const bool queued = !m_tasks.empty();
        const std::shared_ptr<Task> task = queued ? m_tasks.front() : m_run;
        const bool halted = task && task->id <= m_haltedUpTo;
        lock.unlock();
        if (!task) {
            completeFrame();
            lock.lock();
            continue;
        }

        // Where frames are dear (huge grids) they come less often, to leave the time to the simulation.
        const auto length = std::clamp<Clock::duration>(5 * m_frameCost, 20ms, 400ms);
        const bool finished = perform(*task, halted ? 0ms : length) || halted;

        lock.lock();
        if (finished && queued) {
            m_tasks.pop_front();
            m_report.tasksDone = task->id;
        } else if (finished && task == m_run) {
            m_run.reset();
            m_report.runEnded = task->id;
        }
        const bool moreEdits = !task->shown && !m_tasks.empty() && !m_tasks.front()->shown;
        if (moreEdits && Clock::now() - published < length)
            continue;
        lock.unlock();
        publish();
        published = Clock::now();
        lock.lock();
    }
}

bool Worker::perform(Task& task, Clock::duration length) {
    task.begun = true;
    bool finished = true;
    const QString error =
        failureOf([&] { finished = task.slice(m_history, Deadline(length, &m_interrupt)); });
    if (!error.isEmpty())
        m_report.errors.append(error);
    return finished;
}

void Worker::publish() {
    const auto start = Clock::now();
    const QString error = failureOf([this] {
        std::unique_ptr<Experiment> frame = m_history.current().clone();
        m_report.complete = frame->prepareFrame(m_report.frame.get());
        m_report.frame = std::move(frame);
        m_report.version = m_history.version();
    });
    if (!error.isEmpty())
        m_report.errors.append(error);
    m_report.undoLabel = m_history.undoLabel();
    m_report.redoLabel = m_history.redoLabel();
    m_frameCost = (7 * m_frameCost + (Clock::now() - start)) / 8;
    send();
}

void Worker::completeFrame() {
    const Deadline interrupt(24h, &m_interrupt);
    std::unique_ptr<Experiment> frame;
    const QString error = failureOf([&] {
        frame = m_report.frame->clone();
        frame->completeFrame(interrupt);
    });
    if (interrupt.interrupted())
        return;
    if (error.isEmpty())
        m_report.frame = std::move(frame);
    else
        m_report.errors.append(error);
    m_report.complete = true;
    send();
}

void Worker::send() {
    const std::scoped_lock lock(m_mutex);
    if (m_mailbox)
        m_report.errors = m_mailbox->errors + m_report.errors;
    m_mailbox = m_report;
    m_report.errors.clear();
}

} // namespace lavina
