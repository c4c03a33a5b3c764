#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace lavina::flood {

/// Threads that sleep between short bursts of shared work. The caller works too, and waits only for tasks
/// that a helper has begun, so a busy machine costs little.
class ThreadTeam {
public:
    /// `threads` includes the caller.
    explicit ThreadTeam(int threads);
    ~ThreadTeam();

    /// Calls `task` with 0 to count − 1, in any order, and returns when all are done. It must not throw.
    void run(int count, const std::function<void(int)>& task);

private:
    void help();
    void takeTasks(std::unique_lock<std::mutex>& lock);

    std::mutex m_mutex;
    std::condition_variable m_workArrived;
    std::condition_variable m_workDone;
    const std::function<void(int)>* m_task = nullptr;
    int m_count = 0;
    int m_taken = 0;
    int m_finished = 0;
    bool m_closing = false;
    std::vector<std::jthread> m_helpers;
};

} // namespace lavina::flood
