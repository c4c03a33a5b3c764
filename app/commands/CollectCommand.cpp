#include "app/commands/Command.h"
#include "core/base/Error.h"
#include "core/classroom/ClassTables.h"
#include "core/io/Workbook.h"

#include <QDir>

namespace lavina {
namespace {

void declareCollect(Options& options) {
    options.addPositional("FILE...", "Experiment files, or folders of them");
    options.addOutput("summary", Content::Table, "Write a CSV row for each file: name, results and answers");
    options.addOutput("histogram", Content::Table,
                      "Write the pooled histograms of the commonest set-up as CSV");
    options.addOutput("spread", Content::Table, "Write the class's mean and standard deviation as CSV");
    options.addOutput("workbook", Content::Workbook, "Write all tables and a chart as one .xlsx file");
    options.addIdleSeed();
    options.addDialect();
}

void reportSkipped(const Gathering& gathering) {
    for (const Submission& file : gathering.files) {
        if (file.status == Submission::Status::Damaged)
            notice("Skipped: " + file.remark);
        else if (file.status != Submission::Status::Pooled)
            notice(QString("Not pooled: %1: %2").arg(QDir::toNativeSeparators(file.file), file.remark));
    }
}

Summary runCollect(Options& options, Progress& progress) {
    const CsvDialect dialect = options.dialect();
    options.seed(); // only checked
    const QStringList files = filesToGather(options.positionals(), progress).get();
    if (files.isEmpty())
        throw InputError("There is no .lavina file in " + options.positionals().join(", "));
    for (const QString& file : files)
        options.files().reads("a file of the class", file);
    options.openOutputs();

    const Gathering gathering = gather(files, "en", progress).get();
    reportSkipped(gathering);
    if (gathering.pooledCount() == 0)
        throw InputError("None of the files holds work that can be read");
    if (options.has("histogram") && !gathering.pooled)
        notice("--histogram has no rows: only sandpile experiments have one");
    for (const auto& [name, write] : {std::pair("summary", &writeClassSummary),
                                      {"histogram", &writePooledHistogram},
                                      {"spread", &writeClassSpread}}) {
        if (Output* output = options.output(name)) {
            CsvWriter csv(*output, dialect);
            write(csv, gathering);
        }
    }
    if (Output* workbook = options.output("workbook"))
        writeWorkbook(*workbook, classSheets(gathering), progress).get();
    return summaryOf(gathering);
}

} // namespace

Command collectCommand() {
    return {"collect", "Gather a class's saved experiments into one table", declareCollect, runCollect};
}

} // namespace lavina
