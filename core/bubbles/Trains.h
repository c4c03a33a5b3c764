#pragma once

#include "core/base/Random.h"
#include "core/bubbles/Ascent.h"

namespace lavina::bubbles {

/// The sites on the bottom of the glass. Each lets go of equal bubbles at the same steady rate, so they take
/// turns.
class Trains {
public:
    Trains(const Ascent& ascent, Seed seed);

    bool isEmpty() const { return m_sites.empty(); }
    /// The bubbles of all sites in the order of birth, from 0. They have no number yet.
    Bubble bubble(std::int64_t index) const;
    /// What clings to each site at `time`: its next bubble, with the diameter that it has so far.
    std::vector<Bubble> budding(double time) const;

private:
    struct Site {
        double phase; // the share of a period that passes before its first bubble
        Bubble bubble;
    };

    double m_rate;
    std::vector<Site> m_sites; // by phase
};

} // namespace lavina::bubbles
