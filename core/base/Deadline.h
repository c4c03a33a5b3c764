#pragma once

#include <atomic>
#include <chrono>

namespace lavina {

/// Tells a simulation when to hand back control, so that a frame can be drawn or Stop obeyed. Asking
/// reads the clock: do so every millisecond or so of work, not for every cell.
class Deadline {
public:
    using Clock = std::chrono::steady_clock;

    /// Never expires.
    Deadline() = default;
    /// Expires after `duration`, or as soon as `*interrupt` is set.
    explicit Deadline(Clock::duration duration, const std::atomic<bool>* interrupt = nullptr)
        : m_end(Clock::now() + duration), m_interrupt(interrupt) {}

    bool interrupted() const { return m_interrupt && m_interrupt->load(std::memory_order_relaxed); }
    bool expired() const { return interrupted() || Clock::now() >= m_end; }

private:
    Clock::time_point m_end = Clock::time_point::max();
    const std::atomic<bool>* m_interrupt = nullptr;
};

} // namespace lavina
