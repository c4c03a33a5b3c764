#pragma once

#include "core/simulation/LabModel.h"
#include "core/simulation/RecoveryCopy.h"

namespace lavina {

/// Keeps a copy of a model's unsaved work on the disk, and removes it when there is none. It writes frames
/// in the background, so neither the window nor the run waits for it.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(LabModel& model, QString folder, QObject* parent = nullptr);

    /// Starts a write now, unless one is under way or the copy is up to date.
    void store();
    /// A save begins. A copy beside it would hold the same work, and on a large map half a gigabyte more.
    void giveWay();
    /// Opens `data`, which was read from `orphan`, as unsaved work. If that succeeds, the orphan becomes the
    /// model's copy; if not, it stays as it is.
    void restore(std::shared_ptr<RecoveryCopy> orphan, const ExperimentData& data);
    /// The user gives the work up. No more is written.
    void abandon();
    bool isUpToDate() const;

signals:
    /// Once, until a write has succeeded again.
    void failed(const QString& message);

private:
    /// Of the experiment and of the desk.
    using Revision = std::pair<std::int64_t, int>;

    Revision revision() const { return {m_model.version().revision, m_model.deskRevision()}; }
    void discard();
    void rest();

    LabModel& m_model;
    QString m_folder;
    std::shared_ptr<RecoveryCopy> m_copy;
    std::optional<Revision> m_revision; ///< of what m_copy holds
    bool m_failing = false;
    bool m_abandoned = false;
    Clock::time_point m_began;
    QTimer m_timer{this};
    Job m_job;
};

} // namespace lavina
