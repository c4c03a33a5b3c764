#pragma once

#include "core/base/Clock.h"

#include <QObject>
#include <QTimer>

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace lavina {

/// Runs all background work. Pieces of work take turns, a slice each, on a bounded pool whose threads start
/// when they are first needed. Without threads, or if none can start, the event loop does the slices.
class Executor : public QObject {
public:
    /// One slice. Returns true when no more is needed, and must not throw.
    using Work = std::function<bool()>;

    /// How long a slice should take.
    static constexpr std::chrono::milliseconds sliceLength{20};

    /// It is current() on this thread while it lives.
    explicit Executor(int maxThreads);
    /// Waits for the slices under way, and drops the rest.
    ~Executor() override;

    /// Unless another was made, the application's own, with a thread more than there are cores.
    static Executor& current();

    /// Called on the thread that made the executor, where `done` follows the last slice.
    void post(Work work, std::function<void()> done = {});

    /// Calls `task` with 0 to count − 1 in any order, on this thread and on idle ones, `threads` in all at
    /// most. It waits only for tasks that have begun, so a busy machine costs little. Throws what a task
    /// does.
    void share(int count, int threads, const std::function<void(int)>& task);

    /// Whether a long slice would hold up the window.
    bool usesEventLoop() const;
    /// Nothing is posted, and every `done` has been called.
    bool isIdle() const;

private:
    struct Posted {
        Work work;
        std::function<void()> done;
    };
    struct Shared {
        const std::function<void(int)>& task;
        int count;
        int vacancies;
        int taken = 0;
        int finished = 0;
        std::exception_ptr error = nullptr;
    };
    using Lock = std::unique_lock<std::mutex>;

    void retire();
    void rouse(int threads);
    void serve();
    void runSlice(Lock& lock);
    void takePart(Shared& shared, Lock& lock);
    void poll();

    Executor* m_previous;
    QTimer m_timer{this};
    int m_awaited = 0; ///< calls of `done` to come

    mutable std::mutex m_mutex; // guards all below
    std::condition_variable m_workArrived;
    std::condition_variable m_partFinished;
    std::deque<Posted> m_queue;
    std::deque<std::function<void()>> m_finished;
    std::vector<Shared*> m_shared;
    std::vector<std::thread> m_threads;
    int m_maxThreads;
    int m_idleThreads = 0;
    int m_unfinished = 0;
    bool m_closing = false;
    bool m_retired = false;
};

} // namespace lavina
