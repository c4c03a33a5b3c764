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
    const bool mayRain = drops.areRandom() && !sink && !steps;
    const std::int64_t mostAtOnce = std::min(topplingsPerCheck / driveCost + 1, Shower::mostDrops);
    Shower shower;
    for (std::int64_t work = 0; m_falling || next < drops.count;) {
        if (work >= topplingsPerCheck) {
            if (deadline.expired())
                return false;
            work = 0;
        }
        const std::int64_t before = m_totals.drops;
        shower.begin(before, m_statistics.gaugeSum.value_or(0));
        if (mayRain && !m_falling && !warmingUp()) {
            const std::int64_t count = std::min({drops.count - next, mostAtOnce, roomInRecords()});
            m_falling = medium.rain(shower, count, m_random, m_dice);
            next += shower.number - before + (m_falling ? 1 : 0);
        } else {
            if (!m_falling) {
                const Cell landing = drops.next(next++, medium, m_random);
                medium.hit(landing, nextDice());
                m_statistics.aimedDrops += drops.areRandom() ? 0 : 1;
                m_falling = landing;
            }
            if (steps ? relaxInSteps(steps) : medium.relax(topplingsPerCheck))
                shower.note(medium, *std::exchange(m_falling, std::nullopt));
        }
        if (shower.number > before) {
            record(shower);
            if (sink && !sink(m_statistics.lastDrop))
                break;
        }
        work += m_falling ? topplingsPerCheck : shower.topplings + driveCost * (shower.number - before);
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

std::int64_t Sandpile::roomInRecords() const {
    const std::int64_t toCensus = m_censusSpacing - (m_statistics.size.count() & (m_censusSpacing - 1));
    return std::min({m_statistics.room(), m_masses.room(m_totals.drops), toCensus});
}

void Sandpile::record(const Shower& shower) {
    const bool inWarmup = warmingUp();
    const auto dropOf = [=](const Shower::Entry& entry) {
        return Drop{entry.number, entry.cell, entry.avalanche, entry.mass, inWarmup};
    };
    std::int64_t peak = 0;
    for (const Shower::Entry& entry : shower.avalanches()) {
        m_totals.lost += entry.avalanche.lost;
        peak = std::max(peak, entry.avalanche.size);
        if (entry.avalanche.size > m_statistics.largest.avalanche.size)
            m_statistics.largest = dropOf(entry);
        if (inWarmup)
            m_statistics.warmup.add(entry.avalanche);
        else
            m_statistics.count(entry.avalanche, entry.waves);
    }
    m_statistics.lastDrop = {shower.number, shower.cell, {}, shower.mass, inWarmup};
    if (!shower.avalanches().empty()) {
        m_statistics.lastAvalanche = dropOf(shower.avalanches().back());
        if (m_statistics.lastAvalanche.number == shower.number)
            m_statistics.lastDrop.avalanche = shower.avalanches().back().avalanche;
    }

    const std::int64_t drops = shower.number - std::exchange(m_totals.drops, shower.number);
    m_totals.avalanches += std::ssize(shower.avalanches());
    m_totals.topplings += shower.topplings;
    m_totals.added += shower.mass - m_totals.mass();
    m_masses.add(m_totals.drops, shower.gauge, peak);
    if (inWarmup)
        return warmUp(drops, shower.topplings);
    m_statistics.endDrops(drops, shower.topplings);
    if ((m_statistics.size.count() & (m_censusSpacing - 1)) == 0)
        takeCensus();
    if (m_statistics.gaugeSum)
        m_statistics.gaugeSum = shower.gaugeSum;
}

void Sandpile::warmUp(std::int64_t drops, std::int64_t topplings) {
    m_totals.warmupDrops += drops;
    if (m_warmup.until == Warmup::Until::EveryCellToppled)
        m_warmupLeft = m_medium->untoppled();
    else
        m_warmupLeft -= std::min(m_warmup.until == Warmup::Until::Drops ? drops : topplings, m_warmupLeft);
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
        return m_falling;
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
