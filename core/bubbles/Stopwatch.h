#pragma once

#include "core/bubbles/Glass.h"

namespace lavina::bubbles {

/// Two depths, in metres. The lower one is the deeper.
struct Marks {
    double upper;
    double lower;

    double distance() const { return lower - upper; }
};

using WhichMark = double Marks::*;

/// What a stopwatch shows that starts when a bubble's centre passes the lower mark, and stops at the upper.
struct Timing {
    enum class Phase { StartedAbove, Waiting, Running, Done };

    Phase phase;
    double seconds = 0;
    /// Once it is done: the mean diameter and speed between the marks.
    Measurement result = {};
};

Timing timingOf(const Ascent& ascent, const Bubble& bubble, Marks marks, double time);

/// The ages at which a strobe that first flashes at the bubble's birth has lit it by `time`; of very many,
/// the latest.
std::vector<double> flashesOf(const Bubble& bubble, double interval, double time);

/// Keeps to the bubble that the instruments measure, also after it has popped: the one that the user last
/// released or picked, or else the first to be seen below the lower mark.
class Follower {
public:
    const std::optional<Bubble>& bubble() const { return m_bubble; }
    void pick(const Bubble& bubble) { m_bubble = bubble; }
    /// Call it for every frame.
    void update(const Glass& glass, Marks marks);

private:
    bool isIn(const Glass& glass) const;

    Settings m_settings;
    Seed m_seed = 0;
    std::optional<Bubble> m_bubble;
    std::optional<Bubble> m_lastReleased;
};

} // namespace lavina::bubbles
