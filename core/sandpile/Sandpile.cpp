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
    takeCensus();
}

Sandpile::Sandpile(Saved saved)
    : m_medium(std::move(saved.medium)), m_random(m_medium->setup().seed, dropStream),
      m_dice(m_medium->setup().seed, dropStream),
      m_warmup(m_medium->setup().rule().warmup(m_medium->setup(), m_medium->topology())),
      m_warmupLeft(saved.warmupLeft), m_totals(saved.totals), m_statistics(std::move(saved.statistics)),
      m_masses(std::move(saved.masses)) {
    m_random.seek(saved.draws);
}

bool Sandpile::run(const Drops& drops, std::int64_t& next, const Deadline& deadline, const DropSink& sink,
                   const StepSink& steps) {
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
        if (!(steps ? relaxInSteps(steps) : medium.relax(topplingsPerCheck))) {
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

bool Sandpile::relaxInSteps(const StepSink& steps) {
    const Avalanche& avalanche = m_medium->avalanche();
    for (const std::int64_t end = avalanche.size + topplingsPerCheck; avalanche.size < end;) {
        const std::int64_t before = avalanche.size;
        const bool stable = m_medium->relax(1);
        if (avalanche.size > before)
            steps(avalanche.size - before);
        if (stable)
            return true;
    }
    return false;
}

const Drop& Sandpile::record() {
    const Avalanche& avalanche = m_medium->avalanche();
    m_falling = false;
    ++m_totals.drops;
    m_totals.topplings += avalanche.size;
    m_totals.lost += avalanche.lost;
    const std::int64_t mass = m_medium->mass();
    m_totals.added += mass - m_totals.mass();
    const std::int64_t gauge = m_medium->gauge();
    m_masses.add(m_totals.drops, gauge, avalanche.size);

    // A copy of a Drop that was just written would stall the processor, so each is written by itself.
    const auto describe = [&](Drop& drop) {
        drop.number = m_totals.drops;
        drop.cell = m_landing;
        drop.avalanche = avalanche;
        drop.mass = mass;
        drop.warmup = warmingUp();
    };
    Drop& drop = m_statistics.lastDrop;
    describe(drop);
    if (avalanche.size > 0) {
        ++m_totals.avalanches;
        if (warmingUp())
            m_statistics.warmup.add(avalanche);
        describe(m_statistics.lastAvalanche);
        if (avalanche.size > m_statistics.largest.avalanche.size)
            m_statistics.largest = drop;
    }
    if (!warmingUp()) {
        m_statistics.count(avalanche, m_medium->waves());
        if ((m_statistics.size.count() & (m_censusSpacing - 1)) == 0)
            takeCensus();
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

HeightCensus::Obstacle Sandpile::censusObstacle() const {
    using enum HeightCensus::Obstacle;
    const Setup& setup = m_medium->setup();
    const std::int64_t counted = m_statistics.size.count();
    if (!setup.isClassic())
        return OtherPile;
    if (warmingUp())
        return Warmup;
    // A few flakes dropped by hand leave a random pile random.
    if (m_statistics.aimedDrops > 100 + counted / 100)
        return AimedDrops;
    if (std::min(setup.rows, setup.cols) < HeightCensus::minSide)
        return SmallGrid;
    // A full pile, the identity or a painted one has no warm-up, but is no typical state either.
    const bool drawnAtRandom =
        setup.start == Start::Critical && m_totals.edited == 0 && counted == m_totals.drops;
    return drawnAtRandom || counted >= mixingDrops() ? None : OrderedStart;
}

void Sandpile::takeCensus() {
    if (censusObstacle() == HeightCensus::Obstacle::None)
        m_statistics.census.add(m_medium->heights(), m_medium->setup().criticalHeight);
    else if (m_statistics.census.flakes.count() > 0)
        m_statistics.census = {};
}

void Sandpile::change(const Journal::Command& command) {
    if (const auto* stroke = std::get_if<Stroke>(&command))
        edit(*stroke);
    else
        tune(std::get<Tuning>(command).to);
}

void Sandpile::edit(const Stroke& stroke) {
    if (stroke.cells->empty() && !warmingUp())
        return restart(true);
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
    std::size_t total = sizeof *this + m_medium->bytes() + m_statistics.counted.bytes() +
                        m_statistics.warmup.bytes() + m_statistics.powers.bytes() +
                        2 * m_masses.samples.size() * sizeof(std::int64_t);
    for (const BlockSums& octaves : m_statistics.octaves)
        total += octaves.bytes();
    return total;
}

} // namespace lavina::sandpile
