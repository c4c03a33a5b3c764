#include "core/base/Executor.h"

#include "core/base/Cores.h"

#include <QCoreApplication>

#include <algorithm>
#include <utility>

namespace lavina {

namespace {

constexpr int pollInterval = 8; // ms

thread_local Executor* currentExecutor = nullptr;

} // namespace

Executor::Executor(int maxThreads)
    : m_previous(std::exchange(currentExecutor, this)), m_maxThreads(maxThreads) {
    connect(&m_timer, &QTimer::timeout, this, &Executor::poll);
}

Executor::~Executor() {
    {
        const Lock lock(m_mutex);
        m_closing = true;
        m_workArrived.notify_all();
    }
    for (std::thread& thread : m_threads)
        thread.join();
    currentExecutor = m_previous;
}

Executor& Executor::current() {
    if (currentExecutor)
        return *currentExecutor;
    // The spare thread keeps short work prompt while long work has every core.
    auto* executor = new Executor(QT_FEATURE_thread > 0 ? usableCores() + 1 : 0);
    qAddPostRoutine([] { std::exchange(currentExecutor, nullptr)->retire(); });
    return *executor;
}

// As the destructor, but the threads sleep on until the process ends. If they ended now, so would one of Qt's
// own on Windows, which nobody can wait for; and Wine crashes if a thread and its process end at the same
// moment.
void Executor::retire() {
    [[maybe_unused]] static const Executor* volatile stillInUse = this; // tells leak checkers so
    m_timer.stop();
    Lock lock(m_mutex);
    m_retired = true;
    m_partFinished.wait(lock, [this] { return m_idleThreads == std::ssize(m_threads); });
    const auto dropped = std::pair(std::exchange(m_queue, {}), std::exchange(m_finished, {}));
    lock.unlock();
}

void Executor::post(Work work, std::function<void()> done) {
    const Lock lock(m_mutex);
    m_awaited += done ? 1 : 0;
    m_queue.push_back({std::move(work), std::move(done)});
    ++m_unfinished;
    rouse(int(m_queue.size()));
    if (m_threads.empty())
        m_timer.start(0);
    else if (m_awaited > 0 && !m_timer.isActive())
        m_timer.start(pollInterval);
}

void Executor::share(int count, int threads, const std::function<void(int)>& task) {
    Lock lock(m_mutex);
    Shared shared{task, count, std::min(count, threads) - 1};
    m_shared.push_back(&shared);
    rouse(shared.vacancies);
    takePart(shared, lock);
    std::erase(m_shared, &shared);
    m_partFinished.wait(lock, [&shared] { return shared.finished == shared.count; });
    if (shared.error)
        std::rethrow_exception(shared.error);
}

bool Executor::usesEventLoop() const {
    const Lock lock(m_mutex);
    return m_threads.empty();
}

bool Executor::isIdle() const {
    const Lock lock(m_mutex);
    return m_unfinished == 0 && m_finished.empty();
}

void Executor::rouse(int threads) {
    for (int i = 0; i < std::min(threads, m_idleThreads); ++i)
        m_workArrived.notify_one();
    try {
        for (; m_idleThreads < threads && std::ssize(m_threads) < m_maxThreads && !m_closing; ++m_idleThreads)
            m_threads.emplace_back([this] { serve(); });
    } catch (const std::exception&) {
        m_maxThreads = int(m_threads.size()); // the system allows no more
    }
}

void Executor::serve() {
    currentExecutor = this;
    const auto hasVacancy = [](const Shared* s) { return s->vacancies > 0 && s->taken < s->count; };
    Lock lock(m_mutex);
    while (!m_closing) {
        const auto shared = std::ranges::find_if(m_shared, hasVacancy);
        if (m_retired || (shared == m_shared.end() && m_queue.empty())) {
            m_workArrived.wait(lock);
            continue;
        }
        --m_idleThreads;
        if (m_queue.empty()) {
            --(*shared)->vacancies;
            takePart(**shared, lock);
            m_partFinished.notify_all();
        } else {
            runSlice(lock);
        }
        ++m_idleThreads;
        if (m_retired)
            m_partFinished.notify_all();
    }
}

void Executor::runSlice(Lock& lock) {
    Posted posted = std::move(m_queue.front());
    m_queue.pop_front();
    lock.unlock();
    const bool finished = posted.work();
    if (finished)
        posted.work = nullptr; // what it owns may take a while to free
    lock.lock();
    if (!finished)
        return m_queue.push_back(std::move(posted));
    --m_unfinished;
    if (posted.done)
        m_finished.push_back(std::move(posted.done));
}

void Executor::takePart(Shared& shared, Lock& lock) {
    while (shared.taken < shared.count) {
        const int index = shared.taken++;
        std::exception_ptr error;
        lock.unlock();
        try {
            shared.task(index);
        } catch (...) {
            error = std::current_exception();
        }
        lock.lock();
        if (!shared.error)
            shared.error = error;
        ++shared.finished;
    }
}

// Results are fetched, because a queued signal from a thread draws false reports from the thread sanitizer.
void Executor::poll() {
    Lock lock(m_mutex);
    if (m_threads.empty() && !m_queue.empty())
        runSlice(lock);
    const auto finished = std::exchange(m_finished, {});
    m_awaited -= int(finished.size());
    if (m_awaited == 0 && (m_queue.empty() || !m_threads.empty()))
        m_timer.stop();
    lock.unlock();
    for (const auto& done : finished)
        done();
}

} // namespace lavina
