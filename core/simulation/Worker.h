#pragma once

#include "core/simulation/History.h"

#include <QStringList>

#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

namespace lavina {

/// The thread that owns a lab's History. It does queued tasks in order, and a run whenever the queue is
/// empty. Both go in slices of about a frame, after each of which a Report waits in the mailbox.
class Worker {
public:
    using TaskId = std::int64_t;
    /// One slice of work. Returns true when no more is needed.
    using Slice = std::function<bool(History&, const Deadline&)>;

    struct Report {
        std::shared_ptr<const Experiment> frame;
        bool complete = true; ///< false if the frame lacks something slow, which may follow
        Version version;
        TaskId tasksDone = 0;
        TaskId runEnded = 0; ///< the last run that reached its end
        QString undoLabel;
        QString redoLabel;
        QStringList errors;
    };

    explicit Worker(std::unique_ptr<Experiment> first);
    ~Worker();

    /// Queues a task. One that is `shown` waits until the previous report is taken, so that it gets a
    /// frame of its own.
    TaskId post(Slice slice, bool shown = false);
    /// Replaces the run.
    TaskId setRun(Slice slice);
    void clearRun();
    /// Ends the run, and leaves each queued task one last, brief slice.
    void halt();
    std::optional<Report> takeReport();

private:
    struct Task {
        TaskId id = 0;
        Slice slice;
        bool shown = false;
        bool begun = false;
    };

    void loop();
    bool hasWork() const;
    bool perform(Task& task, Deadline::Clock::duration length);
    void publish();
    void completeFrame();
    void send();

    // The worker's own.
    History m_history;
    Report m_report;
    Deadline::Clock::duration m_frameCost{};

    // Guarded by m_mutex.
    std::deque<std::shared_ptr<Task>> m_tasks;
    std::shared_ptr<Task> m_run;
    std::optional<Report> m_mailbox;
    TaskId m_lastId = 0;
    TaskId m_haltedUpTo = 0;
    bool m_quit = false;

    std::atomic<bool> m_interrupt = false;
    std::mutex m_mutex;
    std::condition_variable m_wake;
    std::jthread m_thread;
};

} // namespace lavina
