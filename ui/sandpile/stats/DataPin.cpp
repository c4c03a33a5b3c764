#include "ui/sandpile/stats/DataPin.h"

#include "core/sandpile/SandpileModel.h"
#include "core/sandpile/records/DataCurve.h"
#include "ui/platform/FileDialogs.h"
#include "ui/platform/Messages.h"

#include <QInputDialog>
#include <QPointer>

namespace lavina::sandpile {
namespace {

struct DataPin {
    Q_DECLARE_TR_FUNCTIONS(DataPin)
};

void pinColumn(QWidget* context, SandpileModel& model, const TextSource& source, const QString& column) {
    const CountColumns columns{.values = column};
    model.activities().start(
        DataPin::tr("Pin data"),
        [source, columns](Progress& progress) { return readDataCurve(source, columns, progress); },
        [context = QPointer(context), &model](const Curve& curve) {
            model.curves().pin(curve);
            if (context) // which may be showing another quantity
                announce(context, DataPin::tr("%1 is pinned in the histogram of sizes.").arg(curve.name));
        });
}

void askForColumn(QWidget* context, SandpileModel& model, const TextSource& source,
                  const QStringList& columns) {
    auto* dialog = new QInputDialog(context);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(DataPin::tr("Pin data"));
    dialog->setLabelText(DataPin::tr("The column with the values:"));
    dialog->setComboBoxItems(columns);
    QObject::connect(
        dialog, &QInputDialog::textValueSelected, &model,
        [context, &model, source](const QString& column) { pinColumn(context, model, source, column); });
    dialog->open();
}

} // namespace

void askForDataPin(QWidget* context, SandpileModel& model) {
    askOpenPath(context, DataPin::tr("Pin data"),
                {DataPin::tr("Lists and tables (*.csv *.txt *.tsv *.dat)"), DataPin::tr("All files (*)")},
                [context, &model](const QString& path) { pinDataFile(context, model, path); });
}

void pinDataFile(QWidget* context, SandpileModel& model, const QString& path) {
    const TextSource source = TextSource::fromFile(path);
    const auto look = [source](Progress& progress) -> Sliced<QStringList> {
        co_return countColumnsOf(source, progress);
    };
    const auto choose = [context = QPointer(context), &model, source](const QStringList& columns) {
        if (columns.size() <= 1)
            pinColumn(context, model, source, columns.value(0));
        else if (context)
            askForColumn(context, model, source, columns);
    };
    model.activities().start(DataPin::tr("Pin data"), look, choose);
}

} // namespace lavina::sandpile
