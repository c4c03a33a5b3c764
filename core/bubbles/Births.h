#pragma once

#include "core/base/Random.h"
#include "core/bubbles/Settings.h"

#include <vector>

namespace lavina::bubbles {

enum class Origin { Liquid, Hand, Race };

/// A bubble's whole life follows from its birth, so nothing is integrated and no frame rate can matter.
struct Bubble {
    double born = 0;     // s
    double x = 0;        // m, of the centre from the left wall
    double depth = 0;    // m, of the centre at birth
    double diameter = 0; // m
    Origin origin = Origin::Liquid;
    double speed = 0;        // m/s
    std::int64_t number = 0; // from 1, in the order of birth

    double popTime() const { return born + depth / speed; }
    bool hasPopped(double time) const { return popTime() <= time; }
    double depthAt(double time) const { return depth - speed * (time - born); }

    bool operator==(const Bubble&) const = default;
};

/// The bubbles of one seed, in the order of birth.
class Births {
public:
    Births(const Settings& settings, Seed seed) : m_settings(settings), m_random(seed, 0) {}

    /// The next bubble that the liquid gives off, if that happens before `time`.
    std::optional<Bubble> nextBefore(double time);
    /// Gives `bubble` its speed and the next number.
    Bubble admit(Bubble bubble);
    std::int64_t count() const { return m_count; }

private:
    void drawSecond();

    Settings m_settings;
    Random m_random;
    double m_drawnUntil = 0;       // s, a whole number
    std::vector<Bubble> m_waiting; // the rest of the last second drawn, latest first
    std::int64_t m_count = 0;
};

} // namespace lavina::bubbles
