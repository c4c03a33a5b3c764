#include "core/bubbles/Trains.h"

#include <cmath>

namespace lavina::bubbles {

// The order of the draws is part of what a seed means.
Trains::Trains(const Ascent& ascent, Seed seed) : m_rate(ascent.settings().siteRate) {
    const Settings& s = ascent.settings();
    Random random(seed, 1);
    for (int site = 0; site < s.sites && m_rate > 0; ++site) {
        const double diameter = s.minDiameter + (s.maxDiameter - s.minDiameter) * random.uniform();
        Bubble bubble = ascent.launched({.depth = s.height - diameter / 2, .diameter = diameter});
        // In the middle half of a lane of its own, and clear of the walls even when fully grown.
        const double share = (site + 0.25 + 0.5 * random.uniform()) / s.sites;
        const double grown = std::min(ascent.finalDiameter(bubble), s.width);
        bubble.x = grown / 2 + (s.width - grown) * share;
        m_sites.push_back({site == 0 ? 0 : random.uniform(), bubble});
    }
    std::ranges::stable_sort(m_sites, {}, &Site::phase);
}

Bubble Trains::bubble(std::int64_t index) const {
    const std::int64_t round = index / std::ssize(m_sites);
    const Site& site = m_sites[std::size_t(index % std::ssize(m_sites))];
    Bubble bubble = site.bubble;
    bubble.born = (double(round) + site.phase) / m_rate;
    return bubble;
}

std::vector<Bubble> Trains::budding(double time) const {
    std::vector<Bubble> buds;
    for (const Site& site : m_sites) {
        const double periods = time * m_rate - site.phase;
        Bubble bud = site.bubble;
        bud.diameter *= 1 - (std::ceil(periods) - periods);
        bud.depth += (site.bubble.diameter - bud.diameter) / 2;
        buds.push_back(bud);
    }
    return buds;
}

} // namespace lavina::bubbles
