#include "core/simulation/LabModel.h"

#include <cmath>

namespace lavina {
namespace {

constexpr int frameInterval = 15;  // ms
constexpr double frameRate = 60;   // frames a second
constexpr double maxBacklog = 0.1; // seconds of a slow simulation's lag that are made up for
constexpr int detailWait = 250;    // ms for which a paced run waits for a frame's slow part

auto advanceBy(double amount) {
    return [amount](Experiment& experiment, const Deadline& deadline) mutable {
        return experiment.advance(amount, deadline);
    };
}

double secondsSince(Deadline::Clock::time_point start) {
    return std::chrono::duration<double>(Deadline::Clock::now() - start).count();
}

/// Effort is wall time, so that a long run counts as long however slow its pace.
Worker::Slice timed(std::function<bool(Experiment&, const Deadline&)> motion, double waited = 0) {
    return [motion = std::move(motion), waited](History& history, const Deadline& deadline) mutable {
        const auto start = Deadline::Clock::now();
        const bool finished = motion(history.modify(), deadline);
        history.addEffort(std::max(secondsSince(start), std::exchange(waited, 0)));
        return finished;
    };
}

} // namespace

LabModel::LabModel(QString id, Pace pace, std::unique_ptr<Experiment> first, Reader reader, QObject* parent)
    : QObject(parent), m_id(std::move(id)), m_pace(pace), m_reader(std::move(reader)), m_speed(pace.initial),
      m_stepInterval(pace.step), m_worker(std::move(first)) {
    m_report = *m_worker.takeReport();
    m_files[0] = {};
    m_sinceFrame.start();
    m_frameTimer.setTimerType(Qt::PreciseTimer);
    m_frameTimer.setInterval(frameInterval);
    connect(&m_frameTimer, &QTimer::timeout, this, &LabModel::tick);
}

LabModel::~LabModel() {
    for (const Change& change : m_changes)
        change.progress->cancel();
}

void LabModel::post(Worker::Slice slice, bool shown) {
    m_lastTask = m_worker.post(std::move(slice), shown);
    if (!m_frameTimer.isActive())
        m_frameTimer.start();
}

void LabModel::postChange(const QString& label, std::function<void(History&, Progress&)> change) {
    auto progress = std::make_shared<Progress>();
    post([change = std::move(change), progress](History& history, const Deadline&) {
        progress->check();
        const auto start = Deadline::Clock::now();
        change(history, *progress);
        history.addEffort(secondsSince(start));
        return true;
    });
    m_changes.push_back({m_lastTask, label, progress});
}

void LabModel::postReplacement(const QString& label, AnyMaker make) {
    for (const Change& change : m_changes) {
        if (change.label == label)
            change.progress->cancel();
    }
    m_worker.halt();
    m_lastRun = 0;
    if (m_run == Run::Bounded)
        endRun();
    postChange(label, [label, make = std::move(make)](History& history, Progress& progress) {
        history.replace(label, make(history.current(), progress));
    });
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
    m_owed = m_pace.wholeUnits ? 1 : 0;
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
    m_lastRun = m_worker.setRun(timed(std::move(motion)));
}

void LabModel::beginRun(const QString& label, Run run) {
    post([label](History& history, const Deadline&) {
        history.checkpoint(label);
        return true;
    });
    m_run = run;
    m_sinceTick.start();
    emit runningChanged(true);
}

void LabModel::stop() {
    m_worker.halt();
    post([](History&, const Deadline&) { return true; }); // its report holds the state at rest
    endRun();
}

void LabModel::endRun() {
    m_lastRun = 0;
    if (std::exchange(m_run, Run::None) != Run::None)
        emit runningChanged(false);
}

void LabModel::setSpeed(double speed) {
    if (speed != flatOut || !m_pace.offersFlatOut)
        speed = std::clamp(speed, m_pace.slowest, m_pace.fastest);
    if (std::exchange(m_speed, speed) == speed)
        return;
    if (m_run == Run::Open && m_lastRun != 0) {
        m_worker.clearRun(); // what is left of the old speed's share could take long
        m_lastRun = 0;
    }
    emit speedChanged(speed);
}

void LabModel::keepPace() {
    const double elapsed = double(m_sinceTick.nsecsElapsed()) * 1e-9;
    m_sinceTick.start();
    if (m_speed == flatOut) {
        if (m_lastRun == 0)
            m_lastRun = m_worker.setRun(timed(advanceBy(flatOut)));
        return;
    }
    m_owed = std::min(m_owed + m_speed * elapsed, m_speed * maxBacklog + (m_pace.wholeUnits ? 1 : 0));
    if (m_lastRun != 0 || (!m_report.complete && m_sinceFrame.elapsed() < detailWait && m_speed <= frameRate))
        return;
    double amount = m_owed;
    if (m_pace.wholeUnits)
        amount = std::floor(m_speed <= frameRate ? std::min(amount, 1.0) : amount);
    m_owed -= amount;
    if (amount > 0)
        m_lastRun = m_worker.setRun(timed(advanceBy(amount), amount / m_speed));
}

void LabModel::undo() {
    stop();
    postChange(tr("Undo"), [](History& history, Progress&) { history.undo(); });
}

void LabModel::redo() {
    stop();
    postChange(tr("Redo"), [](History& history, Progress&) { history.redo(); });
}

void LabModel::tick() {
    if (auto report = m_worker.takeReport())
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
        m_sinceFrame.start();
        const QString openedPath = settleOpening();
        const auto done =
            std::erase_if(m_changes, [this](const Change& c) { return c.id <= m_report.tasksDone; });
        if (m_lastRun != 0 && m_report.runEnded == m_lastRun) {
            m_lastRun = 0;
            if (m_run == Run::Bounded || m_speed == flatOut || !errors.isEmpty())
                endRun();
        }

        emit frameReady();
        if (done > 0 && m_changes.empty())
            emit edited();
        if (history() != before)
            emit historyChanged();
        if (!openedPath.isEmpty())
            emit opened(openedPath);
    }
    for (const QString& error : errors)
        emit failed(error);
}

