#pragma once

#include "core/base/Clock.h"

#include <algorithm>

namespace lavina {

/// Tells a simulation when to hand back control, so that a frame can be drawn or Stop obeyed. Asking
/// reads the clock: do so every millisecond or so of work, not for every cell.
class Deadline {
public:
    /// Never expires.
    Deadline() = default;
    /// Expires after `duration`, or as soon as `*interrupt` is set.
    explicit Deadline(Clock::duration duration, const std::atomic<bool>* interrupt = nullptr)
        : m_end(Clock::now() + duration), m_interrupt(interrupt) {}

    /// This deadline, or `duration` from now if that is sooner.
    Deadline within(Clock::duration duration) const {
        Deadline sooner(duration, m_interrupt);
        sooner.m_end = std::min(sooner.m_end, m_end);
        return sooner;
    }

    bool interrupted() const { return m_interrupt && m_interrupt->load(std::memory_order_relaxed); }
    bool expired() const { return interrupted() || (m_end != never && Clock::now() >= m_end); }

private:
    static constexpr Clock::time_point never = Clock::time_point::max();

    Clock::time_point m_end = never;
    const std::atomic<bool>* m_interrupt = nullptr;
};

} // namespace lavina
