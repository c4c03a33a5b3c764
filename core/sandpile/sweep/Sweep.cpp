#include "core/sandpile/sweep/Sweep.h"

#include "core/base/Executor.h"
#include "core/base/Slicer.h"
#include "core/sandpile/medium/Choices.h"
#include "core/sandpile/records/CurveColumns.h"
#include "core/sandpile/records/Tables.h"

#include <cmath>

namespace lavina::sandpile {
namespace {

double costOf(SweepTask task) {
    return double(task.side) * task.side;
}

/// Tasks that several lanes take in turn, each lane on whichever thread is free for its next slice.
class TaskQueue {
public:
    TaskQueue(const SweepFolder& folder, std::vector<SweepTask> tasks, FitChoice fit, int lanes)
        : m_folder(folder), m_fit(fit), m_tasks(std::move(tasks)),
          m_lanes(std::min(std::size_t(lanes), m_tasks.size())) {
        for (const SweepTask task : m_tasks)
            m_totalCost += costOf(task);
    }

    /// Returns true when all are done.
    bool advance(const Deadline& slice) {
        const int lanes = int(m_lanes.size());
        Executor::current().share(lanes, lanes,
                                  [&](int lane) { advance(m_lanes[std::size_t(lane)], slice); });
        return m_next >= m_tasks.size() &&
               std::ranges::none_of(m_lanes, [](const Lane& lane) { return lane.slicer.has_value(); });
    }

    double fraction() {
        double done = 0;
        for (Lane& lane : m_lanes)
            done += lane.finishedCost +
                    (lane.slicer ? costOf(lane.task) * std::max(lane.slicer->progress().fraction(), 0.0) : 0);
        return done / m_totalCost;
    }

private:
    struct Lane {
        SweepTask task;
        std::optional<Slicer> slicer;
        double finishedCost = 0;
    };

    void advance(Lane& lane, const Deadline& slice) {
        do {
            if (!lane.slicer) {
                const std::size_t index = m_next++;
                if (index >= m_tasks.size())
                    return;
                lane.task = m_tasks[index];
                lane.slicer.emplace([this, task = lane.task](Progress& progress) -> Sliced<> {
                    const TaskResult result = co_await runTask(m_folder.plan(), task, m_fit, progress);
                    m_folder.store(task, result);
                });
            }
            if (lane.slicer->advance(slice)) {
                lane.slicer.reset();
                lane.finishedCost += costOf(lane.task);
            }
        } while (!slice.expired());
    }

