#include "app/commands/Command.h"
#include "app/commands/PileOptions.h"
#include "app/commands/Saving.h"
#include "core/base/Error.h"
#include "core/io/Workbook.h"
#include "core/sandpile/Names.h"
#include "core/sandpile/Rerun.h"
#include "core/sandpile/medium/Choices.h"
#include "core/sandpile/records/CurveColumns.h"
#include "core/sandpile/records/Tables.h"
#include "ui/render/GridPictures.h"
#include "ui/render/PileDrawing.h"

namespace lavina {
namespace {

using namespace sandpile;

constexpr std::int64_t maxDrops = 1'000'000'000'000'000;

void declareSandpile(Options& options) {
    for (const char* key : {"rows", "cols", "critical_height", "start"})
        options.add(parameters()[key]);
    options.addInput("start-file", "A grid of heights to start from; it sets N and M");
    addPileKind(options);
    options.addInput("add-grid", "Add this grid to the start, and relax the sum");
    options.add("inverse", {}, "Then take the inverse in the sandpile group");
    options.add("drops", "K", "Flakes to drop (100000)");
    options.add(parameters()["drive"]);
    options.addInput("drop-list", "Instead, drop on these cells, one row,col a line");
    options.add("skip", "K", "Leave out the first K drops of the list, to resume an interrupted one (0)");
    options.add("restart-statistics", {}, "With --resume: count only the drops from now on");
    options.addSeed();
    addFitChoice(options);
    options.add("waves", {}, "btw: also measure the sizes of waves, for the histogram and the summary");
    options.addOutput("events", Content::Table, "Write a CSV row for each drop");
    options.add("avalanches-only", {}, "Leave drops of size 0 out of the events");
    options.addOutput("histogram", Content::Table, "Write the histograms of size, area and duration as CSV");
    options.addOutput("summary", Content::Table, "Write the summary as CSV");
    options.addOutput("curves", Content::Table,
                      "Write the probability of each size as CSV, ready for a chart");
    options.addOutput("series", Content::Table, "Write the mean height over time as CSV");
    options.addOutput("activity", Content::Table, "Write the topplings in each time step as CSV");
    options.addOutput("spectrum", Content::Table, "Write their power spectrum as CSV");
    options.addOutput("grid", Content::Table, "Write the final heights as CSV");
    options.addOutput("workbook", Content::Workbook,
                      "Write every table but the events, with charts, as one .xlsx file");
    options.addOutput("image", Content::Picture, "Write the final heights as PNG");
    options.addDialect();
    options.addExperimentFiles();
}

Setup setupFrom(const Options& options, Progress& progress) {
    const QStringList own = {"rows", "cols", "critical-height", "start", "drive", "seed"};
    options.exclude("resume", own + pileKindOptions() + QStringList{"start-file", "add-grid", "inverse"});
    options.exclude("start-file", {"rows", "cols", "start"});
    options.exclude("drop-list", {"drops", "drive"});
    const Setup setup = pileSetupOf(options, own, progress);
    if (setup.start == Start::Identity && hasGroup(setup) &&
        std::max(setup.rows, setup.cols) > largestGroupSide(setup))
        throw InputError(
            QString("--start identity allows --rows and --cols up to %1").arg(largestGroupSide(setup)));
    return setup;
}

SandpileExperiment startFrom(const Options& options, const Setup& setup, Progress& progress) {
    const auto file = [&options](const char* name) { return TextSource::fromFile(options.text(name)); };
    if (options.has("resume"))
        return SandpileExperiment::fromFields(options.resume(labName, progress), progress).get();
    SandpileExperiment experiment =
        options.has("start-file") ? SandpileExperiment::loaded(setup, file("start-file"), progress).get()
                                  : SandpileExperiment::started(setup, progress).get();
    if (options.has("add-grid"))
        experiment = experiment.plus(file("add-grid"), progress).get();
    if (options.has("inverse"))
        experiment = experiment.inverse(progress).get();
    return experiment;
}

Drops listedDrops(const Options& options, const SandpileExperiment& experiment, Progress& progress) {
    auto cells = experiment.readDropList(TextSource::fromFile(options.text("drop-list")), progress).get();
    const std::int64_t skip = options.integer("skip", 0, std::ssize(cells), 0);
    cells.erase(cells.begin(), cells.begin() + std::ptrdiff_t(skip));
    Drops drops = Drops::at(std::move(cells));
    drops.continueList = skip > 0;
    return drops;
}

void dropWithEvents(Options& options, SandpileExperiment& experiment, const Drops& drops,
                    Progress& progress) {
    CsvWriter csv(*options.output("events"), options.dialect());
    EventWriter writer(csv, {.avalanchesOnly = options.has("avalanches-only")});
    if (options.has("resume"))
        experiment.writeEvents(writer, progress).get();
    const auto write = [&](const Drop& drop) {
        // Ctrl+C also ends the reader of a pipe, and that must not cost the experiment.
        try {
            return progress.isCancelled() || writer.add(drop);
        } catch (const Error&) {
            if (!progress.isCancelled())
                throw;
            return true;
        }
    };
    experiment.drop(drops, progress, write).get();
    progress.check();
}

Summary writeResults(Options& options, const SandpileExperiment& experiment, Progress& progress) {
    const CsvDialect dialect = options.dialect();
    Curve curve = experiment.curve();
    curve.ranges[Quantity::Size] = fitRangeOf(options, experiment.setup());
    if (options.has("waves"))
        Rerun::detailsOf(experiment, Detail::Waves, progress).get().addWavesTo(curve.statistics);
    const Summary result = summaryOf(curve);
    const Medium& medium = experiment.pile().medium();
    std::vector<Sheet> sheets;
    // A table goes to the file that its option names, and to a sheet of the workbook.
    const auto offer = [&](const char* name, const std::function<void(CsvWriter&)>& write,
                           const std::optional<SheetChart>& chart = {}) {
        if (Output* output = options.output(name)) {
            CsvWriter csv(*output, dialect);
            write(csv);
        }
        if (options.has("workbook")) {
            CsvWriter csv(sheets.emplace_back(Sheet{name, chart}));
            write(csv);
        }
    };
    offer("summary", [&](CsvWriter& csv) { csv.summaries({result}); });
    offer("histogram", [&](CsvWriter& csv) { writeHistograms(csv, {curve}); });
    offer(
        "curves", [&](CsvWriter& csv) { writeCurveColumns(csv, {curve}); }, curvesChart(curve.setup));
    offer(
        "series", [&](CsvWriter& csv) { writeSeriesColumns(csv, {curve}); }, seriesChart(curve.setup));
    offer("grid", [&](CsvWriter& csv) { writeCells(csv, medium, progress).get(); });
    // Each of these two repeats the run.
    if (options.has("activity")) {
        offer("activity", [&](CsvWriter& csv) {
            writeActivity(csv, experiment, std::numeric_limits<std::int64_t>::max(), progress).get();
        });
    }
    if (options.has("spectrum"))
        offer("spectrum", [&](CsvWriter& csv) { writeSpectrum(csv, experiment, progress).get(); });
    if (Output* workbook = options.output("workbook"))
        writeWorkbook(*workbook, std::move(sheets), progress).get();
    if (Output* image = options.output("image"))
        image->writePicture(
            heightsDrawing(heightsImage(medium.heights(), medium.setup()), medium.setup()).exported(512));
    return result;
}

void prepareMeasuring(const Options& options, SandpileExperiment& experiment, Progress& progress) {
    if (options.has("waves") && !hasWaveSizes(experiment.setup()))
        throw InputError("--waves applies only to --rule btw without --loss");
    if (options.has("restart-statistics"))
        experiment.restartStatistics(progress).get();
    const FitRange range = fitRangeOf(options, experiment.setup());
    if (options.has("fit-min") || options.has("fit-max"))
        experiment.countSizesIn(range, progress).get();
}

void noticeUntypicalDrops(const Options& options, const SandpileExperiment& experiment) {
    const Sandpile& pile = experiment.pile();
    if (pile.warmingUp())
        notice(QString("The pile is still warming up, so no avalanche is counted: %1")
                   .arg(pile.medium().untoppled() > 0 ? "some cells have never toppled"
                                                      : "drop more, or use --start critical"));
    else if (experiment.countsOrderedStart() && !options.writesToStdout()) // else the summary is on stderr
        notice(QString(
                   "This start needs no warm-up, but its first avalanches are far from typical, and they are "
                   "counted. To leave them out, --save after %1 drops or more, and --resume with "
                   "--restart-statistics.")
                   .arg(pile.mixingDrops()));
}

/// With the one whose avalanche is under way.
std::int64_t landedDrops(const SandpileExperiment& experiment) {
    return experiment.pile().totals().drops + (experiment.pile().inAvalanche() ? 1 : 0);
}

Summary runSandpile(Options& options, Progress& progress) {
    const Setup setup = setupFrom(options, progress);
    const std::int64_t count = options.integer("drops", 0, maxDrops, 100'000);
    const std::int64_t skip = options.integer("skip", 0, maxDrops, 0);
    options.dialect(); // only checked
    if (options.has("avalanches-only") && !options.has("events"))
        throw InputError("--avalanches-only needs --events FILE");
    if (options.has("skip") && !options.has("drop-list"))
        throw InputError("--skip needs --drop-list FILE");
    if (options.has("restart-statistics") && !options.has("resume"))
        throw InputError("--restart-statistics needs --resume FILE");
    fitChoiceOf(options); // only checked
    options.openOutputs();

    SandpileExperiment experiment = startFrom(options, setup, progress);
    prepareMeasuring(options, experiment, progress);
    const Drops drops = options.has("drop-list") ? listedDrops(options, experiment, progress)
                                                 : Drops{count, experiment.setup().drive};
    const auto rest = [&, before = landedDrops(experiment)] {
        const std::int64_t done = landedDrops(experiment) - before;
        return drops.listed ? QString("--drop-list %1 --skip %2")
                                  .arg(asShellWord(options.text("drop-list")))
                                  .arg(skip + done)
                            : QString("--drops %1").arg(count - done);
    };
    const Resumable resumable{labName, [&](Progress& p) { return experiment.toCbor(p).get(); }, rest};
    return runAndSave(options, progress, resumable, [&] {
        if (options.has("events"))
            dropWithEvents(options, experiment, drops, progress);
        else
            experiment.drop(drops, progress).get();
        if (drops.count > 0)
            noticeUntypicalDrops(options, experiment);
        return writeResults(options, experiment, progress);
    });
}

} // namespace

Command sandpileCommand() {
    return {"sandpile", "Drop flakes on a pile and measure the avalanches", declareSandpile, runSandpile};
}

} // namespace lavina
