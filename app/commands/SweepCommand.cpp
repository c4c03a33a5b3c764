#include "app/commands/Command.h"
#include "app/commands/PileOptions.h"
#include "core/base/Cores.h"
#include "core/base/Error.h"
#include "core/sandpile/sweep/Sweep.h"

#include <QRegularExpression>

namespace lavina {
namespace {

void declareSweep(Options& options) {
    options.add("sizes", "LIST",
                "The sides of the square piles, or the lengths of rice piles, such as 32,64,128");
    addPileKind(options);
    options.add("drops", "K", "Flakes on each pile (100000)");
    options.add("replicas", "R", "Independent piles of each size (4)");
    options.add("out", "FOLDER", "Gets histogram.csv and summary.csv, and keeps the finished tasks");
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
            kindOf(pileSetupOf(options, {}, progress))};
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

Summary runSweepCommand(Options& options, Progress& progress) {
    using sandpile::SweepFolder;
    const sandpile::SweepPlan wanted = sweepPlanOf(options, progress);
    const sandpile::Shard shard = shardOf(options);
    const int jobs = int(options.integer("jobs", 1, 1024, usableCores()));
    const CsvDialect dialect = options.dialect();
    if (options.text("out") == "-")
        throw InputError("--out must be a folder, not standard output");
    for (const char* name : {"sweep.json", "tasks/", "histogram.csv", "summary.csv"})
        options.files().writes(QString("the sweep's ") + name, options.text("out") + '/' + name);
    const auto folder = SweepFolder::prepare(options.text("out"), wanted,
                                             options.has("seed") ? SweepFolder::SeedChoice::Given
                                                                 : SweepFolder::SeedChoice::AnyWillDo);

    const sandpile::SweepWork work = runSweep(folder, shard, jobs, progress).get();
    const bool collect = !options.has("shard");
    if (collect)
        writeSweepTables(folder, collectSweep(folder, progress).get(), dialect);
    const sandpile::SweepPlan& plan = folder.plan();
    return Summary()
        .add("sizes", plan.sidesText().toStdString())
        .add("drops", plan.drops)
        .add("replicas", plan.replicas)
        .add("seed", plan.seed)
        .add("tasks", plan.tasks().size())
        .add("computed", work.computed)
        .add("reused", work.reused)
        .add("collected", collect)
        .add("rule", std::string(plan.kind.rule().traits().name));
}

} // namespace

Command sweepCommand() {
    return {"sweep", "Run sandpiles of several sizes on all cores", declareSweep, runSweepCommand};
}

} // namespace lavina
