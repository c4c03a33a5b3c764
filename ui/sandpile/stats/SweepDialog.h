#pragma once

#include "core/base/Job.h"
#include "core/sandpile/sweep/Sweep.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QProgressBar;
class QTemporaryDir;

namespace lavina {
class NumberBox;
}

namespace lavina::sandpile {

class SandpileModel;
class SweepView;

/// Runs, opens and saves sweeps. A new one lives in a temporary folder until it is saved.
class SweepDialog : public QDialog {
    Q_OBJECT

public:
    /// Proposes the model's seed, and follows its kind of pile.
    explicit SweepDialog(SandpileModel& model, QWidget* parent = nullptr);

    /// Shows what is finished there. Run then does what is missing.
    void openFolder(const QString& path);
    /// Leaves the same files as `lavina sweep`, in the locale's CSV dialect.
    void saveFolder(const QString& path);
    bool isBusy() const { return m_job.isActive(); }

    void done(int result) override;

protected:
    void changeEvent(QEvent* event) override;

private:
    /// A sweep and where it is kept.
    struct Outcome {
        SweepFolder folder;
        std::shared_ptr<QTemporaryDir> temporary;
        FitChoice fit = {};
        std::vector<SideResult> results = {};
        std::shared_ptr<const Outcome> previous = {}; ///< until its piles have been taken over

        int finishedTasks() const;
    };

    QWidget* createForm();
    void setKind(const Setup& kind);
    void takePresentKind();
    /// Empty unless the box is blank or holds a range.
    std::optional<FitChoice> fitChoice() const;
    void run();
    /// A folder for `plan`, which gets those of the present piles that belong to it.
    Outcome outcomeFor(const SweepPlan& plan) const;
    void cancel();
    /// `work(Outcome&, Progress&)` runs in the background; what the folder then holds is shown.
    void process(
        Outcome outcome, std::function<Sliced<>(Outcome&, Progress&)> work,
        std::function<void()> done = [] {});
    void present(Outcome outcome);
    void showBusy(bool busy);

    const SandpileModel& m_model;
    Setup m_kind;        ///< what Run sweeps
    Setup m_presentKind; ///< the model's
    std::optional<Outcome> m_outcome;
    QLabel* m_kindName = nullptr;
    QPushButton* m_takePresent = nullptr;
    QLabel* m_dropsName = nullptr;
    QLineEdit* m_sides = nullptr;
    NumberBox* m_drops = nullptr;
    NumberBox* m_replicas = nullptr;
    NumberBox* m_seed = nullptr;
    QLineEdit* m_fitRange = nullptr;
    QWidget* m_form = nullptr;
    QPushButton* m_run;
    QPushButton* m_cancel;
    QPushButton* m_open;
    QPushButton* m_save;
    QProgressBar* m_bar;
    QLabel* m_status;
    SweepView* m_view;
    QTimer m_barTimer{this};
    Job m_job;
};

} // namespace lavina::sandpile
