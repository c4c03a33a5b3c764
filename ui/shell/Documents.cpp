#include "ui/shell/Documents.h"

#include "ui/platform/FileDialogs.h"
#include "ui/platform/Messages.h"
#include "ui/platform/Settings.h"
#include "ui/shell/MainWindow.h"

#include <QFileInfo>

namespace lavina {
namespace {

constexpr auto recentFilesKey = "recentFiles";
constexpr int maxRecentFiles = 8;

bool isUnsaved(const LabModel& model) {
    return model.isModified() || model.isRunning();
}

QStringList experimentFilters() {
    return {Documents::tr("Lavina experiment (*.lavina)")};
}

} // namespace

Documents::Documents(MainWindow& window) : m_window(window) {}

void Documents::askAndOpen() {
    askOpenPath(&m_window, tr("Open an experiment"), experimentFilters(),
                [this](const QString& path) { open(path); });
}

void Documents::open(const QString& path) {
    const QString file = QFileInfo(path).absoluteFilePath();
    m_window.model().activities().start(
        tr("Open"), [file](Progress& progress) { return readExperiment(file, progress); },
        [this, file](const ExperimentData& data) {
            LabModel* model = m_window.findModel(data.lab);
            if (!model)
                return showError(&m_window,
                                 tr("%1 belongs to a lab that this Lavina lacks: %2").arg(file, data.lab));
            confirmLeaving({model}, [this, model, file, data] {
                m_window.showLab(*model);
                model->open(file, data);
            });
        });
}

void Documents::save(LabModel& model, bool askPath, const Then& then) {
    const QString present = model.filePath();
    if (!askPath && !present.isEmpty())
        return saveTo(model, present, then);
    const QString name = present.isEmpty() ? model.id() + ".lavina" : QFileInfo(present).fileName();
    askSavePath(&m_window, tr("Save the experiment"), name, experimentFilters(),
                [this, &model, then](const QString& path) { saveTo(model, path, then); });
}

void Documents::saveTo(LabModel& model, const QString& path, const Then& then) {
    disconnect(m_afterSave); // that of a save that failed or was cancelled
    if (then)
        m_afterSave = connect(&model, &LabModel::saved, this, then, Qt::SingleShotConnection);
    model.save(path);
}

void Documents::confirmLeaving(QList<LabModel*> models, const Then& then) {
    models.removeIf([](const LabModel* model) { return !isUnsaved(*model); });
    if (models.isEmpty())
        return then();
    LabModel* model = models.takeFirst();
    model->stop();
    m_window.showLab(*model);
    const Then rest = [this, models, then] { confirmLeaving(models, then); };
    const auto answered = [this, model, rest](int answer) {
        if (answer == QMessageBox::Save)
            save(*model, false, rest);
        else if (answer == QMessageBox::Discard)
            rest();
    };
    ask(&m_window,
        {m_window.labTitle(), tr("This experiment has unsaved work. Save it first?"),
         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save},
        answered);
}

QStringList Documents::unfinishedWork() const {
    QStringList labels;
    for (const LabModel* model : m_window.models()) {
        if (const auto activity = model->activities().current(); activity && !activity->label.isEmpty())
            labels.append(activity->label);
    }
    for (const QDialog* dialog : m_window.findChildren<QDialog*>()) {
        if (dialog->isWindowModified())
            labels.append(dialog->windowTitle().remove("[*]").trimmed());
    }
    return labels;
}

bool Documents::mayQuitAtOnce() const {
    const auto unsaved = [](const LabModel* model) { return isUnsaved(*model); };
    return unfinishedWork().isEmpty() && std::ranges::none_of(m_window.models(), unsaved);
}

void Documents::confirmQuitting(const Then& then) {
    const Then rest = [this, then] { confirmLeaving(m_window.models(), then); };
    if (unfinishedWork().isEmpty())
        return rest();
    const QString text = tr("This work is not finished or not saved:\n%1\n\nQuit anyway?");
    ask(&m_window,
        {m_window.labTitle(), text.arg(unfinishedWork().join('\n')), QMessageBox::Yes | QMessageBox::Cancel,
         QMessageBox::Cancel},
        [rest](int answer) {
            if (answer == QMessageBox::Yes)
                rest();
        });
}

QStringList Documents::recentFiles() {
    return setting(recentFilesKey).toStringList();
}

void Documents::addRecentFile(const QString& path) {
    QStringList files = QStringList(path) + recentFiles();
    files.removeDuplicates();
    setSetting(recentFilesKey, files.mid(0, maxRecentFiles));
}

} // namespace lavina
