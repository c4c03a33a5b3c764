#include "core/sandpile/sweep/Sweep.h"

#include "core/sandpile/records/Fits.h"
#include "core/sandpile/rules/btw/Theory.h"

#include <future>

namespace lavina::sandpile {
namespace {

double costOf(SweepTask task) {
    return double(task.side) * task.side;
}

/// `watched` has a Progress for each task.
void runTasks(const SweepFolder& folder, const std::vector<SweepTask>& tasks, std::vector<Progress>& watched,
              std::atomic<std::size_t>& next) {
    for (std::size_t i = next++; i < tasks.size(); i = next++) {
        watched[i].check();
        folder.store(tasks[i], runTask(folder.plan(), tasks[i], watched[i]));
        watched[i].report(1);
    }
}

} // namespace

SweepWork runSweep(const SweepFolder& folder, Shard shard, int jobs, Progress& progress) {
    SweepWork work;
    std::vector<SweepTask> missing;
    double totalCost = 0;
    const std::vector<SweepTask> all = folder.plan().tasks();
    for (auto i = std::size_t(shard.index - 1); i < all.size(); i += std::size_t(shard.count)) {
        progress.check();
        if (folder.load(all[i])) {
            ++work.reused;
        } else {
            missing.push_back(all[i]);
            totalCost += costOf(all[i]);
        }
    }
    work.computed = int(missing.size());

    std::vector<Progress> watched(missing.size());
    std::atomic<std::size_t> next = 0;
    std::vector<std::future<void>> threads; // each waits for its thread when destroyed
    try {
        for (int i = 0; i < std::min(jobs, work.computed); ++i)
            threads.push_back(
                std::async(std::launch::async, [&] { runTasks(folder, missing, watched, next); }));
        while (!threads.empty()) {
            threads.front().wait_for(std::chrono::milliseconds(20));
            for (auto& thread : threads) {
                if (thread.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
                    thread.get();
            }
            std::erase_if(threads, [](const auto& thread) { return !thread.valid(); });
            double done = 0;
            for (std::size_t i = 0; i < missing.size(); ++i)
                done += costOf(missing[i]) * std::max(watched[i].fraction(), 0.0);
            progress.report(done / totalCost);
        }
    } catch (...) {
        for (Progress& task : watched)
            task.cancel();
        throw;
    }
    return work;
}

std::vector<SideResult> collectSweep(const SweepFolder& folder, Progress& progress) {
    std::vector<SideResult> results;
    for (const int side : folder.plan().sides) {
        SideResult pooled;
        pooled.side = side;
        std::vector<BlockMean> sizes;
        double topplings = 0;
        for (int replica = 1; replica <= folder.plan().replicas; ++replica) {
            progress.check();
            const auto task = folder.load({side, replica});
            if (!task)
                continue;
            pooled.histograms.size.merge(task->histograms.size);
            pooled.histograms.area.merge(task->histograms.area);
            pooled.histograms.duration.merge(task->histograms.duration);
            pooled.drops += task->size.count();
            topplings += double(task->size.sum());
            sizes.push_back(task->size);
        }
        if (sizes.empty())
            continue;
        pooled.replicas = int(sizes.size());
        pooled.meanSize = topplings / double(pooled.drops);
        pooled.meanSizeError = BlockMean::pooledError(sizes);
        results.push_back(std::move(pooled));
    }
    return results;
}

void writeSweepTables(const SweepFolder& folder, const std::vector<SideResult>& results, CsvDialect dialect) {
    Output histogramFile(folder.filePath("histogram.csv"));
    Output summaryFile(folder.filePath("summary.csv"));
    CsvWriter csv(histogramFile, dialect);
    csv.row("side", "quantity", "low", "high", "center", "count", "density");
    std::vector<Summary> summaries;
    for (const SideResult& result : results) {
        for (const Quantity quantity : quantities) {
            for (const Histogram::Bin& bin : histogramOf(result.histograms, quantity).bins())
                csv.row(result.side, nameOf(quantity), bin.low, bin.high, bin.center, bin.count, bin.density);
        }
        Summary& summary = summaries.emplace_back();
        summary.add("side", result.side)
            .add("drops", result.drops)
            .add("mean_size", result.meanSize)
            .add("mean_size_error", result.meanSizeError)
            .add("expected_mean_size", expectedMeanSize(result.side, result.side));
        addFits(summary, result.histograms, FitRanges::standard(result.side, result.side));
        summary.add("replicas", result.replicas)
            .add("avalanches", result.histograms.size.count())
            .add("largest", result.histograms.size.largest());
    }
    CsvWriter(summaryFile, dialect).summaries(summaries);
    histogramFile.flush();
    summaryFile.commit();
    histogramFile.commit();
}

} // namespace lavina::sandpile
