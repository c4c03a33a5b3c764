#include "core/sandpile/Sandpile.h"

#include "core/sandpile/rules/btw/StartStates.h"
#include "core/sandpile/rules/btw/Theory.h"

#include <numeric>

namespace lavina::sandpile {
namespace {

constexpr std::int64_t topplingsPerFlake = 10; // what a drop costs even if nothing topples

BitPile freshLattice(const Heights& stable, int criticalHeight) {
    return {stable, criticalHeight, !isRecurrent(stable, criticalHeight)};
}

std::int64_t massOf(const Heights& heights) {
    return std::accumulate(heights.begin(), heights.end(), std::int64_t(0));
}

} // namespace

Sandpile::Sandpile(const Heights& stable, int criticalHeight, Random random)
    : Sandpile(freshLattice(stable, criticalHeight), random, {.startMass = massOf(stable)}, {}, {}) {
    restartStatistics();
    m_masses.add(0, m_totals.mass());
}

Sandpile::Sandpile(BitPile stable, Random random, Totals totals, Statistics statistics, MassSeries masses)
    : m_lattice(std::move(stable)), m_random(random), m_totals(totals), m_statistics(std::move(statistics)),
      m_masses(std::move(masses)), m_warmingUp(m_lattice.untoppled() > 0) {}

bool Sandpile::run(const Drops& drops, std::int64_t& next, const Deadline& deadline, const DropSink& sink) {
    const int rows = m_lattice.rows();
    const int cols = m_lattice.cols();
    const int aimed = drops.areRandom() ? 0 : 1;
    for (std::int64_t work = 0; m_falling || next < drops.count;) {
        if (work >= topplingsPerCheck) {
            if (deadline.expired())
                return false;
            work = 0;
        }
        if (!m_falling) {
            m_landing = drops.cell(next++, rows, cols, m_random);
            m_lattice.add(m_landing);
            m_statistics.aimedDrops += aimed;
            m_falling = true;
        }
        if (!m_lattice.relax(topplingsPerCheck)) {
            work = topplingsPerCheck;
            continue;
        }
        const Drop& drop = record();
        if (sink && !sink(drop))
            break;
        work += drop.avalanche.size + topplingsPerFlake;
    }
    return true;
}

Sliced<> Sandpile::run(const Drops& drops, Progress& progress) {
    for (std::int64_t next = 0; !run(drops, next, progress.slice().within(std::chrono::milliseconds(5)));)
        co_await progress.pause(double(next) / double(std::max<std::int64_t>(drops.count, 1)));
}

bool Sandpile::finish(const Deadline& deadline, const DropSink& sink) {
    std::int64_t next = 0;
    return run(Drops(), next, deadline, sink);
}

const Drop& Sandpile::record() {
    const Avalanche& avalanche = m_lattice.avalanche();
    m_falling = false;
    ++m_totals.drops;
    m_totals.topplings += avalanche.size;
    m_totals.lost += avalanche.lost;
    m_masses.add(m_totals.drops, m_totals.mass());

    Drop& drop = m_statistics.lastDrop;
    drop = {m_totals.drops, m_landing, avalanche, m_totals.mass(), m_warmingUp};
    if (avalanche.size > 0) {
        ++m_totals.avalanches;
        (m_warmingUp ? m_statistics.warmup : m_statistics.counted).add(avalanche);
        m_statistics.lastAvalanche = drop;
        if (avalanche.size > m_statistics.largest.avalanche.size)
            m_statistics.largest = drop;
    }
    if (m_warmingUp) {
        ++m_totals.warmupDrops;
        m_warmingUp = m_lattice.untoppled() > 0;
    } else {
        m_statistics.size.add(avalanche.size);
    }
    return drop;
}

void Sandpile::edit(const Stroke& stroke) {
    Heights heights = m_lattice.heights();
    stroke.apply(heights, m_lattice.criticalHeight());
    m_totals.edited += massOf(heights) - m_totals.mass();
    m_lattice = freshLattice(heights, m_lattice.criticalHeight());
    m_warmingUp = m_lattice.untoppled() > 0;
    restartStatistics();
}

void Sandpile::restartStatistics() {
    const Histogram marked(fitLimit(m_lattice.rows(), m_lattice.cols()));
    m_statistics = {};
    m_statistics.counted = {marked, marked, {}};
}

std::optional<Cell> Sandpile::landing() const {
    if (m_falling)
        return m_landing;
    return m_statistics.lastDrop.number > 0 ? std::optional(m_statistics.lastDrop.cell) : std::nullopt;
}

std::size_t Sandpile::bytes() const {
    return sizeof *this + m_lattice.bytes() + m_statistics.counted.bytes() + m_statistics.warmup.bytes() +
           m_masses.samples.size() * sizeof(std::int64_t);
}

} // namespace lavina::sandpile
