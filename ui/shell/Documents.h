#pragma once

#include <QHash>
#include <QObject>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace lavina {

class LabModel;
class MainWindow;
class Recovery;
class RecoveryCopy;
struct Desk;
struct ExperimentData;

/// Opens and saves experiments for a window, and sees that no unsaved work is lost without a question.
class Documents : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void()>;

    explicit Documents(MainWindow& window);

    /// Keeps a recovery copy of the model's unsaved work from now on.
    void watch(LabModel& model);
    /// Asks about the copies that windows have left behind: of each lab, until one is opened.
    void offerRecovery();
    /// Brings the copies up to date without the usual delay, though still in the background.
    void storeRecovery();
    /// The user has saved or given up all work.
    void abandonRecovery();
    static QString recoveryFolder();

    void askAndOpen();
    /// Opens the file in the lab that it belongs to.
    void open(const QString& path);
    /// Begins the lesson in a file, as one from the list does: Undo brings back the experiment that it
    /// replaces.
    void openLesson(const QString& path);
    /// Asks for a path if `model` has none yet, or if `askPath`. Calls `then` once the file is written.
    void save(LabModel& model, bool askPath, const Then& then = {});

    /// Calls `then` once each of `models` is unmodified, saved or given up by the user.
    void confirmLeaving(QList<LabModel*> models, const Then& then);
    bool mayQuitAtOnce() const;
    /// Asks about every job, modified dialog and unsaved experiment, then calls `then` unless cancelled.
    void confirmQuitting(const Then& then);

    static QStringList recentFiles();
    static void addRecentFile(const QString& path);

private:
    using Use = std::function<void(LabModel&, const ExperimentData&, const std::optional<Desk>&)>;
    using Orphans = std::vector<std::shared_ptr<RecoveryCopy>>;

    /// Calls `use` once the file is read, and its lab is shown and may be left.
    void read(const QString& file, Use use);
    void offer(Orphans orphans);
    void saveTo(LabModel& model, const QString& path, const Then& then);
    QStringList unfinishedWork() const;

    MainWindow& m_window;
    QHash<const LabModel*, Recovery*> m_recoveries;
    QMetaObject::Connection m_afterSave;
};

} // namespace lavina
