#pragma once

#include "core/io/ExperimentFile.h"
#include "core/simulation/Activities.h"
#include "core/simulation/Pace.h"
#include "core/simulation/SavedFiles.h"
#include "core/simulation/Worker.h"

#include <QCborArray>
#include <QJsonObject>

namespace lavina {

/// Turns a lab's commands into tasks for its Worker, and the worker's reports into signals. Views see
/// immutable clones of the experiment, called frames.
class LabModel : public QObject {
    Q_OBJECT

public:
    /// Builds the lab's experiment from a file, on the worker. Throws InputError.
    using Reader = std::function<Sliced<std::unique_ptr<Experiment>>(const Fields&, Progress&)>;

    ~LabModel() override { m_worker->quit(); }

    /// The lab's name in experiment files, lessons and settings.
    const QString& id() const { return m_id; }
    const Pace& pace() const { return m_pace; }
    double speed() const { return m_pace.speed(); }
    /// What step() advances by, in the lab's unit.
    double stepInterval() const { return m_stepInterval; }
    Activities& activities() { return m_activities; }
    const Activities& activities() const { return m_activities; }

    bool isRunning() const { return m_run != Run::None; }
    /// Stopped, and the frame shows the outcome of every command.
    bool isAtRest() const { return !isRunning() && m_report.tasksDone == m_lastTask; }
    /// At rest, with a complete frame and no job left.
    bool isIdle() const { return isAtRest() && m_report.complete && !m_activities.current(); }

    Version version() const { return m_report.version; }
    /// The present frame.
    std::shared_ptr<const Experiment> experiment() const { return m_report.frame; }

    QString undoLabel() const { return m_report.undoLabel; }
    QString redoLabel() const { return m_report.redoLabel; }

    QString filePath() const { return m_files.pathOf(version()); }
    bool isModified() const { return m_files.isModified(version()) || m_deskRevision != m_savedDesk; }
    /// Something else has written to filePath() since it was opened or saved.
    bool fileHasChanged() const;

    /// With an empty `path` it becomes unsaved work.
    void open(const QString& path, const ExperimentData& data);
    void save(const QString& path);
    /// Writes the present frame and desk as an experiment file.
    Activities::Writer fileWriter() const;
    /// Starts a new experiment from the parameters that a lesson names. A wrong one is reported by failed(),
    /// and gives false.
    bool setUp(const QJsonObject& setup);

    /// `desk` gives what files hold beside the experiment.
    void setDeskSource(std::function<QCborValue()> desk) { m_deskSource = std::move(desk); }
    /// Something on the desk has changed that is worth saving, such as an answer or a pin.
    void touchDesk();
    int deskRevision() const { return m_deskRevision; }
    /// The earlier runs that the model keeps beside its experiment.
    virtual QCborArray storedPins() const { return {}; }
    /// Puts these in their place. Throws InputError before it changes anything.
    virtual void restorePins(const std::vector<Fields>& /*pins*/) {}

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

signals:
    /// There is a new frame.
    void frameReady();
    /// After frameReady(), once all pending edits, replacements and undos are done, have failed or were
    /// cancelled. Controls take their values from the frame now.
    void edited();
    void runningChanged(bool running);
    void speedChanged(double speed);
    void stepIntervalChanged(double interval);
    /// The undo labels, the file's path, the desk or isModified() changed.
    void historyChanged();
    void opened(const QString& path);
    void saved(const QString& path);
    void failed(const QString& message);

protected:
    LabModel(QString id, const Pace::Limits& pace, std::unique_ptr<Experiment> first, Reader reader,
             QObject* parent);

    /// Throws InputError before it changes anything.
    virtual void setUpFrom(const Fields& lesson) = 0;

    /// Never null.
    template <class E>
    std::shared_ptr<const E> frameAs() const {
        return std::static_pointer_cast<const E>(m_report.frame);
    }

    // The callables below run on the worker, so they capture values and never the model. `label` names
    // the undo step, and the activity if it is slow.

    /// Calls `change(E&, Progress&)`, which is Sliced if it is slow. If it throws or is cancelled, nothing
    /// has changed. `stroke` is as for History::edit(). A run goes on.
    template <class E, class Change>
    void edit(const QString& label, Change change, int stroke = 0) {
        postChange({}, label, [=](History& history, Progress& progress) -> Sliced<> {
            std::unique_ptr<Experiment> copy = history.current().clone();
            if constexpr (std::is_void_v<std::invoke_result_t<Change, E&, Progress&>>)
                change(static_cast<E&>(*copy), progress);
            else
                co_await change(static_cast<E&>(*copy), progress);
            history.edit(label, std::move(copy), stroke);
        });
    }

    /// Starts another experiment, the Sliced<E> of `make(const E& current, Progress&)`. It supersedes a
    /// pending replacement with the same `topic`, which is not translated. A run goes on.
    template <class E, class Make>
    void replace(const QString& topic, const QString& label, Make make) {
        postReplacement(topic, label, [=](History& history, Progress& progress) -> Sliced<> {
            E other = co_await make(static_cast<const E&>(history.current()), progress);
            history.replace(label, std::make_unique<E>(std::move(other)));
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
    using AnyChange = std::function<Sliced<>(History&, Progress&)>;

    template <class E, class Motion>
    static AnyMotion erased(Motion motion) {
        return [motion = std::move(motion)](Experiment& experiment, const Deadline& deadline) mutable {
            return motion(static_cast<E&>(experiment), deadline);
        };
    }

    void post(Worker::Slice slice, bool shown = false);
    void postChange(const QString& topic, const QString& label, AnyChange change);
    void postReplacement(const QString& topic, const QString& label, AnyChange change);
    void postMotion(const QString& label, AnyMotion motion);
    void startBoundedRun(const QString& label, AnyMotion motion);
    void beginRun(const QString& label, Run run);
    void endRun();
    void keepPace();
    void tick();
    void receive(Worker::Report report);
    QString settleOpening();

    QString m_id;
    Reader m_reader;
    Pace m_pace;
    double m_stepInterval;
    SavedFiles m_files;
    std::function<QCborValue()> m_deskSource = [] { return QCborValue(); };
    int m_deskRevision = 0;
    int m_savedDesk = 0;
    Activities m_activities;
    std::shared_ptr<Worker> m_worker;

    Run m_run = Run::None;
    Worker::TaskId m_lastRun = 0;  ///< the run that the worker is on, or 0
    Worker::TaskId m_lastTask = 0; ///< the newest in its queue
    Worker::TaskId m_lastReplacement = 0;
    Worker::Report m_report;
    Clock::time_point m_reported;
    std::vector<std::tuple<QString, std::shared_ptr<Version>, QByteArray>> m_opening;
    QTimer m_frameTimer{this};
};

} // namespace lavina
