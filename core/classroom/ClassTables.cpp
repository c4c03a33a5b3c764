#include "core/classroom/ClassTables.h"

#include "core/sandpile/records/CurveColumns.h"
#include "core/sandpile/records/Tables.h"

#include <QDir>

namespace lavina {
namespace {

const char* statusName(const Submission& file) {
    return std::array{"pooled", "other_setup", "repeated_seed", "lesson",
                      "damaged"}[std::size_t(file.status)];
}

std::string fileText(const Submission& file) {
    return QDir::toNativeSeparators(file.file).toStdString();
}

std::string answerColumn(qsizetype index) {
    return "answer_" + std::to_string(index + 1);
}

/// Those of the pooled lab, then whatever other labs add.
std::vector<std::string> summaryColumns(const Gathering& gathering) {
    std::vector<std::string> columns;
    for (const bool pooledLab : {true, false}) {
        for (const Submission& file : gathering.files) {
            for (const Summary::Entry& entry : file.result.summary.entries()) {
                if ((file.lab == gathering.lab) == pooledLab && std::ranges::count(columns, entry.name) == 0)
                    columns.push_back(entry.name);
            }
        }
    }
    return columns;
}

void writeQuestions(CsvWriter& csv, const Gathering& gathering) {
    csv.row("column", "question");
    for (qsizetype i = 0; i < gathering.questions.size(); ++i)
        csv.row(answerColumn(i), gathering.questions[i].toStdString());
}

void writeSkipped(CsvWriter& csv, const Gathering& gathering) {
    csv.row("file", "name", "status", "remark");
    for (const Submission& file : gathering.files) {
        if (file.status != Submission::Status::Pooled)
            csv.row(fileText(file), file.name.toStdString(), statusName(file), file.remark.toStdString());
    }
}

void writeClassCurves(CsvWriter& csv, const Gathering& gathering) {
    std::vector<sandpile::Curve> curves = {gathering.pooled.value_or(sandpile::Curve())};
    curves.front().name = "pooled";
    for (const Submission& file : gathering.files) {
        if (file.result.curve)
            curves.emplace_back(*file.result.curve).name = file.label();
    }
    writeCurveColumns(csv, curves);
}

} // namespace

void writeClassSummary(CsvWriter& csv, const Gathering& gathering) {
    const std::vector<std::string> columns = summaryColumns(gathering);
    std::vector<Summary> rows;
    for (const Submission& file : gathering.files) {
        if (!file.isWork())
            continue;
        Summary& row = rows.emplace_back();
        row.add("file", fileText(file)).add("name", file.name.toStdString());
        for (const std::string& column : columns)
            row.add(column, valueIn(file.result.summary, column));
        for (qsizetype i = 0; i < gathering.questions.size(); ++i)
            row.add(answerColumn(i), file.answers.value(i).toStdString());
        row.add("status", std::string(statusName(file)));
    }
    csv.summaries(rows);
}

void writeClassSpread(CsvWriter& csv, const Gathering& gathering) {
    csv.row("column", "count", "mean", "standard_deviation");
    for (const std::string& column : summaryColumns(gathering)) {
        if (const Spread spread = gathering.spreadOf(column); spread.count > 0)
            csv.row(column, spread.count, spread.mean, spread.deviation);
    }
}

void writePooledHistogram(CsvWriter& csv, const Gathering& gathering) {
    sandpile::writeHistograms(csv, {gathering.pooled.value_or(sandpile::Curve())});
}

std::vector<Sheet> classSheets(const Gathering& gathering) {
    std::vector<Sheet> sheets;
    const auto add = [&](Sheet sheet, void (*write)(CsvWriter&, const Gathering&)) {
        CsvWriter csv(sheets.emplace_back(std::move(sheet)));
        write(csv, gathering);
    };
    add({"class"}, writeClassSummary);
    add({"spread"}, writeClassSpread);
    if (!gathering.questions.isEmpty())
        add({"questions"}, writeQuestions);
    if (gathering.pooled) {
        add({"curves", sandpile::curvesChart(gathering.pooled->setup)}, writeClassCurves);
        add({"histogram"}, writePooledHistogram);
    }
    if (gathering.pooledCount() < std::ssize(gathering.files))
        add({"skipped"}, writeSkipped);
    return sheets;
}

Summary summaryOf(const Gathering& gathering) {
    const auto& pooled = gathering.pooled;
    return Summary()
        .add("files", gathering.files.size())
        .add("pooled", gathering.pooledCount())
        .add("skipped", std::ssize(gathering.files) - gathering.pooledCount())
        .add("drops", pooled ? std::optional(pooled->totals.drops) : std::nullopt)
        .add("avalanches", pooled ? std::optional(pooled->statistics.counted.size.count()) : std::nullopt)
        .add("size_exponent", gathering.pooledExponent())
        .add("lab", gathering.lab.toStdString());
}

} // namespace lavina
