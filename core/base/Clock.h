#pragma once

#include <atomic>
#include <chrono>

namespace lavina {

/// The steady clock behind every deadline and pace. Tests put their own in its place.
class Clock {
public:
    using duration = std::chrono::steady_clock::duration;
    using time_point = std::chrono::steady_clock::time_point;
    using Source = time_point (*)();

    static time_point now() {
        const Source source = injected.load(std::memory_order_relaxed);
        return source ? source() : std::chrono::steady_clock::now();
    }
    static double secondsSince(time_point start) {
        return std::chrono::duration<double>(now() - start).count();
    }
    /// Null brings the real one back.
    static void inject(Source source) { injected = source; }

private:
    static inline std::atomic<Source> injected = nullptr;
};

} // namespace lavina
