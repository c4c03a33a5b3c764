#include "core/simulation/Pace.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace lavina {

namespace {

constexpr double frameRate = 60;   // frames a second
constexpr double maxBacklog = 0.1; // seconds

} // namespace

bool Pace::setSpeed(double speed) {
    if (speed != flatOut || !m_limits.offersFlatOut)
        speed = std::clamp(speed, m_limits.slowest, m_limits.fastest);
    return std::exchange(m_speed, speed) != speed;
}

bool Pace::isLeisurely() const {
    return m_speed <= frameRate;
}

void Pace::start() {
    m_owed = m_limits.wholeUnits ? 1 : 0;
    m_lastTake = Clock::now();
}

double Pace::take() {
    const Clock::time_point now = Clock::now();
    const std::chrono::duration<double> elapsed = now - std::exchange(m_lastTake, now);
    if (m_speed == flatOut)
        return flatOut;
    m_owed =
        std::min(m_owed + m_speed * elapsed.count(), m_speed * maxBacklog + (m_limits.wholeUnits ? 1 : 0));
    const double amount =
        !m_limits.wholeUnits ? m_owed : std::floor(isLeisurely() ? std::min(m_owed, 1.0) : m_owed);
    m_owed -= amount;
    return amount;
}

} // namespace lavina
