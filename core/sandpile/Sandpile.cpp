#include "core/sandpile/Sandpile.h"

#include <limits>

namespace lavina::sandpile {
namespace {

AnyMedium mediumOf(const Setup& setup, State state, bool isWarm) {
    return setup.rule().make(setup, std::move(state), isWarm ? Toppled() : Toppled(setup.rows, setup.cols));
}

} // namespace

Sliced<State> Sandpile::startOf(Setup setup, std::uint64_t stream, Progress& progress) {
    Random random(setup.seed, stream);
    std::optional<State> state = co_await setup.rule().start(setup, random, progress);
    if (state)
        co_return std::move(*state);

    setup.start = Start::Empty;
    Relaxed empty;
    empty.state = co_await startOf(setup, stream, progress);
    Sandpile pile(setup, empty, stream);
    const Drops drops{std::numeric_limits<std::int64_t>::max()};
    const DropSink untilWarm = [&pile](const Drop&) { return pile.warmingUp(); };
    for (std::int64_t next = 0; !pile.run(drops, next, Deadline(std::chrono::milliseconds(5)), untilWarm);)
        co_await progress.pause(pile.warmth());
    co_return pile.medium().state();
}

Sandpile::Sandpile(const Setup& setup, const Relaxed& start, std::uint64_t stream)
    : m_medium(mediumOf(setup, start.state, true)), m_random(setup.seed, stream), m_dice(setup.seed, stream),
      m_totals{.startMass = m_medium->mass(), .startTopplings = start.topplings} {
    if (setup.start == Start::Critical)
        restart(true);
    else
        remake(setup, start.state);
    m_masses.add(0, m_medium->gauge());
}

Sandpile::Sandpile(Saved saved)
    : m_medium(std::move(saved.medium)), m_random(m_medium->setup().seed, dropStream),
      m_dice(m_medium->setup().seed, dropStream),
      m_warmup(m_medium->setup().rule().warmup(m_medium->setup(), m_medium->topology())),
      m_warmupLeft(saved.warmupLeft), m_totals(saved.totals), m_statistics(std::move(saved.statistics)),
      m_masses(std::move(saved.masses)) {
    m_random.seek(saved.draws);
}

bool Sandpile::run(const Drops& drops, std::int64_t& next, const Deadline& deadline, const DropSink& sink) {
    Medium& medium = *m_medium;
    const std::int64_t driveCost = medium.setup().rule().driveCost(medium.setup());
    const int aimed = drops.areRandom() ? 0 : 1;
    for (std::int64_t work = 0; m_falling || next < drops.count;) {
        if (work >= topplingsPerCheck) {
            if (deadline.expired())
                return false;
            work = 0;
        }
        if (!m_falling) {
            m_landing = drops.next(next++, medium, m_random);
            medium.hit(m_landing, nextDice());
            m_statistics.aimedDrops += aimed;
            m_falling = true;
        }
        if (!medium.relax(topplingsPerCheck)) {
            work = topplingsPerCheck;
            continue;
        }
        const Drop& drop = record();
        if (sink && !sink(drop))
            break;
        work += drop.avalanche.size + driveCost;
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
    const Avalanche& avalanche = m_medium->avalanche();
    m_falling = false;
    ++m_totals.drops;
    m_totals.topplings += avalanche.size;
    m_totals.lost += avalanche.lost;
    m_totals.added += m_medium->mass() - m_totals.mass();
    const std::int64_t gauge = m_medium->gauge();
    m_masses.add(m_totals.drops, gauge);

    Drop& drop = m_statistics.lastDrop;
    drop = {m_totals.drops, m_landing, avalanche, m_totals.mass(), warmingUp()};
    if (avalanche.size > 0) {
        ++m_totals.avalanches;
        (warmingUp() ? m_statistics.warmup : m_statistics.counted).add(avalanche);
        m_statistics.lastAvalanche = drop;
        if (avalanche.size > m_statistics.largest.avalanche.size)
            m_statistics.largest = drop;
    }
    if (!warmingUp()) {
        m_statistics.size.add(avalanche.size);
        if (m_statistics.gaugeSum)
            *m_statistics.gaugeSum += double(gauge);
        return drop;
    }
    ++m_totals.warmupDrops;
    if (m_warmup.until == Warmup::Until::EveryCellToppled)
        m_warmupLeft = m_medium->untoppled();
    else
        m_warmupLeft -= std::min(m_warmup.until == Warmup::Until::Drops ? 1 : avalanche.size, m_warmupLeft);
    return drop;
}

void Sandpile::edit(const Stroke& stroke) {
    const Setup setup = m_medium->setup();
    Heights heights = m_medium->heights();
    stroke.apply(heights, setup.criticalHeight);
    remake(setup, m_medium->edited(std::move(heights)));
    m_totals.edited += m_medium->mass() - m_totals.mass();
}

void Sandpile::tune(double dial) {
    Setup setup = m_medium->setup();
    setup.dial = dial;
    remake(setup, m_medium->state());
}

void Sandpile::remake(const Setup& setup, State state) {
    const bool isWarm = setup.rule().isWarm(setup, state);
    m_medium = mediumOf(setup, std::move(state), isWarm);
    restart(isWarm);
}

void Sandpile::restart(bool isWarm) {
    const Setup& setup = m_medium->setup();
    m_warmup = setup.rule().warmup(setup, m_medium->topology());
    m_warmupLeft = isWarm ? 0 : m_warmup.length;
    const auto [size, area, duration] = setup.rule().fitLimits(setup, m_medium->topology());
    const bool endsSlot = Histogram().slotHigh(duration) == duration;
    m_statistics = {};
    m_statistics.counted = {Histogram(size), Histogram(area), endsSlot ? Histogram() : Histogram(duration)};
}

std::optional<double> Sandpile::meanHeight() const {
    if (!m_statistics.gaugeSum || m_statistics.size.count() == 0)
        return std::nullopt;
    const Setup& setup = m_medium->setup();
    return *m_statistics.gaugeSum / double(m_statistics.size.count()) /
           setup.rule().gaugeUnit(setup, m_medium->topology());
}

std::optional<Cell> Sandpile::landing() const {
    if (m_falling)
        return m_landing;
    return m_statistics.lastDrop.number > 0 ? std::optional(m_statistics.lastDrop.cell) : std::nullopt;
}

std::size_t Sandpile::bytes() const {
    return sizeof *this + m_medium->bytes() + m_statistics.counted.bytes() + m_statistics.warmup.bytes() +
           m_masses.samples.size() * sizeof(std::int64_t);
}

} // namespace lavina::sandpile
