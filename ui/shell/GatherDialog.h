#pragma once

#include "core/base/Job.h"
#include "core/classroom/Gathering.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QPlainTextEdit;
class QProgressBar;

namespace lavina {

class ClassView;
class MainWindow;

/// Takes a class's files, shows what they come to, and exports that.
class GatherDialog : public QDialog {
    Q_OBJECT

public:
    /// A window has one, which keeps its files while it is closed.
    static GatherDialog& showFor(MainWindow& window);

    /// Files or folders. All are read anew.
    void add(const QStringList& paths);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    explicit GatherDialog(MainWindow& window);

    void showGathering(Gathering gathering);
    void showProgress();
    void exportTable();
    void exportWorkbook();

    MainWindow& m_window;
    QStringList m_paths;
    std::shared_ptr<const Gathering> m_gathering;
    Job m_job;
    QTimer m_progressTimer{this};
    QLabel* m_tally;
    QProgressBar* m_progress;
    QPlainTextEdit* m_remarks;
    ClassView* m_view;
    QList<QWidget*> m_needFiles;
};

} // namespace lavina
