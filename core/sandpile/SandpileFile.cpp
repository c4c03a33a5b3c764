// The sandpile's part of an experiment file, as docs/file-format.md describes it.
#include "core/io/Fields.h"
#include "core/sandpile/Names.h"
#include "core/sandpile/SandpileExperiment.h"

#include <QCborArray>

#include <bit>
#include <numeric>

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

Heights heightsFrom(const Fields& fields, const char* key, const Setup& setup, int limit) {
    Heights heights = fields.grid<std::uint8_t>(key, setup.rows, setup.cols);
    fields.require(*std::ranges::max_element(heights) < limit, key);
    return heights;
}

QCborArray journalCbor(const Journal& journal) {
    QCborArray commands;
    for (const Journal::Command& command : journal.commands()) {
        if (const auto* stroke = std::get_if<Stroke>(&command)) {
            commands.append(QCborMap{{"brush", brushNames[int(stroke->brush)]},
                                     {"height", stroke->height},
                                     {"cells", packedCells(*stroke->cells)}});
        } else if (const auto& drops = std::get<Drops>(command); drops.listed) {
            commands.append(QCborMap{{"cells", packedCells(*drops.listed)}});
        } else {
            commands.append(QCborMap{{"drive", parameters()["drive"].names[int(drops.drive)]},
                                     {"count", qint64(drops.count)}});
        }
    }
    return commands;
}

Journal journalFrom(const Fields& fields, const Setup& setup, std::int64_t dropsLeft) {
    Journal journal;
    for (const Fields& command : fields.list("journal")) {
        if (command.has("brush")) {
            journal.add(Stroke{Brush(command.choice("brush", brushNames)),
                               int(command.integer("height", 0, maxCriticalHeight)),
                               std::make_shared<const std::vector<Cell>>(cellsFrom(command, setup))});
            continue;
        }
        const Drops drops = command.has("drive")
                                ? Drops{command.integer("count", 1, maxCount),
                                        Drive(command.choice("drive", parameters()["drive"].names))}
                                : Drops::at(cellsFrom(command, setup));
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

Drop dropFrom(const Fields& parent, const char* name, const Setup& setup, const Totals& totals) {
    if (!parent.has(name))
        return {};
    const Fields fields = parent.map(name);
    Drop drop{fields.integer("drop", 1, totals.drops),
              {int(fields.integer("row", 0, setup.rows - 1)), int(fields.integer("col", 0, setup.cols - 1))},
              {},
              fields.integer("mass", 0, maxCount),
              fields.flag("warmup")};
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

Sandpile pileFrom(const Fields& fields, const Setup& setup) {
    Totals totals;
    const Fields totalsMap = fields.map("totals");
    for (const auto& [key, member] : totalFields)
        totals.*member = totalsMap.integer(key, member == &Totals::edited ? -maxCount : 0, maxCount);
    const Heights heights = heightsFrom(fields, "heights", setup, setup.criticalHeight);
    fields.require(std::accumulate(heights.begin(), heights.end(), std::int64_t(0)) == totals.mass(),
                   "totals");

    Statistics statistics{histogramsFrom(fields.map("histograms")),
                          histogramsFrom(fields.map("warmup_histograms")),
                          stateFrom<BlockMean>(fields, "size_blocks"),
                          fields.integer("aimed_drops", 0, totals.drops),
                          dropFrom(fields, "last_drop", setup, totals),
                          dropFrom(fields, "last_avalanche", setup, totals),
                          dropFrom(fields, "largest_avalanche", setup, totals)};

    MassSeries masses{fields.integer("mass_stride", 1, maxCount), fields.array<std::int64_t>("masses")};
    fields.require(std::has_single_bit(std::uint64_t(masses.stride)), "mass_stride");
    fields.require(masses.samples.size() <= MassSeries::maxSamples &&
                       std::int64_t(masses.samples.size()) == totals.drops / masses.stride + 1,
                   "masses");

    Random random(setup.seed, dropStream);
    random.seek(std::uint64_t(fields.integer("draws", 0, 4 * maxCount)));
    BitPile lattice = fields.has("toppled")
                          ? BitPile(heights, setup.criticalHeight, heightsFrom(fields, "toppled", setup, 2))
                          : BitPile(heights, setup.criticalHeight, false);
    return {std::move(lattice), random, totals, std::move(statistics), std::move(masses)};
}

} // namespace

Sliced<QCborMap> SandpileExperiment::toCbor(Progress& progress) const {
    if (m_pile.inAvalanche()) {
        SandpileExperiment finished = *this;
        co_await finished.finish(progress);
        co_return co_await finished.toCbor(progress);
    }
    Heights beforeLast;
    Heights beforeLargest;
    if (m_last)
        beforeLast = co_await m_last.before(progress);
    if (m_largest)
        beforeLargest = co_await m_largest.before(progress);
    co_return wholeDropsCbor(beforeLast, beforeLargest);
}

QCborMap SandpileExperiment::wholeDropsCbor(const Heights& beforeLast, const Heights& beforeLargest) const {
    const Statistics& statistics = m_pile.statistics();
    QCborMap totals;
    for (const auto& [key, member] : totalFields)
        totals[QLatin1String(key)] = qint64(m_pile.totals().*member);
    QCborMap map = cborOf(parameters(), m_setup,
                          {{"start_heights", packed(*m_start)},
                           {"journal", journalCbor(m_journal)},
                           {"heights", packed(m_pile.lattice().heights())},
                           {"draws", qint64(m_pile.random().position())},
                           {"totals", totals},
                           {"histograms", histogramsCbor(statistics.counted)},
                           {"warmup_histograms", histogramsCbor(statistics.warmup)},
                           {"size_blocks", packed(statistics.size.state())},
                           {"aimed_drops", qint64(statistics.aimedDrops)},
                           {"mass_stride", qint64(m_pile.masses().stride)},
                           {"masses", packed(m_pile.masses().samples)}});
    if (m_pile.warmingUp())
        map[QLatin1String("toppled")] = packed(m_pile.lattice().toppled());
    if (statistics.lastDrop.number > 0)
        map[QLatin1String("last_drop")] = dropCbor(statistics.lastDrop);
    const auto addAvalanche = [&map](const char* key, const Bookmark& bookmark, const Heights& before) {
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

SandpileExperiment SandpileExperiment::fromFields(const Fields& fields) {
    const Setup setup = parameters().read(fields.stored());
    auto start =
        std::make_shared<const Heights>(heightsFrom(fields, "start_heights", setup, setup.criticalHeight));
    SandpileExperiment experiment(setup, std::move(start), pileFrom(fields, setup));
    experiment.m_journal = journalFrom(fields, setup, experiment.m_pile.totals().drops);

    const auto bookmark = [&](const char* key, const Drop& drop) {
        if (drop.number == 0)
            return Bookmark();
        return Bookmark::of(drop, heightsFrom(fields.map(key), "before", setup, setup.criticalHeight),
                            setup.criticalHeight);
    };
    experiment.m_last = bookmark("last_avalanche", experiment.m_pile.statistics().lastAvalanche);
    experiment.m_largest = bookmark("largest_avalanche", experiment.m_pile.statistics().largest);
    fields.requireAllRead();
    return experiment;
}

} // namespace lavina::sandpile
