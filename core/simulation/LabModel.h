#pragma once

#include "core/base/Job.h"
#include "core/io/ExperimentFile.h"
#include "core/simulation/Worker.h"

#include <QElapsedTimer>
#include <QJsonObject>

#include <limits>
#include <map>

namespace lavina {

constexpr double flatOut = std::numeric_limits<double>::infinity();

/// What the labs' models share: step, run and stop, the pace, undo, files and background jobs. The
/// experiment itself lives on a worker thread; views see immutable clones of it, called frames.
class LabModel : public QObject {
    Q_OBJECT

public:
    /// Speeds are in the lab's unit (flakes, or simulated seconds) a second.
    struct Pace {
        double slowest = 1;
        double fastest = 1; ///< the highest finite speed
        double initial = 1;
        double step = 1; ///< the first stepInterval()
        bool offersFlatOut = true;
        bool wholeUnits = false; ///< up to the frame rate, each unit then gets a frame of its own
    };
    /// Builds the lab's experiment from a file, on the worker. Throws InputError.
    using Reader = std::function<std::unique_ptr<Experiment>(const Fields&, Progress&)>;
    struct Activity {
        QString label;
        double fraction = -1; ///< negative while unknown
    };

    ~LabModel() override;

    /// The lab's name in experiment files, lessons and settings.
    const QString& id() const { return m_id; }
    const Pace& pace() const { return m_pace; }
    double speed() const { return m_speed; }
    /// What step() advances by, in the lab's unit.
    double stepInterval() const { return m_stepInterval; }
    bool isRunning() const { return m_run != Run::None; }
    /// Stopped, and the frame shows the outcome of every command.
    bool isAtRest() const { return !isRunning() && m_report.tasksDone == m_lastTask; }
    /// At rest, with a complete frame and no job left.
    bool isIdle() const { return isAtRest() && m_report.complete && !activity(); }
    Version version() const { return m_report.version; }

    QString undoLabel() const { return m_report.undoLabel; }
    QString redoLabel() const { return m_report.redoLabel; }

    /// Where this experiment was opened from or saved, if anywhere.
    QString filePath() const;
    bool isModified() const;
    void open(const QString& path, const ExperimentData& data);
    void save(const QString& path);

    /// Starts a new experiment as a lesson describes it.
    virtual void setUp(const QJsonObject& setup) = 0;

    /// Job::start() for work that the user waits for: the window shows `label`, progress and Cancel.
    template <class Work, class Done = void (*)()>
    void startJob(
        const QString& label, Work work, Done done = [] {}) {
        addJob(label).start(std::move(work), std::move(done));
    }
    /// A job that replaces the file at `path` with what `write` writes.
    void writeFile(
        const QString& label, const QString& path, std::function<void(Output&, Progress&)> write,
        std::function<void()> done = [] {});
    std::optional<Activity> activity() const;

public slots:
    /// Stops a run, and plays Experiment::advance() for stepInterval().
    virtual void step();
    virtual void reset() = 0;
    void run();
    void stop();
    void setSpeed(double speed);
    void setStepInterval(double interval);
    void undo();
    void redo();
    void cancelActivity();

signals:
    /// There is a new frame.
    void frameReady();
    /// After frameReady(), once all pending edits, replacements and undos are done, have failed or were
    /// cancelled. Controls take their values from the frame now.
    void edited();
    void runningChanged(bool running);
    void speedChanged(double speed);
    void stepIntervalChanged(double interval);
    /// The undo labels, the file's path or isModified() changed.
    void historyChanged();
    void opened(const QString& path);
    void saved(const QString& path);
    void failed(const QString& message);

protected:
    LabModel(QString id, Pace pace, std::unique_ptr<Experiment> first, Reader reader, QObject* parent);

    /// Never null.
    template <class E>
    std::shared_ptr<const E> frameAs() const {
        return std::static_pointer_cast<const E>(m_report.frame);
    }

    // The callables below run on the worker, so they capture values and never the model. `label` names
    // the undo step, and the activity if it is slow.

    /// Calls `change(E&, Progress&)`. If it throws or is cancelled, nothing has changed. `stroke` is as
    /// for History::edit(). A run goes on.
    template <class E, class Change>
    void edit(const QString& label, Change change, int stroke = 0) {
        postChange(label, [label, stroke, change = std::move(change)](History& history, Progress& progress) {
            std::unique_ptr<Experiment> copy = history.current().clone();
            change(static_cast<E&>(*copy), progress);
            history.edit(label, std::move(copy), stroke);
        });
    }

    /// Starts another experiment, the E that `make(const E& current, Progress&)` returns, and supersedes a
    /// pending replacement with the same label. A run goes on.
    template <class E, class Make>
    void replace(const QString& label, Make make) {
        postReplacement(label, [make = std::move(make)](const Experiment& current, Progress& progress) {
            return std::make_unique<E>(make(static_cast<const E&>(current), progress));
        });
    }

    /// Calls `motion(E&, const Deadline&)`, with a frame after each call, until it returns true or the
    /// user stops it. Later commands wait for it.
    template <class E, class Motion>
    void play(const QString& label, Motion motion) {
        postMotion(label, erased<E>(std::move(motion)));
    }

    /// A run at full speed that ends when `motion`, as for play(), returns true.
    template <class E, class Motion>
    void runUntil(const QString& label, Motion motion) {
        startBoundedRun(label, erased<E>(std::move(motion)));
    }
    /// runUntil() for `amount` of Experiment::advance().
    void runFor(const QString& label, double amount);

private:
    enum class Run { None, Open, Bounded };
    using AnyMotion = std::function<bool(Experiment&, const Deadline&)>;
    using AnyMaker = std::function<std::unique_ptr<Experiment>(const Experiment&, Progress&)>;
    struct Change {
        Worker::TaskId id = 0;
        QString label;
        std::shared_ptr<Progress> progress;
    };
    struct NamedJob {
        QString label;
        std::unique_ptr<Job> job;
    };
    struct SavedFile {
        QString path;
        std::int64_t revision = 0;
    };

    template <class E, class Motion>
    static AnyMotion erased(Motion motion) {
        return [motion = std::move(motion)](Experiment& experiment, const Deadline& deadline) mutable {
            return motion(static_cast<E&>(experiment), deadline);
        };
    }

    void post(Worker::Slice slice, bool shown = false);
    void postChange(const QString& label, std::function<void(History&, Progress&)> change);
    void postReplacement(const QString& label, AnyMaker make);
    void postMotion(const QString& label, AnyMotion motion);
    void startBoundedRun(const QString& label, AnyMotion motion);
    void beginRun(const QString& label, Run run);
    void endRun();
    void keepPace();
    void tick();
    void receive(Worker::Report report);
    QString settleOpening();
    Job& addJob(const QString& label);

    QString m_id;
    Pace m_pace;
    Reader m_reader;
    double m_speed;
    double m_stepInterval;
    Run m_run = Run::None;
    double m_owed = 0;             ///< units that the pace is behind by
    Worker::TaskId m_lastRun = 0;  ///< the run that the worker is on, or 0
    Worker::TaskId m_lastTask = 0; ///< the newest in its queue
    Worker::TaskId m_lastReplacement = 0;
    Worker::Report m_report;
    std::vector<Change> m_changes;
    std::vector<NamedJob> m_jobs;
    std::map<int, SavedFile> m_files; ///< by lineage
    std::vector<std::pair<QString, std::shared_ptr<Version>>> m_opening;
    QTimer m_frameTimer;
    QElapsedTimer m_sinceTick;
    QElapsedTimer m_sinceFrame;
    Worker m_worker;
};

} // namespace lavina
