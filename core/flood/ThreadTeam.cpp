#include "core/flood/ThreadTeam.h"

#include <system_error>

namespace lavina::flood {

ThreadTeam::ThreadTeam(int threads) {
    try {
        for (int i = 1; i < threads; ++i)
            m_helpers.emplace_back([this] { help(); });
    } catch (const std::system_error&) {
        // The system allows no more threads; those that started do the work.
    }
}

ThreadTeam::~ThreadTeam() {
    const std::lock_guard lock(m_mutex);
    m_closing = true;
    m_workArrived.notify_all();
}

void ThreadTeam::run(int count, const std::function<void(int)>& task) {
    std::unique_lock lock(m_mutex);
    m_task = &task;
    m_count = count;
    m_taken = m_finished = 0;
    m_workArrived.notify_all();
    takeTasks(lock);
    m_workDone.wait(lock, [this] { return m_finished == m_count; });
}

void ThreadTeam::help() {
    std::unique_lock lock(m_mutex);
    while (!m_closing) {
        takeTasks(lock);
        m_workDone.notify_one();
        m_workArrived.wait(lock, [this] { return m_closing || m_taken < m_count; });
    }
}

void ThreadTeam::takeTasks(std::unique_lock<std::mutex>& lock) {
    while (m_taken < m_count) {
        const int index = m_taken++;
        lock.unlock();
        (*m_task)(index);
        lock.lock();
        ++m_finished;
    }
}

} // namespace lavina::flood
