#pragma once

#include <atomic>
#include <exception>

namespace lavina {

/// Thrown out of slow work when its Progress has been cancelled.
struct Cancelled : std::exception {};

/// Connects slow work to whoever waits for it on another thread. The work calls report() or check()
/// at least every few milliseconds.
class Progress {
public:
    /// Records the share that is done, 0 to 1, then acts as check().
    void report(double fraction) {
        m_fraction.store(fraction, std::memory_order_relaxed);
        check();
    }
    void check() const {
        if (isCancelled())
            throw Cancelled();
    }

    void cancel() { m_cancelled.store(true, std::memory_order_relaxed); }
    bool isCancelled() const { return m_cancelled.load(std::memory_order_relaxed); }
    /// Negative until the work reports.
    double fraction() const { return m_fraction.load(std::memory_order_relaxed); }

private:
    std::atomic<double> m_fraction = -1;
    std::atomic<bool> m_cancelled = false;
};

} // namespace lavina
