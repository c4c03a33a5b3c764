#pragma once

#include "core/base/Job.h"
#include "core/io/Output.h"

#include <list>

namespace lavina {

/// What a lab's user waits for, and the window shows with progress and Cancel: jobs such as exports, and
/// the changes that are queued for the experiment.
class Activities : public QObject {
    Q_OBJECT

public:
    struct Status {
        QString label;
        double fraction = -1; ///< negative while unknown
    };
    using Writer = std::function<Sliced<>(Output&, Progress&)>;

    /// Cancels everything.
    ~Activities() override;

    /// As Job::start(), but beside any other job.
    template <class Work, class Done = void (*)()>
    void start(
        const QString& label, Work work, Done done = [] {}) {
        addJob(label).job.start(std::move(work), std::move(done));
    }
    /// A job that replaces the file at `path` with what `write` writes. It waits for a job that is writing
    /// that file, ends if that fails or is cancelled, and takes the place of its `done` and of any other that
    /// waits.
    void writeFile(
        const QString& label, const QString& path, Writer write, std::function<void()> done = [] {});
    bool isWriting(const QString& path) const;

    /// Lists a change that is task `id` of the worker. It cancels a listed one with the same `topic`, if that
    /// is not empty.
    void addChange(std::int64_t id, const QString& topic, const QString& label,
                   std::shared_ptr<Slicer> change);
    /// The worker has done its tasks up to `id`. Returns whether the last listed change was among them.
    bool endChanges(std::int64_t id);

    /// A job if there is one, else the first change.
    std::optional<Status> current() const;
    /// The job that current() names, or else all changes.
    void cancel();

signals:
    void failed(const QString& message);

private:
    struct NamedJob {
        QString label;
        Job job;
        std::optional<QString> path; ///< of the file that it writes
        std::function<void()> afterWriting;

        bool writes(const QString& file) const { return job.isActive() && path == file; }
    };
    struct Change {
        std::int64_t id = 0;
        QString topic;
        QString label;
        std::shared_ptr<Slicer> slicer;
    };

    NamedJob& addJob(const QString& label, const std::optional<QString>& path = {});

    std::list<NamedJob> m_jobs;
    std::vector<Change> m_changes;
};

} // namespace lavina
