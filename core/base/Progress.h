#pragma once

#include "core/base/Deadline.h"

#include <coroutine>
#include <exception>

namespace lavina {

/// Thrown out of slow work when its Progress has been cancelled.
struct Cancelled : std::exception {};

/// Connects slow work to whoever waits for it, perhaps on another thread. Every few milliseconds the work
/// awaits pause() if it is a Sliced coroutine, and otherwise calls report() or check().
class Progress {
public:
    struct [[nodiscard]] Pause {
        const Progress& progress;

        bool await_ready() const { return !progress.slice().expired(); }
        void await_suspend(std::coroutine_handle<>) const {}
        void await_resume() const { progress.check(); }
    };

    /// Hands back control if the slice is used up, then acts as check().
    Pause pause() const { return {*this}; }
    /// Also records the share that is done, 0 to 1.
    Pause pause(double fraction) {
        m_fraction.store(fraction, std::memory_order_relaxed);
        return pause();
    }

    void report(double fraction) {
        m_fraction.store(fraction, std::memory_order_relaxed);
        check();
    }

    void check() const {
        if (isCancelled())
            throw Cancelled();
    }

    /// When the work should next pause. Never, unless a Slicer drives it.
    const Deadline& slice() const { return m_slice; }

    void cancel() { m_cancelled.store(true, std::memory_order_relaxed); }
    bool isCancelled() const { return m_cancelled.load(std::memory_order_relaxed); }
    /// Negative until the work reports.
    double fraction() const { return m_fraction.load(std::memory_order_relaxed); }

private:
    friend class Slicer;

    std::atomic<double> m_fraction = -1;
    std::atomic<bool> m_cancelled = false;
    Deadline m_slice;
};

} // namespace lavina
