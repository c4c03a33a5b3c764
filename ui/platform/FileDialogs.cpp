#include "ui/platform/FileDialogs.h"

#include <QFileDialog>
#include <QGuiApplication>
#include <QMessageBox>
#include <QPointer>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

namespace lavina {
namespace {

constexpr auto lastFolderKey = "files/folder";

QStringList suffixesOf(const QString& filters) {
    static const QRegularExpression pattern(R"(\*\.(\w+))");
    QStringList suffixes;
    for (const auto& match : pattern.globalMatch(filters))
        suffixes << match.captured(1);
    return suffixes;
}

/// Qt's default suffix is skipped for a name with a dot in it, such as "rain 0.5".
class SuffixingDialog : public QFileDialog {
public:
    SuffixingDialog(QWidget* parent, const QString& title, const QStringList& filters)
        : QFileDialog(parent ? parent->window() : nullptr, title) {
        const QString folder = QSettings().value(lastFolderKey).toString();
        const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
        setDirectory(QFileInfo(folder).isDir()      ? folder
                     : QFileInfo(documents).isDir() ? documents
                                                    : QDir::homePath());
        setNameFilters(filters);
    }

    QString path() const {
        const QString typed = selectedFiles().value(0);
        const QString wanted = suffixesOf(selectedNameFilter()).value(0);
        const bool known =
            suffixesOf(nameFilters().join(' ')).contains(QFileInfo(typed).suffix(), Qt::CaseInsensitive);
        return acceptMode() == AcceptOpen || known || wanted.isEmpty() ? typed : typed + '.' + wanted;
    }

    void done(int result) override {
        if (result != Accepted || acceptMode() == AcceptOpen || !QFileInfo::exists(path()) || mayReplace())
            QFileDialog::done(result);
    }

private:
    bool mayReplace() {
        const QString question = QCoreApplication::translate("FileDialogs", "%1 already exists. Replace it?");
        QMessageBox box(QMessageBox::Warning, windowTitle(), question.arg(QFileInfo(path()).fileName()),
                        QMessageBox::Yes | QMessageBox::No, this);
        box.setTextFormat(Qt::PlainText);
        box.setDefaultButton(QMessageBox::No);
        return box.exec() == QMessageBox::Yes;
    }
};

/// The dialog's window may be destroyed while it is open, and takes the dialog along.
QString runFileDialog(const QPointer<SuffixingDialog>& dialog) {
    const bool accepted = dialog->exec() == QDialog::Accepted;
    const QString path = accepted && dialog ? dialog->path() : QString();
    delete dialog;
    if (!path.isEmpty())
        QSettings().setValue(lastFolderKey, QFileInfo(path).absolutePath());
    return path;
}

} // namespace

QString askSavePath(QWidget* parent, const QString& title, const QString& suggestedName,
                    const QStringList& filters) {
    auto* dialog = new SuffixingDialog(parent, title, filters);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->selectFile(suggestedName);
    return runFileDialog(dialog);
}

QString askOpenPath(QWidget* parent, const QString& title, const QStringList& filters) {
    auto* dialog = new SuffixingDialog(parent, title, filters);
    dialog->setFileMode(QFileDialog::ExistingFile);
    return runFileDialog(dialog);
}

QString askFolder(QWidget* parent, const QString& title) {
    auto* dialog = new SuffixingDialog(parent, title, {});
    dialog->setFileMode(QFileDialog::Directory);
    return runFileDialog(dialog);
}

void showError(QWidget* parent, const QString& text) {
    auto* box = new QMessageBox(QMessageBox::Warning, QGuiApplication::applicationDisplayName(), text,
                                QMessageBox::Ok, parent ? parent->window() : nullptr);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace lavina
