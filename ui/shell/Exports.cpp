#include "ui/shell/Exports.h"

#include "core/simulation/LabModel.h"
#include "ui/platform/Clipboard.h"
#include "ui/platform/FileDialogs.h"

#include <QPointer>
#include <QWidget>

namespace lavina {

void exportFile(QWidget* context, LabModel& model, FileExport file) {
    const QPointer<QWidget> window = context->window(); // the job may outlast a page
    askSavePath(context, file.title, file.suggestedName, file.filters,
                [&model, window, file](const QString& path) {
                    model.activities().writeFile(file.title, path, file.write,
                                                 [window, path] { handOver(window, {path}); });
                });
}

void copyTable(LabModel& model, std::function<Sliced<>(CsvWriter&, Progress&)> write,
               std::function<void()> done) {
    model.activities().start(
        QCoreApplication::translate("lavina::ExportDialog", "Copy"),
        [write = std::move(write),
         dialect = CsvDialect::clipboard(QLocale())](Progress& progress) -> Sliced<QString> {
            Output output;
            CsvWriter csv(output, dialect);
            co_await write(csv, progress);
            co_return output.text();
        },
        [done = std::move(done)](const QString& text) {
            setClipboardText(text);
            done();
        });
}

} // namespace lavina
