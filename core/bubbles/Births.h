#pragma once

#include "core/bubbles/Trains.h"

#include <vector>

namespace lavina::bubbles {

/// The bubbles of one seed, in the order of birth.
class Births {
public:
    Births(const Settings& settings, Seed seed)
        : m_ascent(settings), m_trains(m_ascent, seed), m_random(seed, 0) {}

    const Ascent& ascent() const { return m_ascent; }
    const Trains& trains() const { return m_trains; }

    /// The next bubble that the liquid gives off, if that happens before `time`.
    std::optional<Bubble> nextBefore(double time);
    /// Gives `bubble` its speed, its life and the next number.
    Bubble admit(const Bubble& bubble) { return numbered(m_ascent.launched(bubble)); }
    std::int64_t count() const { return m_count; }
    /// The seconds in which so few are born that slow work need not pause between them.
    double stride() const;

private:
    Bubble numbered(Bubble bubble);
    void drawSecond();

    Ascent m_ascent;
    Trains m_trains;
    Random m_random;
    double m_drawnUntil = 0;       // s, a whole number
    std::vector<Bubble> m_waiting; // the rest of the last second drawn, latest first
    std::int64_t m_fromSites = 0;
    std::int64_t m_count = 0;
};

} // namespace lavina::bubbles
