#pragma once

#include <QObject>

#include <functional>

namespace lavina {

class LabModel;
class MainWindow;

/// Opens and saves experiments for a window, and sees that no unsaved work is lost without a question.
class Documents : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void()>;

    explicit Documents(MainWindow& window);

    void askAndOpen();
    /// Opens the file in the lab that it belongs to.
    void open(const QString& path);
    /// Asks for a path if `model` has none yet, or if `askPath`. Calls `then` once the file is written.
    void save(LabModel& model, bool askPath, const Then& then = {});

    bool mayQuitAtOnce() const;
    /// Asks about every job, modified dialog and unsaved experiment, then calls `then` unless cancelled.
    void confirmQuitting(const Then& then);

    static QStringList recentFiles();
    static void addRecentFile(const QString& path);

private:
    void saveTo(LabModel& model, const QString& path, const Then& then);
    /// Calls `then` once each of `models` is unmodified, saved or given up by the user.
    void confirmLeaving(QList<LabModel*> models, const Then& then);
    QStringList unfinishedWork() const;

    MainWindow& m_window;
    QMetaObject::Connection m_afterSave;
};

} // namespace lavina
