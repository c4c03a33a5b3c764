#include "app/commands/Command.h"
#include "core/base/Error.h"
#include "core/io/ExperimentFile.h"
#include "core/sandpile/Names.h"
#include "core/sandpile/SandpileExperiment.h"
#include "core/sandpile/records/Tables.h"
#include "core/sandpile/rules/btw/HeightsFile.h"
#include "core/sandpile/rules/btw/Identity.h"
#include "ui/render/GridImage.h"
#include "ui/render/GridPictures.h"

namespace lavina {
namespace {

using namespace sandpile;

constexpr std::int64_t maxDrops = 1'000'000'000'000'000;

void declareSandpile(Options& options) {
    for (const char* key : {"rows", "cols", "critical_height", "start"})
        options.add(parameters()[key]);
    options.add("start-file", "FILE", "A grid of heights to start from; it sets N and M");
    options.add("drops", "K", "Flakes to drop (100000)");
    options.add(parameters()["drive"]);
    options.add("drop-list", "FILE", "Instead, drop on these cells, one row,col a line");
    options.addSeed();
    options.add("events", "FILE", "Write a CSV row for each drop");
    options.add("avalanches-only", {}, "Leave drops of size 0 out of the events");
    options.add("histogram", "FILE", "Write the histograms of size, area and duration as CSV");
    options.add("summary", "FILE", "Write the summary as CSV");
    options.add("grid", "FILE", "Write the final heights as CSV");
    options.add("image", "FILE", "Write the final heights as PNG");
    options.addDialect();
    options.addExperimentFiles();
}

Setup setupFrom(const Options& options) {
    options.exclude("resume", parameters().optionNames() << "start-file");
    options.exclude("start-file", {"rows", "cols", "start"});
    options.exclude("drop-list", {"drops", "drive"});
    const Setup setup = parameters().read(options.given(), {.seed = freshSeed()});
    if (!startIsAvailable(setup))
        throw InputError(QString("--start identity allows --rows and --cols up to %1").arg(maxIdentitySide));
    return setup;
}

SandpileExperiment startFrom(const Options& options, const Setup& setup, Progress& progress) {
    if (options.has("resume"))
        return SandpileExperiment::fromFields(readExperimentOf(labName, options.text("resume"), progress));
    if (options.has("start-file"))
        return SandpileExperiment::loaded(
                   setup, readHeights(TextSource::fromFile(options.text("start-file")), progress), progress)
            .get();
    return SandpileExperiment::started(setup, progress).get();
}

Summary runSandpile(Options& options, Progress& progress) {
    const Setup setup = setupFrom(options);
    const std::int64_t count = options.integer("drops", 0, maxDrops, 100'000);
    const CsvDialect dialect = options.dialect();
    if (options.has("avalanches-only") && !options.has("events"))
        throw InputError("--avalanches-only needs --events FILE");
    Output* events = options.output("events");
    Output* histogram = options.output("histogram");
    Output* summary = options.output("summary");
    Output* grid = options.output("grid");
    Output* image = options.output("image");
    Output* save = options.output("save");

    SandpileExperiment experiment = startFrom(options, setup, progress);
    const Setup& actual = experiment.setup();
    const Drops drops = options.has("drop-list")
                            ? Drops::at(readCells(TextSource::fromFile(options.text("drop-list")),
                                                  actual.rows, actual.cols, progress))
                            : Drops{count, actual.drive};
    if (events) {
        CsvWriter csv(*events, dialect);
        EventWriter writer(csv, {.avalanchesOnly = options.has("avalanches-only")});
        if (options.has("resume"))
            experiment.writeEvents(writer, progress).get();
        experiment.drop(drops, progress, [&writer](const Drop& drop) { return writer.add(drop); }).get();
    } else {
        experiment.drop(drops, progress).get();
    }
    if (experiment.pile().warmingUp() && drops.count > 0)
        notice("The pile is still warming up, so no avalanche is counted: some cells have never toppled");

    const Summary result = summaryOf(experiment.curve());
    const Heights heights = experiment.pile().lattice().heights();
    if (histogram) {
        CsvWriter csv(*histogram, dialect);
        writeHistograms(csv, {experiment.curve()});
    }
    if (summary)
        CsvWriter(*summary, dialect).summaries({result});
    if (grid)
        CsvWriter(*grid, dialect).grid(heights, progress);
    if (image)
        image->writePng(enlarged(heightsImage(heights, actual.criticalHeight), 512));
    if (save)
        writeExperiment(*save, labName, experiment.toCbor(progress).get(), progress).get();
    return result;
}

} // namespace

Command sandpileCommand() {
    return {"sandpile", "Drop flakes on a pile and measure the avalanches", declareSandpile, runSandpile};
}

} // namespace lavina
