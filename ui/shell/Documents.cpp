#include "ui/shell/Documents.h"

#include "core/simulation/Recovery.h"
#include "ui/platform/FileDialogs.h"
#include "ui/platform/Messages.h"
#include "ui/platform/Settings.h"
#include "ui/shell/Exports.h"
#include "ui/shell/MainWindow.h"

#include <QFileInfo>
#include <QStandardPaths>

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

struct WholeFile {
    ExperimentData data;
    std::optional<Desk> desk;
};

Sliced<WholeFile> readWhole(QString path, QString language, Progress& progress) {
    WholeFile whole;
    whole.data = co_await readExperiment(path, progress);
    whole.desk = readDesk(whole.data, language);
    co_return whole;
}

} // namespace

Documents::Documents(MainWindow& window) : m_window(window) {}

QString Documents::recoveryFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery";
}

void Documents::watch(LabModel& model) {
    const Recovery* recovery = m_recoveries[&model] = new Recovery(model, recoveryFolder(), &model);
    connect(recovery, &Recovery::failed, this, [this](const QString& message) {
        announce(&m_window, tr("There is no recovery copy of your latest work. %1").arg(message));
    });
}

void Documents::storeRecovery() {
    for (Recovery* recovery : std::as_const(m_recoveries))
        recovery->store();
}

void Documents::abandonRecovery() {
    for (Recovery* recovery : std::as_const(m_recoveries))
        recovery->abandon();
}

void Documents::offerRecovery() {
    offer(RecoveryCopy::orphansIn(recoveryFolder()));
}

void Documents::offer(Orphans orphans) {
    std::erase_if(orphans, [this](const auto& orphan) { return !m_window.findModel(orphan->lab()); });
    if (orphans.empty())
        return;
    const auto orphan = orphans.front();
    orphans.erase(orphans.begin());
    const auto answered = [this, orphan, orphans](int answer) mutable {
        if (answer == QMessageBox::Open) {
            std::erase_if(orphans, [&](const auto& other) { return other->lab() == orphan->lab(); });
            read(orphan->path(), [this, orphan](LabModel& model, const ExperimentData& data,
                                                const std::optional<Desk>& desk) {
                m_window.classroom().await(model, {}, desk);
                m_recoveries.value(&model)->restore(orphan, data);
            });
        } else if (answer == QMessageBox::Discard) {
            orphan->discard();
        }
        offer(orphans);
    };
    const QString lab = m_window.labTitle(*m_window.findModel(orphan->lab()));
    const QString text = tr("Lavina ended before this work was saved:\n%1, %2\n\nOpen it again? Cancel keeps "
                            "it for the next start.")
                             .arg(lab, QLocale().toString(orphan->time(), QLocale::ShortFormat));
    ask(&m_window,
        {lab, text, QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Open},
        answered);
}

void Documents::askAndOpen() {
    askOpenPath(&m_window, tr("Open an experiment"), experimentFilters(),
                [this](const QString& path) { open(path); });
}

void Documents::open(const QString& path) {
    const QString file = QFileInfo(path).absoluteFilePath();
    if (suffixOf(file) == "json")
        return openLesson(file);
    read(file, [this, file](LabModel& model, const ExperimentData& data, const std::optional<Desk>& desk) {
        m_window.classroom().open(model, file, data, desk);
    });
}

void Documents::openLesson(const QString& path) {
    m_window.model().activities().start(
        tr("Open"),
        [path, language = currentLanguage()](Progress& progress) {
            return readLessonFile(path, language, progress);
        },
        [this](const Lesson& lesson) {
            m_window.showLessons(true);
            m_window.classroom().begin(lesson);
        });
}

void Documents::read(const QString& file, Use use) {
    m_window.model().activities().start(
        tr("Open"),
        [file, language = currentLanguage()](Progress& progress) {
            return readWhole(file, language, progress);
        },
        [this, file, use = std::move(use)](const WholeFile& whole) {
            const ExperimentData& data = whole.data;
            LabModel* model = m_window.findModel(data.lab);
            if (!model)
                return showError(&m_window,
                                 tr("%1 belongs to a lab that this Lavina lacks: %2").arg(file, data.lab));
            confirmLeaving({model}, [this, model, use, whole] {
                m_window.showLab(*model);
                use(*model, whole.data, whole.desk);
            });
        });
}

void Documents::save(LabModel& model, bool askPath, const Then& then) {
    const QString present = m_window.classroom().maySaveInPlace(model) ? model.filePath() : QString();
    if (!askPath && !present.isEmpty()) {
        if (!model.fileHasChanged())
            return saveTo(model, present, then);
        const QString text =
            tr("%1 has changed on the disk since you opened or saved it. Replace it anyway?");
        return ask(&m_window, {m_window.labTitle(model), text.arg(QFileInfo(present).fileName())},
                   [this, &model, present, then](int answer) {
                       answer == QMessageBox::Yes ? saveTo(model, present, then) : save(model, true, then);
                   });
    }
    const QString name = present.isEmpty() ? m_window.classroom().suggestedName(model) + ".lavina"
                                           : QFileInfo(present).fileName();
    askSavePath(&m_window, tr("Save the experiment"), name, experimentFilters(),
                [this, &model, then](const QString& path) {
                    if (nameSuits(&m_window, path, Content::Experiment))
                        saveTo(model, path, then);
                });
}

void Documents::saveTo(LabModel& model, const QString& path, const Then& then) {
    disconnect(m_afterSave); // that of a save that failed or was cancelled
    if (then)
        m_afterSave = connect(&model, &LabModel::saved, this, then, Qt::SingleShotConnection);
    m_recoveries.value(&model)->giveWay();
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
