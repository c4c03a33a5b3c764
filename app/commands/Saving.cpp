#include "app/commands/Saving.h"

#include "core/base/Error.h"
#include "core/base/Numbers.h"
#include "core/io/ExperimentFile.h"
#include "core/simulation/SimulatedTime.h"

#include <QFile>
#include <QFileInfo>

namespace lavina {
namespace {

/// A stop is too late here: saving is what it would ask for.
void writeState(const Options& options, Output& output, const Resumable& experiment) {
    Progress unstoppable;
    const QCborMap state = experiment.state(unstoppable);
    writeExperiment(output, experiment.lab, state, options.resumedDesk(), LongArrays(), unstoppable).get();
}

bool wouldReplaceOtherWork(const Options& options, const QString& path) {
    const bool resumed =
        options.has("resume") && isSamePath(resolvedPath(options.text("resume")), resolvedPath(path));
    return (!resumed || isHeldOpen(path)) && !descriptorNamedBy(path) && QFileInfo(path).isFile();
}

/// Returns the path.
QString saveStopped(const Options& options, Output& target, const Resumable& experiment) {
    if (!wouldReplaceOtherWork(options, target.path())) {
        writeState(options, target, experiment);
        target.commit();
        return target.path();
    }
    const QString path = reserveNameBeside(
        suffixOf(target.path()) == "lavina" ? target.path() : target.path() + ".lavina", "stopped");
    try {
        Output beside(path);
        writeState(options, beside, experiment);
        beside.commit();
    } catch (...) {
        QFile::remove(path);
        throw;
    }
    return path;
}

} // namespace

Summary runAndSave(Options& options, const Progress& progress, const Resumable& experiment,
                   const std::function<Summary()>& work) {
    Output* save = options.output("save");
    bool saving = false;
    try {
        Summary summary = work();
        progress.check();
        saving = true;
        if (save)
            writeState(options, *save, experiment);
        return summary;
    } catch (const std::exception&) {
        // After Ctrl+C the work may also end in a pipe that has closed.
        if (!save || saving || !progress.isCancelled())
            throw;
    }
    options.discardOutputsExcept("save"); // they may be what fills the disk
    const QString path = saveStopped(options, *save, experiment);
    const QString kept = path == save->path() ? QString() : QString("; %1 is as it was").arg(save->path());
    throw Error(
        QString("Interrupted. The experiment so far is saved in %1%2. No other output was kept. To do the "
                "rest, give them again with: --resume %3 %4")
            .arg(path, kept, asShellWord(path), experiment.rest()));
}

QString asShellWord(QString path) {
    if (path.startsWith('-'))
        path = path == "-" ? "FILE" : "./" + path;
    return quotedForShell(path);
}

QString timeOption(double now, double end) {
    double seconds = 0;
    for (int digits = 1; digits <= 17 && timeAfter(now, seconds, HUGE_VAL) != end; ++digits)
        seconds = roundedToDigits(std::max(end - now, 0.0), digits);
    return "--time " + QString::fromStdString(numberText(seconds));
}

} // namespace lavina