QString LabModel::filePath() const {
    const auto file = m_files.find(version().lineage);
    return file == m_files.end() ? QString() : file->second.path;
}

bool LabModel::isModified() const {
    const auto file = m_files.find(version().lineage);
    return file == m_files.end() || file->second.revision != version().revision;
}

void LabModel::open(const QString& path, const ExperimentData& data) {
    stop();
    auto version = std::make_shared<Version>();
    const QString label = tr("Open");
    postChange(label, [label, data, version, reader = m_reader](History& history, Progress& progress) {
        history.replace(label, reader(data.fields, progress));
        *version = history.version();
    });
    m_lastReplacement = m_lastTask;
    m_opening.emplace_back(path, version);
}

/// Every report that is not dropped comes after all pending calls of open().
QString LabModel::settleOpening() {
    QString last;
    for (const auto& [path, version] : std::exchange(m_opening, {})) {
        if (version->lineage != 0) {
            m_files[version->lineage] = {path, version->revision};
            last = path;
        }
    }
    return last;
}

void LabModel::save(const QString& path) {
    writeFile(
        tr("Save"), path,
        [lab = m_id, frame = m_report.frame](Output& output, Progress& progress) {
            writeExperiment(output, lab, frame->toCbor(progress));
        },
        [this, path, saving = version()] {
            // Another experiment that undo can bring back may have been in that file.
            std::erase_if(m_files, [&path](const auto& file) { return file.second.path == path; });
            m_files[saving.lineage] = {path, saving.revision};
            emit historyChanged();
            emit saved(path);
        });
}

void LabModel::writeFile(const QString& label, const QString& path,
                         std::function<void(Output&, Progress&)> write, std::function<void()> done) {
    const auto work = [path, write = std::move(write)](Progress& progress) {
        Output output(path);
        write(output, progress);
        progress.check();
        output.commit();
    };
    startJob(label, work, std::move(done));
}

Job& LabModel::addJob(const QString& label) {
    auto idle = std::ranges::find_if(m_jobs, [](const NamedJob& named) { return !named.job->isActive(); });
    if (idle == m_jobs.end()) {
        idle = m_jobs.insert(idle, {label, std::make_unique<Job>()});
        connect(idle->job.get(), &Job::failed, this, &LabModel::failed);
    }
    idle->label = label;
    return *idle->job;
}

std::optional<LabModel::Activity> LabModel::activity() const {
    for (const auto& [label, job] : m_jobs) {
        if (job->isActive())
            return Activity{label, job->fraction()};
    }
    for (const Change& change : m_changes) {
        if (!change.progress->isCancelled())
            return Activity{change.label, change.progress->fraction()};
    }
    return std::nullopt;
}

void LabModel::cancelActivity() {
    for (const NamedJob& named : m_jobs) {
        if (named.job->isActive())
            return named.job->cancel();
    }
    for (const Change& change : m_changes)
        change.progress->cancel();
}

} // namespace lavina
