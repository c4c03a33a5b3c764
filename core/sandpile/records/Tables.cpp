#include "core/sandpile/records/Tables.h"

#include "core/sandpile/rules/btw/Theory.h"

namespace lavina::sandpile {
namespace {

template <class T>
std::optional<T> onlyIf(bool applies, T value) {
    return applies ? std::optional(value) : std::nullopt;
}

} // namespace

Summary summaryOf(const Curve& curve) {
    const auto& [setup, totals, statistics, ranges] = curve;
    const BlockMean& sizes = statistics.size;
    const std::int64_t avalanches = statistics.counted.size.count();
    Summary summary;
    summary.add("rows", setup.rows)
        .add("cols", setup.cols)
        .add("critical_height", setup.criticalHeight)
        .add("seed", setup.seed)
        .add("drops", totals.drops)
        .add("warmup_drops", totals.warmupDrops)
        .add("topplings", totals.topplings)
        .add("lost", totals.lost)
        .add("mass", totals.mass())
        .add("avalanches", avalanches)
        .add("largest", onlyIf(sizes.count() > 0, statistics.counted.size.largest()))
        .add("mean_size", onlyIf(sizes.count() > 0, sizes.mean()))
        .add("mean_avalanche_size",
             onlyIf(avalanches > 0, double(sizes.sum()) / double(std::max<std::int64_t>(avalanches, 1))))
        .add("expected_mean_size", onlyIf(curve.dropsAreRandom(), expectedMeanSize(setup.rows, setup.cols)))
        .add("mean_size_error", sizes.error());
    addFits(summary, statistics.counted, ranges);
    return summary;
}

void writeSummaries(CsvWriter& csv, const std::vector<Curve>& curves) {
    std::vector<Summary> rows;
    for (const Curve& curve : curves) {
        rows.push_back(summaryOf(curve));
        if (curves.size() > 1)
            rows.back().add("run", rows.size() - 1);
    }
    csv.summaries(rows);
}

void writeHistograms(CsvWriter& csv, const std::vector<Curve>& curves) {
    const auto write = [&](const auto& run, const auto&... fields) {
        if (curves.size() > 1)
            csv.row(fields..., run);
        else
            csv.row(fields...);
    };
    write("run", "quantity", "low", "high", "center", "count", "density");
    for (std::size_t run = 0; run < curves.size(); ++run) {
        for (const Quantity quantity : quantities) {
            for (const Histogram::Bin& bin : histogramOf(curves[run].statistics.counted, quantity).bins())
                write(run, nameOf(quantity), bin.low, bin.high, bin.center, bin.count, bin.density);
        }
    }
}

EventWriter::EventWriter(CsvWriter& csv, Filter filter) : m_csv(csv), m_filter(filter) {
    csv.row("drop", "row", "col", "size", "area", "duration", "lost", "mass", "warmup");
}

bool EventWriter::add(const Drop& drop) {
    const Avalanche& avalanche = drop.avalanche;
    if (m_filter.avalanchesOnly && avalanche.size == 0)
        return true;
    m_csv.row(drop.number, drop.cell.row, drop.cell.col, avalanche.size, avalanche.area, avalanche.duration,
              avalanche.lost, drop.mass, drop.warmup);
    return --m_filter.maxRows > 0;
}

} // namespace lavina::sandpile
