#include "core/bubbles/Recipe.h"

#include "core/simulation/SimulatedTime.h"

namespace lavina::bubbles {

double Recipe::timeAfter(double seconds) const {
    return lavina::timeAfter(time, seconds, longestTime);
}

void Recipe::replay(Progress& progress, const std::function<void(const Bubble&)>& visit,
                    std::int64_t most) const {
    Births births(settings, seed);
    double reached = 0;
    const auto offer = [&](const Bubble& bubble) {
        if (bubble.number <= most)
            visit(bubble);
    };
    const auto visitUntil = [&](double end) {
        while (reached < end && births.count() < most) {
            progress.report(reached / time);
            reached = std::min(end, reached + 1);
            while (const auto bubble = births.nextBefore(reached))
                offer(*bubble);
        }
    };
    for (const Bubble& bubble : released) {
        visitUntil(bubble.born);
        offer(births.admit(bubble));
    }
    visitUntil(time);
}

Range Recipe::diameters() const {
    Range limits{settings.minDiameter, settings.maxDiameter};
    for (const Bubble& bubble : released)
        limits = {std::min(limits.min, bubble.diameter), std::max(limits.max, bubble.diameter)};
    return limits;
}

std::vector<Bubble> Recipe::lastRace() const {
    std::vector<Bubble> race;
    auto bubble = std::ranges::find(released.rbegin(), released.rend(), Origin::Race, &Bubble::origin);
    for (; bubble != released.rend() && bubble->origin == Origin::Race; ++bubble) {
        if (!race.empty() && (bubble->born != race.front().born || bubble->x >= race.front().x))
            break;
        race.insert(race.begin(), *bubble);
    }
    return race;
}

} // namespace lavina::bubbles
