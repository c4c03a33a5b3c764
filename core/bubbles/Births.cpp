#include "core/bubbles/Births.h"

#include <cmath>

namespace lavina::bubbles {

std::optional<Bubble> Births::nextBefore(double time) {
    while (m_waiting.empty() && m_drawnUntil < time)
        drawSecond();
    const double nextAtRandom = m_waiting.empty() ? time : std::min(m_waiting.back().born, time);
    if (!m_trains.isEmpty()) {
        if (const Bubble fromSite = m_trains.bubble(m_fromSites); fromSite.born < nextAtRandom) {
            ++m_fromSites;
            return numbered(fromSite);
        }
    }
    if (nextAtRandom >= time)
        return std::nullopt;
    const Bubble bubble = admit(m_waiting.back());
    m_waiting.pop_back();
    return bubble;
}

double Births::stride() const {
    constexpr double most = 10'000; // bubbles
    return most / std::max(most, m_ascent.settings().sites * m_ascent.settings().siteRate);
}

Bubble Births::numbered(Bubble bubble) {
    bubble.number = ++m_count;
    return bubble;
}

// The order of the draws is part of what a seed means.
void Births::drawSecond() {
    const Settings& s = m_ascent.settings();
    const auto between = [this](double low, double high) { return low + (high - low) * m_random.uniform(); };
    const double start = m_drawnUntil;
    m_drawnUntil += 1;
    m_waiting.resize(std::size_t(s.minRate) + m_random.below(std::uint32_t(s.maxRate - s.minRate + 1)));
    for (Bubble& bubble : m_waiting) {
        // After weeks, rounding could push a birth into the next second.
        bubble.born = std::min(between(start, m_drawnUntil), std::nextafter(m_drawnUntil, start));
        bubble.diameter = between(s.minDiameter, s.maxDiameter);
        const double radius = bubble.diameter / 2;
        bubble.x = between(radius, s.width - radius);
        bubble.depth = between(radius, s.height - radius);
    }
    std::ranges::stable_sort(m_waiting, std::greater(), &Bubble::born);
}

} // namespace lavina::bubbles
