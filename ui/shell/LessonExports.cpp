#include "ui/shell/LessonExports.h"

#include "ui/classroom/OwnLessons.h"
#include "ui/classroom/Printouts.h"
#include "ui/platform/FileDialogs.h"
#include "ui/shell/Exports.h"
#include "ui/shell/MainWindow.h"
#include "ui/widgets/Chart.h"
#include "ui/widgets/Guard.h"

#include <QDir>

namespace lavina {
namespace {

struct LessonExports {
    Q_DECLARE_TR_FUNCTIONS(LessonExports)
};

void writeLesson(MainWindow& window, const Lesson& lesson, const QString& path) {
    Activities& activities = window.findModel(lesson.lab)->activities();
    const QString label = LessonExports::tr("Save the lesson");
    const auto write = [lesson](Output& output, Progress& progress) {
        return writeHandout(output, lesson, progress);
    };
    activities.writeFile(label, path, write, [&window, &activities, label, write, lesson, path] {
        window.classroom().draftSaved(lesson);
        handOver(&window, {path});
        QDir().mkpath(ownLessons::folder());
        activities.writeFile(label, ownLessons::pathOf(lesson.title), write,
                             [title = lesson.title] { ownLessons::add(title); });
    });
}

/// The largest that is in sight. One that a lesson hides is not kept up to date.
QImage mainChartOf(const LabPage& page) {
    QList<Chart*> charts = page.findChildren<Chart*>();
    charts.removeIf([](const Chart* chart) { return !chart->isVisible(); });
    const auto largest = std::ranges::max_element(
        charts, {}, [](const Chart* chart) { return chart->width() * chart->height(); });
    return largest == charts.end() ? QImage() : (*largest)->picture();
}

Sliced<Summary> summaryIn(const std::vector<ExportTable>& tables, Progress& progress) {
    Sheet sheet;
    CsvWriter csv(sheet);
    const ExportTable::Limits all;
    if (const auto table = std::ranges::find(tables, "summary", &ExportTable::name); table != tables.end())
        co_await table->write(csv, all, progress);
    Summary summary;
    for (std::size_t i = 0; sheet.rows.size() > 1 && i < sheet.rows[0].size(); ++i)
        summary.add(std::get<std::string>(sheet.rows[0][i]), sheet.rows[1][i]);
    co_return summary;
}

void exportPdf(MainWindow& window, const QString& title, const QString& name, Activities::Writer write) {
    exportFile(&window, window.model(),
               {title,
                name + ".pdf",
                {LessonExports::tr("PDF document (*.pdf)")},
                Content::Document,
                std::move(write)});
}

} // namespace

void saveLesson(MainWindow& window) {
    const QString name = window.classroom().suggestedName(window.model()) + ".lavina";
    window.classroom().finishDraft([&window, name](const Lesson& lesson) {
        askSavePath(&window, LessonExports::tr("Save the lesson"), name,
                    {LessonExports::tr("Lavina lesson (*.lavina)")}, [&window, lesson](const QString& path) {
                        if (nameSuits(&window, path, Content::Experiment))
                            writeLesson(window, lesson, path);
                    });
    });
}

void exportWorksheet(MainWindow& window) {
    const Coursework* work = window.classroom().work();
    if (!work)
        return;
    guarded(&window, [&] {
        exportPdf(window, LessonExports::tr("Worksheet"), LessonExports::tr("Worksheet"),
                  [lesson = work->lesson, picture = window.page().picture()](Output& output, Progress&)
                      -> Sliced<> { co_return output.write(worksheetPdf(lesson, picture)); });
    });
}

void exportReport(MainWindow& window) {
    guarded(&window, [&window] {
        const Coursework* work = window.classroom().work();
        const Report shown{window.model().id(), work ? work->lesson.title : window.labTitle(),
                           work ? std::optional(*work) : std::nullopt, window.page().picture(),
                           mainChartOf(window.page())};
        exportPdf(window, LessonExports::tr("Report"), window.classroom().suggestedName(window.model()),
                  [shown, tables = window.page().tables()](Output& output, Progress& progress) -> Sliced<> {
                      Report report = shown;
                      report.summary = co_await summaryIn(tables, progress);
                      output.write(reportPdf(report));
                  });
    });
}

} // namespace lavina
