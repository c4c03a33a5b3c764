// The sandpile's part of an experiment file, as docs/file-format.md describes it.
#include "core/io/Fields.h"
#include "core/sandpile/Names.h"
#include "core/sandpile/SandpileExperiment.h"
#include "core/sandpile/medium/Choices.h"
#include "core/sandpile/medium/SetupFile.h"

#include <QCborArray>

#include <bit>

namespace lavina::sandpile {
namespace {

constexpr std::int64_t maxCount = 1'000'000'000'000'000'000; // leaves room to add and go on

constexpr std::pair<const char*, std::int64_t Totals::*> totalFields[] = {
    {"start_mass", &Totals::startMass},
    {"edited", &Totals::edited},
    {"drops", &Totals::drops},
    {"warmup_drops", &Totals::warmupDrops},
    {"avalanches", &Totals::avalanches},
    {"topplings", &Totals::topplings},
    {"lost", &Totals::lost}};
constexpr std::pair<const char*, std::int64_t Avalanche::*> avalancheFields[] = {
    {"size", &Avalanche::size},
    {"area", &Avalanche::area},
    {"duration", &Avalanche::duration},
    {"lost", &Avalanche::lost}};
constexpr std::pair<const char*, Histogram Histograms::*> histogramFields[] = {
    {"size", &Histograms::size}, {"area", &Histograms::area}, {"duration", &Histograms::duration}};

QByteArray packedCells(const std::vector<Cell>& cells) {
    std::vector<std::uint16_t> numbers;
    for (const Cell cell : cells)
        numbers.insert(numbers.end(), {std::uint16_t(cell.row), std::uint16_t(cell.col)});
    return packed(numbers);
}

std::vector<Cell> cellsFrom(const Fields& fields, const Setup& setup) {
    const auto numbers = fields.array<std::uint16_t>("cells");
    fields.require(numbers.size() % 2 == 0, "cells");
    std::vector<Cell> cells;
    for (std::size_t i = 0; i < numbers.size(); i += 2) {
        fields.require(numbers[i] < setup.rows && numbers[i + 1] < setup.cols, "cells");
        cells.push_back({numbers[i], numbers[i + 1]});
    }
    return cells;
}

State cellStateFrom(const Fields& fields, const char* key, const Setup& setup) {
    State state = fields.grid<std::uint8_t>(key, setup.rows, setup.cols * setup.rule().traits().bytesPerCell);
    fields.require(setup.rule().accepts(setup, state), key);
    return state;
}

QCborArray journalCbor(const Journal& journal) {
    QCborArray commands;
    for (const Journal::Command& command : journal.commands()) {
        if (const auto* stroke = std::get_if<Stroke>(&command)) {
            commands.append(QCborMap{{"brush", brushNames[int(stroke->brush)]},
                                     {"height", stroke->height},
                                     {"cells", packedCells(*stroke->cells)}});
        } else if (const auto* tuning = std::get_if<Tuning>(&command)) {
            commands.append(QCborMap{{"from", tuning->from}, {"to", tuning->to}});
        } else if (const auto& drops = std::get<Drops>(command); drops.listed) {
            commands.append(QCborMap{{"cells", packedCells(*drops.listed)}});
        } else {
            commands.append(QCborMap{{"drive", parameters()["drive"].names[int(drops.drive)]},
                                     {"count", qint64(drops.count)}});
        }
    }
    return commands;
}

double dialFrom(const Fields& fields, const char* key, Setup setup) {
    const auto& dial = setup.rule().traits().dial;
    fields.require(dial.has_value(), key);
    setup.dial = fields.real(key, dial->range.min, dial->range.max);
    fields.require(isSound(setup), key);
    return setup.dial;
}

Journal journalFrom(const Fields& fields, const Medium& medium, std::int64_t dropsLeft) {
    const Setup& setup = medium.setup();
    const auto isInside = [&medium](Cell cell) { return medium.topology().contains(cell); };
    Journal journal;
    for (const Fields& command : fields.list("journal")) {
        if (command.has("to")) {
            journal.add(Tuning{dialFrom(command, "from", setup), dialFrom(command, "to", setup)});
            continue;
        }
        if (command.has("brush")) {
            journal.add(Stroke{Brush(command.choice("brush", brushNames)),
                               int(command.integer("height", 0, outside)),
                               std::make_shared<const std::vector<Cell>>(cellsFrom(command, setup))});
            continue;
        }
        const Drops drops = command.has("drive")
                                ? Drops{command.integer("count", 1, maxCount),
                                        Drive(command.choice("drive", parameters()["drive"].names))}
                                : Drops::at(cellsFrom(command, setup));
        fields.require(drops.listed ? std::ranges::all_of(*drops.listed, isInside)
                                    : drops.drive == Drive::Random || isInside(medium.center()),
                       "journal");
        dropsLeft -= drops.count;
        fields.require(dropsLeft >= 0, "journal");
        journal.add(drops);
    }
    fields.require(dropsLeft == 0, "journal");
    return journal;
}

QCborMap dropCbor(const Drop& drop) {
    QCborMap map{{"drop", qint64(drop.number)},
                 {"row", drop.cell.row},
                 {"col", drop.cell.col},
                 {"mass", qint64(drop.mass)},
                 {"warmup", drop.warmup}};
    for (const auto& [key, member] : avalancheFields)
        map[QLatin1String(key)] = qint64(drop.avalanche.*member);
    return map;
}

Drop dropFrom(const Fields& parent, const char* name, const Medium& medium, const Totals& totals) {
    if (!parent.has(name))
        return {};
    const Setup& setup = medium.setup();
    const Fields fields = parent.map(name);
    Drop drop{fields.integer("drop", 1, totals.drops),
              {int(fields.integer("row", 0, setup.rows - 1)), int(fields.integer("col", 0, setup.cols - 1))},
              {},
              fields.integer("mass", 0, maxCount),
              fields.flag("warmup")};
    fields.require(medium.topology().contains(drop.cell), "row");
    for (const auto& [key, member] : avalancheFields)
        drop.avalanche.*member = fields.integer(key, 0, maxCount);
    return drop;
}

QCborMap histogramsCbor(const Histograms& histograms) {
    QCborMap map;
    for (const auto& [key, member] : histogramFields)
        map[QLatin1String(key)] = packed((histograms.*member).state());
    return map;
}

template <class T>
T stateFrom(const Fields& fields, const char* key) {
    const std::optional<T> value = T::fromState(fields.array<std::int64_t>(key));
    fields.require(value.has_value(), key);
    return *value;
}

Histograms histogramsFrom(const Fields& fields) {
    Histograms histograms;
    for (const auto& [key, member] : histogramFields)
        histograms.*member = stateFrom<Histogram>(fields, key);
    return histograms;
}

std::int64_t optionalCount(const Fields& fields, const char* key, std::int64_t otherwise) {
    return fields.has(key) ? fields.integer(key, 0, maxCount) : otherwise;
}

Sandpile pileFrom(const Fields& fields, const Setup& setup) {
    Toppled toppled;
    if (fields.has("toppled")) {
        toppled = fields.grid<std::uint8_t>("toppled", setup.rows, setup.cols);
        fields.require(std::ranges::max(toppled) <= 1, "toppled");
    }
    AnyMedium medium = setup.rule().make(setup, cellStateFrom(fields, "heights", setup), toppled);

    Totals totals;
    const Fields totalsMap = fields.map("totals");
    for (const auto& [key, member] : totalFields)
        totals.*member = totalsMap.integer(key, member == &Totals::edited ? -maxCount : 0, maxCount);
    totals.added = optionalCount(totalsMap, "added", totals.drops);
    totals.startTopplings = optionalCount(totalsMap, "start_topplings", 0);
    fields.require(medium->mass() == totals.mass(), "totals");

    Statistics statistics{histogramsFrom(fields.map("histograms")),
                          histogramsFrom(fields.map("warmup_histograms")),
                          stateFrom<BlockMean>(fields, "size_blocks"),
                          fields.integer("aimed_drops", 0, totals.drops),
                          dropFrom(fields, "last_drop", *medium, totals),
                          dropFrom(fields, "last_avalanche", *medium, totals),
                          dropFrom(fields, "largest_avalanche", *medium, totals)};
    if (fields.has("height_sum"))
        statistics.gaugeSum = fields.real("height_sum", 0, 1e40);
    else if (statistics.size.count() > 0)
        statistics.gaugeSum.reset();

    MassSeries masses{fields.integer("mass_stride", 1, maxCount), fields.array<std::int64_t>("masses")};
    fields.require(std::has_single_bit(std::uint64_t(masses.stride)), "mass_stride");
    fields.require(masses.samples.size() <= MassSeries::maxSamples &&
                       std::int64_t(masses.samples.size()) == totals.drops / masses.stride + 1,
                   "masses");

    const auto draws = std::uint64_t(fields.integer("draws", 0, 4 * maxCount));
    const std::int64_t warmupLeft = optionalCount(fields, "warmup_left", medium->untoppled());
    return Sandpile({std::move(medium), draws, warmupLeft, totals, std::move(statistics), std::move(masses)});
}

} // namespace

Sliced<QCborMap> SandpileExperiment::toCbor(Progress& progress) const {
    if (m_pile.inAvalanche()) {
        SandpileExperiment finished = *this;
        co_await finished.finish(progress);
        co_return co_await finished.toCbor(progress);
    }
    State beforeLast;
    State beforeLargest;
    if (m_last)
        beforeLast = (co_await m_last.before(progress))->state();
    if (m_largest)
        beforeLargest = (co_await m_largest.before(progress))->state();
    co_return wholeDropsCbor(beforeLast, beforeLargest);
}

QCborMap SandpileExperiment::wholeDropsCbor(const State& beforeLast, const State& beforeLargest) const {
    const Statistics& statistics = m_pile.statistics();
    QCborMap totals;
    for (const auto& [key, member] : totalFields)
        totals[QLatin1String(key)] = qint64(m_pile.totals().*member);
    if (m_pile.totals().added != m_pile.totals().drops)
        totals[QLatin1String("added")] = qint64(m_pile.totals().added);
    if (m_pile.totals().startTopplings > 0)
        totals[QLatin1String("start_topplings")] = qint64(m_pile.totals().startTopplings);
    QCborMap map = setupCbor(m_setup, m_setup.isClassic() && !m_journal.firstDial());
    const QCborMap state{{"start_heights", packed(m_start->state)},
                         {"journal", journalCbor(m_journal)},
                         {"heights", packed(m_pile.medium().state())},
                         {"draws", qint64(m_pile.random().position())},
                         {"totals", totals},
                         {"histograms", histogramsCbor(statistics.counted)},
                         {"warmup_histograms", histogramsCbor(statistics.warmup)},
                         {"size_blocks", packed(statistics.size.state())},
                         {"aimed_drops", qint64(statistics.aimedDrops)},
                         {"mass_stride", qint64(m_pile.masses().stride)},
                         {"masses", packed(m_pile.masses().samples)}};
    for (const auto& [key, value] : state)
        map.insert(key, value);
    if (statistics.gaugeSum && statistics.size.count() > 0)
        map[QLatin1String("height_sum")] = *statistics.gaugeSum;
    if (m_pile.medium().untoppled() > 0)
        map[QLatin1String("toppled")] = packed(m_pile.medium().toppled());
    else if (m_pile.warmingUp())
        map[QLatin1String("warmup_left")] = qint64(m_pile.warmupLeft());
    if (statistics.lastDrop.number > 0)
        map[QLatin1String("last_drop")] = dropCbor(statistics.lastDrop);
    const auto addAvalanche = [&map](const char* key, const Bookmark& bookmark, const State& before) {
        if (!bookmark)
            return;
        QCborMap drop = dropCbor(bookmark.drop);
        drop[QLatin1String("before")] = packed(before);
        map[QLatin1String(key)] = drop;
    };
    addAvalanche("last_avalanche", m_last, beforeLast);
    addAvalanche("largest_avalanche", m_largest, beforeLargest);
    return map;
}

Sliced<SandpileExperiment> SandpileExperiment::fromFields(Fields fields, Progress& progress) {
    const Setup setup = storedSetup(fields);
    Sandpile pile = pileFrom(fields, setup);
    auto start = std::make_shared<const Relaxed>(
        Relaxed{cellStateFrom(fields, "start_heights", setup), pile.totals().startTopplings});
    const MeanSizes meanSizes = co_await setup.rule().meanSizes(setup, progress);
    SandpileExperiment experiment(setup, std::move(start), std::move(pile), meanSizes);
    experiment.m_journal = journalFrom(fields, experiment.m_pile.medium(), experiment.m_pile.totals().drops);

    const auto bookmark = [&](const char* key, const Drop& drop) {
        if (drop.number == 0)
            return Bookmark();
        return Bookmark::of(drop,
                            setup.rule().make(setup, cellStateFrom(fields.map(key), "before", setup), {}),
                            experiment.m_pile.dice());
    };
    experiment.m_last = bookmark("last_avalanche", experiment.m_pile.statistics().lastAvalanche);
    experiment.m_largest = bookmark("largest_avalanche", experiment.m_pile.statistics().largest);
    fields.requireAllRead();
    co_return experiment;
}

} // namespace lavina::sandpile
