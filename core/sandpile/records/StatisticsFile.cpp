#include "core/sandpile/records/StatisticsFile.h"

#include "core/sandpile/medium/Topology.h"

#include <bit>

namespace lavina::sandpile {
namespace {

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
constexpr std::pair<const char*, Drop Statistics::*> dropFields[] = {
    {"last_drop", &Statistics::lastDrop},
    {"last_avalanche", &Statistics::lastAvalanche},
    {"largest_avalanche", &Statistics::largest}};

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
    fields.require(Topology(setup).contains(drop.cell), "row");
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

} // namespace

QCborMap totalsCbor(const Totals& totals) {
    QCborMap map;
    for (const auto& [key, member] : totalFields)
        map[QLatin1String(key)] = qint64(totals.*member);
    if (totals.added != totals.drops)
        map[QLatin1String("added")] = qint64(totals.added);
    if (totals.startTopplings > 0)
        map[QLatin1String("start_topplings")] = qint64(totals.startTopplings);
    return map;
}

Totals totalsFrom(const Fields& fields) {
    Totals totals;
    for (const auto& [key, member] : totalFields)
        totals.*member = fields.integer(key, member == &Totals::edited ? -maxCount : 0, maxCount);
    totals.added = optionalCount(fields, "added", totals.drops);
    totals.startTopplings = optionalCount(fields, "start_topplings", 0);
    return totals;
}

QCborMap statisticsCbor(const Statistics& statistics) {
    QCborMap map{{"histograms", histogramsCbor(statistics.counted)},
                 {"warmup_histograms", histogramsCbor(statistics.warmup)},
                 {"size_blocks", packed(statistics.size.state())},
                 {"aimed_drops", qint64(statistics.aimedDrops)}};
    if (statistics.gaugeSum && statistics.size.count() > 0)
        map[QLatin1String("height_sum")] = *statistics.gaugeSum;
    for (const auto& [key, member] : dropFields) {
        if ((statistics.*member).number > 0)
            map[QLatin1String(key)] = dropCbor(statistics.*member);
    }
    return map;
}

Statistics statisticsFrom(const Fields& fields, const Setup& setup, const Totals& totals) {
    Statistics statistics;
    statistics.counted = histogramsFrom(fields.map("histograms"));
    statistics.warmup = histogramsFrom(fields.map("warmup_histograms"));
    statistics.size = stateFrom<BlockMean>(fields, "size_blocks");
    // The drop that is under way has landed, but is not in the totals yet.
    statistics.aimedDrops = fields.integer("aimed_drops", 0, totals.drops + 1);
    for (const auto& [key, member] : dropFields)
        statistics.*member = dropFrom(fields, key, setup, totals);
    if (fields.has("height_sum"))
        statistics.gaugeSum = fields.real("height_sum", 0, 1e40);
    else if (statistics.size.count() > 0)
        statistics.gaugeSum.reset();
    return statistics;
}

QCborMap massesCbor(const MassSeries& masses) {
    return {{"mass_stride", qint64(masses.stride)}, {"masses", packed(masses.samples)}};
}

MassSeries massesFrom(const Fields& fields, const Totals& totals) {
    MassSeries masses{fields.integer("mass_stride", 1, maxCount), fields.array<std::int64_t>("masses")};
    fields.require(std::has_single_bit(std::uint64_t(masses.stride)), "mass_stride");
    fields.require(masses.samples.size() <= MassSeries::maxSamples &&
                       std::int64_t(masses.samples.size()) == totals.drops / masses.stride + 1,
                   "masses");
    return masses;
}

} // namespace lavina::sandpile
