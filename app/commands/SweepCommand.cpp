#include "app/commands/Command.h"
#include "app/commands/PileOptions.h"
#include "core/base/Cores.h"
#include "core/base/Error.h"
#include "core/io/Workbook.h"
#include "core/sandpile/medium/Choices.h"
#include "core/sandpile/sweep/Scaling.h"

#include <QRegularExpression>

#include <cmath>

namespace lavina {
namespace {

void declareSweep(Options& options) {
    options.add("sizes", "LIST",
                "The sides of the square piles, or the lengths of rice piles, such as 32,64,128");
    addPileKind(options);
    options.add("drops", "K", "Flakes on each pile (100000)");
    options.add(sandpile::parameters()["drive"]);
    addFitChoice(options);
    options.add("replicas", "R", "Independent piles of each size (4)");
    options.add("out", "FOLDER", "Gets histogram.csv and summary.csv, and keeps the finished tasks");
    options.addOutput("workbook", Content::Workbook,
                      "Also write both tables, with a chart, as one .xlsx file");
    options.add("jobs", "J", "Threads (the usable cores)");
    options.add("shard", "I/COUNT", "Do only this share, I from 1; a last call without it collects");
    options.addSeed();
    options.addDialect();
}

sandpile::SweepPlan sweepPlanOf(const Options& options, Progress& progress) {
    using sandpile::SweepPlan;
    QStringList sizes = options.text("sizes").split(QRegularExpression("[,; ]"), Qt::SkipEmptyParts);
    for (QString& size : sizes)
        size = QString::number(parseWhole(size).value_or(0));
    const std::vector<int> sides = SweepPlan::parseSides(sizes.join(','));
    if (sides.empty())
        throw InputError(QString("--sizes must list up to %1 different whole numbers from %2 to %3, such as "
                                 "32,64,128, not \"%4\"")
                             .arg(SweepPlan::maxSides)
                             .arg(sandpile::minSide)
                             .arg(sandpile::maxSide)
                             .arg(options.text("sizes")));
    return {sides, options.integer("drops", 1, SweepPlan::maxDrops, 100'000),
            int(options.integer("replicas", 1, SweepPlan::maxReplicas, 4)), options.seed(),
            kindOf(pileSetupOf(options, {"drive"}, progress))};
}

sandpile::Shard shardOf(const Options& options) {
    if (!options.has("shard"))
        return {};
    const QString text = options.text("shard");
    const auto number = [](const QString& part) {
        const std::int64_t value = parseWhole(part).value_or(0);
        return std::in_range<int>(value) ? int(value) : 0;
    };
    const sandpile::Shard shard{number(text.section('/', 0, 0)), number(text.section('/', 1))};
    if (shard.index < 1 || shard.index > shard.count)
        throw InputError(
            QString("--shard must be I/COUNT with I from 1 to COUNT, such as 2/8, not \"%1\"").arg(text));
    return shard;
}

void noticeGaps(const std::vector<sandpile::SideResult>& results) {
    for (const sandpile::SideResult& result : results) {
        if (result.rangeIsWidened) {
            const sandpile::FitRange range = result.ranges[sandpile::Quantity::Size];
            notice(QString("Size %1 was run with another fit range, so this one is widened to %2 to %3.")
                       .arg(result.side)
                       .arg(range.min)
                       .arg(range.max));
        }
        if (!result.moments.front())
            notice(QString("Size %1 was run by an earlier Lavina, and has no moments. Delete its files in "
                           "tasks/ to run it again.")
                       .arg(result.side));
    }
}

void addScaling(Summary& summary, const std::optional<sandpile::Scaling>& scaling) {
    const auto add = [&](const std::string& name, Estimate estimate) {
        summary.add(name, estimate.value).add(name + "_error", estimate.error);
    };
    add("dimension", scaling ? scaling->dimension : Estimate{NAN});
    add("moment_exponent", scaling ? scaling->exponent : Estimate{NAN});
    for (std::size_t k = 0; k < sandpile::momentOrders.size(); ++k)
        add("moment_slope_" + std::to_string(sandpile::momentOrders[k]),
            scaling ? scaling->slopes[k] : Estimate{NAN});
}

Summary runSweepCommand(Options& options, Progress& progress) {
    using sandpile::SweepFolder;
    const sandpile::SweepPlan wanted = sweepPlanOf(options, progress);
    const sandpile::Shard shard = shardOf(options);
    const sandpile::FitChoice fit = fitChoiceOf(options);
    options.exclude("shard", {"workbook"});
    wanted.check();
    fitRangeOf(options, wanted.setupOf(wanted.sides.back())); // only checked
    const int jobs = int(options.integer("jobs", 1, 1024, usableCores()));
    const CsvDialect dialect = options.dialect();
    if (options.text("out") == "-")
        throw InputError("--out must be a folder, not standard output");
    for (const char* name : {"sweep.json", "tasks/", "histogram.csv", "summary.csv"})
        options.files().writes(QString("the sweep's ") + name, options.text("out") + '/' + name);
    const auto folder = SweepFolder::prepare(options.text("out"), wanted,
                                             options.has("seed") ? SweepFolder::SeedChoice::Given
                                                                 : SweepFolder::SeedChoice::AnyWillDo);

    options.openOutputs(); // only now, as the workbook may lie in the folder
    const sandpile::SweepWork work = runSweep(folder, shard, jobs, progress, fit).get();
    const bool collect = !options.has("shard");
    std::vector<sandpile::SideResult> results;
    if (collect) {
        results = collectSweep(folder, progress, fit).get();
        writeSweepTables(folder, results, dialect);
        noticeGaps(results);
        if (Output* workbook = options.output("workbook"))
            writeWorkbook(*workbook, sweepSheets(results), progress).get();
    }
    const sandpile::SweepPlan& plan = folder.plan();
    Summary summary;
    summary.add("sizes", plan.sidesText().toStdString())
        .add("drops", plan.drops)
        .add("replicas", plan.replicas)
        .add("seed", plan.seed)
        .add("tasks", plan.tasks().size())
        .add("computed", work.computed)
        .add("reused", work.reused)
        .add("collected", collect)
        .add("rule", std::string(plan.kind.rule().traits().name));
    addScaling(summary, scalingOf(results));
    return summary;
}

} // namespace

Command sweepCommand() {
    return {"sweep", "Run sandpiles of several sizes on all cores", declareSweep, runSweepCommand};
}

} // namespace lavina
