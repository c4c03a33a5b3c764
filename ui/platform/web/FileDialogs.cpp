// Paths are on a disk in the page's memory. What the user chooses is copied there, and what is handed over
// leaves it as a download.
#include "ui/platform/FileDialogs.h"
#include "core/io/OutputFormat.h"
#include "ui/platform/Messages.h"
#include "ui/platform/web/Page.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QRegularExpression>

namespace lavina {
namespace {

struct Downloads {
    Q_DECLARE_TR_FUNCTIONS(Downloads)
};

/// With their dots.
QStringList suffixesOf(const QString& filters) {
    static const QRegularExpression pattern(R"(\*(\.\w+))");
    QStringList suffixes;
    for (const auto& match : pattern.globalMatch(filters))
        suffixes << match.captured(1);
    return suffixes;
}

QString fileName(QString typed, const QString& filter) {
    static const QRegularExpression unfit(R"([/\\]|^\.)");
    typed = typed.trimmed().replace(unfit, "_");
    return standsForFormat(suffixOf(typed)) ? typed : typed + suffixesOf(filter).value(0);
}

void awaitChoice(QWidget* context, const web::Value& choice, PathChosen chosen) {
    web::whenSettled(choice, context, [context, chosen = std::move(chosen)](const web::Value& arrival) {
        if (const QString path = web::arrivedPath(context, arrival); !path.isEmpty())
            chosen(path);
    });
}

} // namespace

void askSavePath(QWidget* context, const QString& title, const QString& suggestedName,
                 const QStringList& filters, PathChosen chosen) {
    auto* dialog = new QDialog(context);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* name = new QLineEdit(QFileInfo(suggestedName).completeBaseName());
    name->setMaxLength(60); // letters take up to four of a name's 255 bytes
    name->setMinimumWidth(16 * name->fontMetrics().height());
    auto* format = new QComboBox;
    format->addItems(filters);
    format->setCurrentIndex(
        std::max(0, format->findText("*." + QFileInfo(suggestedName).suffix(), Qt::MatchContains)));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* download = buttons->addButton(Downloads::tr("Download"), QDialogButtonBox::AcceptRole);
    auto* form = new QFormLayout(dialog);
    form->addRow(Downloads::tr("&Name"), name);
    form->addRow(Downloads::tr("&Format"), format);
    form->setRowVisible(format, filters.size() > 1);
    form->addRow(buttons);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    download->setDefault(true);

    QObject::connect(name, &QLineEdit::textChanged, download,
                     [download](const QString& text) { download->setDisabled(text.trimmed().isEmpty()); });
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, context, [=, chosen = std::move(chosen)] {
        const QString path = QString::fromEcmaString(web::page().call<web::Value>("newFolder")) + '/' +
                             fileName(name->text(), format->currentText());
        // Later, so that the dialog has closed before whatever follows opens another.
        QMetaObject::invokeMethod(
            context, [=] { chosen(path); }, Qt::QueuedConnection);
    });
    dialog->open();
    name->setFocus();
    name->selectAll();
}

void askOpenPath(QWidget* context, const QString& /*title*/, const QStringList& filters, PathChosen chosen) {
    const QString all = filters.join(' ');
    const QString accepted = all.contains("(*)") ? QString() : suffixesOf(all).join(',');
    awaitChoice(context, web::page().call<web::Value>("chooseFile", accepted.toEcmaString()),
                std::move(chosen));
}

void askOpenPaths(QWidget* context, const QString& /*title*/, const QStringList& filters,
                  std::function<void(const QStringList&)> chosen) {
    const QString accepted = suffixesOf(filters.join(' ')).join(',');
    awaitChoice(context, web::page().call<web::Value>("chooseFiles", accepted.toEcmaString()),
                [chosen = std::move(chosen)](const QString& folder) { chosen({folder}); });
}

void askFolder(QWidget* context, const QString& /*title*/, PathChosen chosen) {
    awaitChoice(context, web::page().call<web::Value>("chooseFolder"), std::move(chosen));
}

void askSaveFolder(QWidget* context, const QString& title, const QString& suggestedName, PathChosen chosen) {
    askSavePath(context, title, suggestedName, {}, std::move(chosen));
}

void handOver(QWidget* context, const QStringList& paths) {
    web::Value list = web::Value::array();
    for (const QString& path : paths)
        list.call<void>("push", path.toEcmaString());
    const auto report = [context = QPointer(context)](const web::Value& name) {
        if (name.isString())
            announce(
                context,
                Downloads::tr("%1 is among the browser's downloads.").arg(QString::fromEcmaString(name)));
        else
            showError(context, Downloads::tr("The download is too large for the browser's memory."));
    };
    web::whenSettled(web::page().call<web::Value>("download", list), qApp, report);
}

} // namespace lavina
