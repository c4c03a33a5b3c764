#include "core/simulation/LabModel.h"

#include <QFileInfo>

namespace lavina {
namespace {

constexpr int frameInterval = 15;   // ms
constexpr double detailWait = 0.25; // seconds for which a leisurely run waits for a frame's slow part

auto advanceBy(double amount) {
    return [amount](Experiment& experiment, const Deadline& deadline) mutable {
        return experiment.advance(amount, deadline);
    };
}

/// Effort is wall time, so that a long run counts as long however slow its pace.
Worker::Slice timed(std::function<bool(Experiment&, const Deadline&)> motion, double waited = 0) {
    return [motion = std::move(motion), waited](History& history, const Deadline& deadline) mutable {
        const auto start = Clock::now();
        const bool finished = motion(history.modify(), deadline);
        history.addEffort(std::max(Clock::secondsSince(start), std::exchange(waited, 0)));
        return finished;
    };
}

} // namespace

LabModel::LabModel(QString id, const Pace::Limits& pace, std::unique_ptr<Experiment> first, Reader reader,
                   QObject* parent)
    : QObject(parent), m_id(std::move(id)), m_reader(std::move(reader)), m_pace(pace),
      m_stepInterval(pace.step), m_worker(std::make_shared<Worker>(std::move(first))),
      m_report(*m_worker->takeReport()), m_reported(Clock::now()) {
    m_frameTimer.setTimerType(Qt::PreciseTimer);
    m_frameTimer.setInterval(frameInterval);
    connect(&m_frameTimer, &QTimer::timeout, this, &LabModel::tick);
    connect(&m_activities, &Activities::failed, this, &LabModel::failed);
}

void LabModel::post(Worker::Slice slice, bool shown) {
    m_lastTask = m_worker->post(std::move(slice), shown);
    if (!m_frameTimer.isActive())
        m_frameTimer.start();
}

void LabModel::postChange(const QString& topic, const QString& label, AnyChange change) {
    // Only the worker can hand out the history.
    const auto history = std::make_shared<History*>();
    const auto slicer =
        std::make_shared<Slicer>([history, change = std::move(change)](Progress& progress) -> Sliced<> {
            const auto start = Clock::now();
            co_await change(**history, progress);
            (*history)->addEffort(Clock::secondsSince(start));
        });
    post([history, slicer](History& workers, const Deadline& deadline) {
        *history = &workers;
        return slicer->advance(deadline);
    });
    m_activities.addChange(m_lastTask, topic, label, slicer);
}

void LabModel::postReplacement(const QString& topic, const QString& label, AnyChange change) {
    m_worker->halt();
    m_lastRun = 0;
    if (m_run == Run::Bounded)
        endRun();
    postChange(topic, label, std::move(change));
    m_lastReplacement = m_lastTask;
}

void LabModel::postMotion(const QString& label, AnyMotion motion) {
    post(
        [label, slice = timed(std::move(motion)), begun = false](History& history,
                                                                 const Deadline& deadline) mutable {
            if (!std::exchange(begun, true))
                history.checkpoint(label);
            return slice(history, deadline);
        },
        true);
}

void LabModel::step() {
    if (isRunning())
        stop();
    postMotion(tr("Step"), advanceBy(m_stepInterval));
}

void LabModel::setStepInterval(double interval) {
    if (std::exchange(m_stepInterval, interval) != interval)
        emit stepIntervalChanged(interval);
}

void LabModel::run() {
    if (isRunning())
        return;
    m_pace.start();
    beginRun(tr("Run"), Run::Open);
    keepPace();
}

void LabModel::runFor(const QString& label, double amount) {
    startBoundedRun(label, advanceBy(amount));
}

void LabModel::startBoundedRun(const QString& label, AnyMotion motion) {
    if (isRunning())
        stop();
    beginRun(label, Run::Bounded);
    m_lastRun = m_worker->setRun(timed(std::move(motion)));
}

void LabModel::beginRun(const QString& label, Run run) {
    post([label](History& history, const Deadline&) {
        history.checkpoint(label);
        return true;
    });
    m_run = run;
    emit runningChanged(true);
}

void LabModel::stop() {
    m_worker->halt();
    post([](History&, const Deadline&) { return true; }); // its report holds the state at rest
    endRun();
}

void LabModel::endRun() {
    m_lastRun = 0;
    if (std::exchange(m_run, Run::None) != Run::None)
        emit runningChanged(false);
}

void LabModel::setSpeed(double speed) {
    if (!m_pace.setSpeed(speed))
        return;
    if (m_run == Run::Open && m_lastRun != 0) {
        m_worker->clearRun(); // what is left of the old speed's share could take long
        m_lastRun = 0;
    }
    emit speedChanged(m_pace.speed());
}

void LabModel::keepPace() {
    const bool awaitsDetail =
        !m_report.complete && m_pace.isLeisurely() && Clock::secondsSince(m_reported) < detailWait;
    if (m_lastRun != 0 || awaitsDetail)
        return;
    if (const double amount = m_pace.take(); amount > 0)
        m_lastRun = m_worker->setRun(timed(advanceBy(amount), amount == flatOut ? 0 : amount / speed()));
}

void LabModel::undo() {
    stop();
    postChange({}, tr("Undo"), [](History& history, Progress&) -> Sliced<> { co_return history.undo(); });
}

void LabModel::redo() {
    stop();
    postChange({}, tr("Redo"), [](History& history, Progress&) -> Sliced<> { co_return history.redo(); });
}

void LabModel::tick() {
    if (auto report = m_worker->takeReport())
        receive(std::move(*report));
    if (m_run == Run::Open)
        keepPace();
    else if (isAtRest() && m_report.complete)
        m_frameTimer.stop();
}

void LabModel::receive(Worker::Report report) {
    const QStringList errors = report.errors;
    if (report.tasksDone >= m_lastReplacement) {
        const auto history = [this] {
            return std::tuple(undoLabel(), redoLabel(), filePath(), isModified());
        };
        const auto before = history();
        m_report = std::move(report);
        m_reported = Clock::now();
        const QString openedPath = settleOpening();
        const bool allEdited = m_activities.endChanges(m_report.tasksDone);
        if (m_lastRun != 0 && m_report.runEnded == m_lastRun) {
            m_lastRun = 0;
            if (m_run == Run::Bounded || speed() == flatOut || !errors.isEmpty())
                endRun();
        }

        emit frameReady();
        if (allEdited)
            emit edited();
        if (history() != before)
            emit historyChanged();
        if (!openedPath.isEmpty())
            emit opened(openedPath);
    }
    for (const QString& error : errors)
        emit failed(error);
}

bool LabModel::setUp(const QJsonObject& setup) {
    const QString error = failureOf([&] { setUpFrom({QCborMap::fromJsonObject(setup), tr("The lesson")}); });
    if (!error.isEmpty())
        emit failed(error);
    return error.isEmpty();
}

void LabModel::touchDesk() {
    ++m_deskRevision;
    emit historyChanged();
}

void LabModel::open(const QString& path, const ExperimentData& data) {
    stop();
    auto version = std::make_shared<Version>();
    const QString label = tr("Open");
    postReplacement(
        {}, label,
        [label, data, version, reader = m_reader](History& history, Progress& progress) -> Sliced<> {
            auto experiment = co_await reader(data.fields, progress);
            history.replace(label, std::move(experiment));
            *version = history.version();
        });
    if (!path.isEmpty())
        m_opening.emplace_back(path, version, data.digest);
}

/// Every report that is not dropped comes after all pending calls of open().
QString LabModel::settleOpening() {
    QString last;
    for (const auto& [path, version, digest] : std::exchange(m_opening, {})) {
        if (version->lineage != 0) {
            m_files.opened(path, *version, digest);
            m_savedDesk = m_deskRevision;
            last = path;
        }
    }
    return last;
}

bool LabModel::fileHasChanged() const {
    const QString path = filePath();
    return QFileInfo::exists(path) && !m_activities.isWriting(path) &&
           statedDigest(path) != m_files.digestOf(version());
}

Activities::Writer LabModel::fileWriter() const {
    return [lab = m_id, frame = m_report.frame, desk = m_deskSource()](Output& output,
                                                                       Progress& progress) -> Sliced<> {
        LongArrays arrays;
        const QCborMap experiment = co_await frame->outline(arrays, progress);
        co_await writeExperiment(output, lab, experiment, desk, arrays, progress);
    };
}

void LabModel::save(const QString& path) {
    m_activities.writeFile(tr("Save"), path, fileWriter(),
                           [this, path, saving = version(), desk = m_deskRevision] {
                               m_savedDesk = desk;
                               m_files.saved(path, saving, statedDigest(path));
                               emit historyChanged();
                               emit saved(path);
                           });
}

} // namespace lavina
