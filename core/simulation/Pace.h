#pragma once

#include "core/base/Clock.h"

#include <limits>

namespace lavina {

constexpr double flatOut = std::numeric_limits<double>::infinity();

/// A lab's speed, and how much of a run is due at that speed. Amounts are in the lab's unit (flakes, or
/// simulated seconds), and speeds in that unit a second.
class Pace {
public:
    struct Limits {
        double slowest = 1;
        double fastest = 1; ///< the highest finite speed
        double initial = 1;
        double step = 1; ///< what one step advances by at first
        bool offersFlatOut = true;
        bool wholeUnits = false; ///< up to the frame rate, each unit then gets a frame of its own
    };

    explicit Pace(const Limits& limits) : m_limits(limits), m_speed(limits.initial) {}

    const Limits& limits() const { return m_limits; }
    double speed() const { return m_speed; }
    /// Keeps within the limits. Returns whether the speed changed.
    bool setSpeed(double speed);
    /// Slow enough that single frames are followed by eye.
    bool isLeisurely() const;

    /// A run begins, with its first whole unit due at once.
    void start();
    /// What has come due and was not yet taken. Of a long lag, only the last tenth of a second is made up
    /// for.
    double take();

private:
    Limits m_limits;
    double m_speed;
    double m_owed = 0;
    Clock::time_point m_lastTake;
};

} // namespace lavina