    const SweepFolder& m_folder;
    FitChoice m_fit;
    std::vector<SweepTask> m_tasks;
    std::vector<Lane> m_lanes;
    std::atomic<std::size_t> m_next = 0;
    double m_totalCost = 0;
};

} // namespace

Sliced<SweepWork> runSweep(const SweepFolder& folder, Shard shard, int jobs, Progress& progress,
                           FitChoice fit) {
    SweepWork work;
    std::vector<SweepTask> missing;
    const std::vector<SweepTask> all = folder.plan().tasks();
    for (auto i = std::size_t(shard.index - 1); i < all.size(); i += std::size_t(shard.count)) {
        co_await progress.pause();
        if (folder.load(all[i]))
            ++work.reused;
        else
            missing.push_back(all[i]);
    }
    work.computed = int(missing.size());

    TaskQueue queue(folder, std::move(missing), fit, jobs);
    while (!queue.advance(progress.slice().within(std::chrono::milliseconds(100))))
        co_await progress.pause(queue.fraction());
    co_return work;
}

Sliced<std::vector<SideResult>> collectSweep(const SweepFolder& folder, Progress& progress, FitChoice fit) {
    std::vector<SideResult> results;
    for (const int side : folder.plan().sides) {
        SideResult pooled;
        pooled.side = side;
        const Setup setup = pooled.setup = folder.plan().setupOf(side);
        Estimates& estimates = pooled.estimates;
        double heights = 0;
        for (int replica = 1; replica <= folder.plan().replicas; ++replica) {
            co_await progress.pause();
            const auto task = folder.load({side, replica});
            if (!task)
                continue;
            if (estimates.runs() == 0)
                estimates = Estimates(setup, task->statistics);
            else
                estimates.add(task->statistics);
            heights += task->meanHeight.value_or(NAN);
        }
        if (estimates.runs() == 0)
            continue;
        pooled.meanSize = estimates.meanSize();
        for (std::size_t i = 0; i < momentOrders.size(); ++i)
            pooled.moments[i] = estimates.moment(momentOrders[i]);
        if (!std::isnan(heights))
            pooled.meanHeight = heights / estimates.runs();
        const Topology topology(setup);
        pooled.cells = topology.cells();
        pooled.ranges = FitRanges::standard(setup.rule().fitLimits(setup, topology));
        const FitRange wanted = fit.over(pooled.ranges[Quantity::Size]);
        if (fit.min || fit.max) {
            pooled.ranges[Quantity::Size] = estimates.exactSizeRange(wanted);
            pooled.rangeIsWidened = pooled.ranges[Quantity::Size] != wanted;
        }
        const MeanSizes exact = co_await setup.rule().meanSizes(setup, progress);
        pooled.expectedMeanSize = setup.drive == Drive::Center ? exact.center : exact.random;
        results.push_back(std::move(pooled));
    }
    co_return results;
}

namespace {

void writeSides(CsvWriter csv, CsvWriter summaryCsv, const std::vector<SideResult>& results) {
    csv.row("side", "quantity", "low", "high", "center", "count", "density");
    std::vector<Summary> summaries;
    for (const SideResult& result : results) {
        const Estimates& estimates = result.estimates;
        for (const Quantity quantity : quantities) {
            for (const Histogram::Bin& bin : histogramOf(estimates.histograms(), quantity).bins())
                csv.row(result.side, nameOf(quantity), bin.low, bin.high, bin.center, bin.count, bin.density);
        }
        Summary& summary = summaries.emplace_back();
        summary.add("side", result.side)
            .add("drops", estimates.drops())
            .add("mean_size", result.meanSize.value)
            .add("mean_size_error", result.meanSize.error)
            .add("expected_mean_size", result.expectedMeanSize);
        for (const Quantity quantity : quantities)
            addFit(summary, estimates, quantity, result.ranges[quantity]);
        summary.add("replicas", estimates.runs())
            .add("avalanches", estimates.histograms().size.count())
            .add("largest", estimates.histograms().size.largest());
        addKind(summary, result.setup, result.cells);
        summary.add("mean_height", result.meanHeight);
        addMoments(summary, estimates);
        summary.add("drive", nameIn(result.setup, "drive").toStdString());
    }
    summaryCsv.summaries(summaries);
}

} // namespace

std::vector<Sheet> sweepSheets(const std::vector<SideResult>& results) {
    std::vector<Sheet> sheets{{"summary"}, {"histogram"}, {"curves"}};
    writeSides(CsvWriter(sheets[1]), CsvWriter(sheets[0]), results);
    std::vector<Curve> curves;
    for (const SideResult& result : results) {
        Curve& curve = curves.emplace_back();
        curve.setup = result.setup;
        curve.name = QString("side %1").arg(result.side);
        curve.statistics.counted = result.estimates.histograms();
        sheets[2].chart = curvesChart(result.setup);
    }
    CsvWriter csv(sheets[2]);
    writeCurveColumns(csv, curves);
    return sheets;
}

void writeSweepTables(const SweepFolder& folder, const std::vector<SideResult>& results, CsvDialect dialect) {
    Output histogramFile(folder.filePath("histogram.csv"));
    Output summaryFile(folder.filePath("summary.csv"));
    writeSides({histogramFile, dialect}, {summaryFile, dialect}, results);
    histogramFile.flush();
    summaryFile.commit();
    histogramFile.commit();
}

} // namespace lavina::sandpile
