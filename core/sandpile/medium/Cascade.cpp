#include "core/sandpile/medium/Cascade.h"

#include <algorithm>
#include <limits>

namespace lavina::sandpile {

std::int64_t massOf(const Heights& heights) {
    std::int64_t mass = 0;
    for (const std::uint8_t level : heights)
        mass += level == outside ? 0 : level;
    return mass;
}

Cascade::Cascade(const Setup& setup, const Toppled& toppled)
    : Medium(setup, Topology(setup)), m_stamps(setup.rows, setup.cols, longAgo) {
    for (int row = 0; row < toppled.rows(); ++row) {
        topology().forEachIn(row, [&](Cell cell) {
            m_stamps[cell] = toppled[cell] != 0 ? longAgo : never;
            m_untoppled += toppled[cell] == 0;
        });
    }
}

void Cascade::hit(Cell cell, Dice dice) {
    m_avalanche = {};
    m_waves = 0;
    m_origin = cell;
    m_dice = dice;
    land(cell);
    if (m_front.empty())
        return;
    if (m_stamp == std::numeric_limits<std::uint8_t>::max()) {
        for (std::uint8_t& stamp : m_stamps)
            stamp = stamp == never ? never : longAgo;
        m_stamp = longAgo;
    }
    ++m_stamp;
}

bool Cascade::relax(std::int64_t budget) {
    for (const std::int64_t before = m_avalanche.size; !m_front.empty(); step()) {
        if (m_avalanche.size - before >= budget)
            return false;
    }
    return true;
}

void Cascade::step() {
    m_toppling.swap(m_front);
    m_front.clear();
    const std::uint8_t now = m_stamp;
    std::int64_t area = 0;
    std::int64_t firstTime = 0;
    std::int64_t waves = 0;
    for (const Cell cell : m_toppling) {
        const std::uint8_t stamp = std::exchange(m_stamps[cell], now);
        area += stamp != now;
        firstTime += stamp == never;
        waves += cell == m_origin;
    }
    m_waves += waves;
    m_untoppled -= firstTime;
    m_avalanche.area += area;
    m_avalanche.size += std::ssize(m_toppling);
    m_stepDice = m_dice.of(std::uint64_t(m_avalanche.duration++));
    topple(m_toppling);
    m_toppling.clear();
}

std::size_t Cascade::bytes() const {
    return sizeof *this + m_stamps.size() + m_front.size() * sizeof(Cell);
}

Copyable<Cascade> Cascade::traceable() const {
    return std::unique_ptr<Cascade>(static_cast<Cascade*>(clone().release()));
}

Toppled Cascade::toppled() const {
    Toppled marks(m_stamps.rows(), m_stamps.cols());
    std::ranges::transform(m_stamps, marks.begin(), [](int stamp) { return stamp != never; });
    return marks;
}

} // namespace lavina::sandpile
