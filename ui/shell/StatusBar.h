#pragma once

#include <QStatusBar>
#include <QTimer>

class QLabel;
class QProgressBar;

namespace lavina {

class LabModel;

/// Shows a page's status and, once something has taken a moment, its progress with Cancel.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(LabModel& model, QWidget* parent = nullptr);

    void setStatus(const QString& pointer, const QString& run);
    /// Cancels what the user is waiting for, and says so.
    void cancelActivity();

private:
    void showActivity();

    LabModel& m_model;
    QLabel* m_pointer;
    QLabel* m_run;
    QWidget* m_activity;
    QLabel* m_activityName;
    QProgressBar* m_progress;
    QTimer m_timer{this};
    int m_busyPolls = 0;
};

} // namespace lavina
