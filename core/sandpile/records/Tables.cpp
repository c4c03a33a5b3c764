#include "core/sandpile/records/Tables.h"

#include "core/sandpile/medium/Choices.h"
#include "core/sandpile/records/Estimates.h"

namespace lavina::sandpile {
namespace {

template <class T>
std::optional<T> onlyIf(bool applies, T value) {
    return applies ? std::optional(value) : std::nullopt;
}

Summary summaryOfRun(const Curve& curve, std::optional<std::size_t> run) {
    const Setup& setup = curve.setup;
    const Totals& totals = curve.totals;
    const Statistics& statistics = curve.statistics;
    const BlockMean& sizes = statistics.size;
    const std::int64_t avalanches = statistics.counted.size.count();
    const Estimates estimates(setup, statistics);
    Summary summary;
    summary.add("rows", setup.rows)
        .add("cols", setup.cols)
        .add("critical_height", onlyIf(setup.rule().traits().look == Look::Flakes, setup.criticalHeight))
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
        .add("expected_mean_size", curve.expectedMeanSize)
        .add("mean_size_error", estimates.meanSize().error);
    for (const Quantity quantity : quantities)
        addFit(summary, estimates, quantity, curve.ranges[quantity]);
    if (run)
        summary.add("run", *run);
    addKind(summary, setup, curve.cells);
    summary.add("mean_height", curve.meanHeight).add("start_topplings", totals.startTopplings);
    addMoments(summary, estimates);
    addFit(summary, estimates, Quantity::Wave, curve.ranges[Quantity::Wave]);
    return summary.add("all_avalanches", totals.avalanches);
}

} // namespace

Summary summaryOf(const Curve& curve, std::optional<std::size_t> run) {
    Summary ofRun = summaryOfRun(curve, run);
    if (!curve.data)
        return ofRun;
    Summary known;
    known.add("avalanches", curve.statistics.counted.size.count())
        .add("largest", curve.statistics.counted.size.largest())
        .add("size_exponent", curve.data->exponent)
        .add("size_fit_min", onlyIf(curve.data->exponent.has_value(), curve.ranges[Quantity::Size].min))
        .add("run", run);
    Summary summary;
    for (const Summary::Entry& column : ofRun.entries()) {
        const auto entry = std::ranges::find(known.entries(), column.name, &Summary::Entry::name);
        summary.add(column.name, entry == known.entries().end() ? Summary::Value() : entry->value);
    }
    return summary;
}

void addKind(Summary& summary, const Setup& setup, std::int64_t cells) {
    summary.add("rule", nameIn(setup, "rule").toStdString())
        .add("lattice", nameIn(setup, "lattice").toStdString())
        .add("sides", sidesText(setup).replace(',', ' ').toStdString())
        .add("shape", nameIn(setup, "shape").toStdString())
        .add("cells", cells);
    for (const Parameter& dial : dials())
        summary.add(dial.key, onlyIf(applies(setup.rule(), dial.key), setup.dial));
}

Sliced<> writeCells(CsvWriter& csv, const Medium& medium, Progress& progress) {
    if (const auto values = medium.values())
        co_return co_await csv.grid(*values, progress);
    Heights heights = medium.heights();
    std::ranges::replace(heights, outside, 0);
    co_await csv.grid(heights, progress);
}

void writeSummaries(CsvWriter& csv, const std::vector<Curve>& curves) {
    std::vector<Summary> rows;
    for (const Curve& curve : curves)
        rows.push_back(summaryOf(curve, onlyIf(curves.size() > 1, rows.size())));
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
        for (const Quantity quantity : {Quantity::Size, Quantity::Area, Quantity::Duration, Quantity::Wave}) {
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
