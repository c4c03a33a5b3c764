#include "core/simulation/Activities.h"

namespace lavina {

Activities::~Activities() {
    for (const Change& change : m_changes)
        change.slicer->progress().cancel();
}

void Activities::writeFile(const QString& label, const QString& path, Writer write,
                           std::function<void()> done) {
    for (NamedJob& earlier : m_jobs) {
        if (earlier.writes(path)) {
            earlier.afterWriting = std::bind_front(&Activities::writeFile, this, label, path, write, done);
            return;
        }
    }
    const auto work = [path, write = std::move(write)](Progress& progress) -> Sliced<> {
        Output output(path);
        co_await write(output, progress);
        progress.check();
        output.commit();
    };
    NamedJob& named = addJob(label, path);
    named.afterWriting = std::move(done);
    named.job.start(work, [&named] { std::exchange(named.afterWriting, nullptr)(); });
}

bool Activities::isWriting(const QString& path) const {
    return std::ranges::any_of(m_jobs, [&path](const NamedJob& named) { return named.writes(path); });
}

Activities::NamedJob& Activities::addJob(const QString& label, const std::optional<QString>& path) {
    auto idle = std::ranges::find_if(m_jobs, [](const NamedJob& named) { return !named.job.isActive(); });
    if (idle == m_jobs.end()) {
        idle = m_jobs.emplace(idle);
        connect(&idle->job, &Job::failed, this, &Activities::failed);
    }
    idle->label = label;
    idle->path = path;
    return *idle;
}

void Activities::addChange(std::int64_t id, const QString& topic, const QString& label,
                           std::shared_ptr<Slicer> change) {
    for (const Change& earlier : m_changes) {
        if (!topic.isEmpty() && earlier.topic == topic)
            earlier.slicer->progress().cancel();
    }
    m_changes.push_back({id, topic, label, std::move(change)});
}

bool Activities::endChanges(std::int64_t id) {
    return std::erase_if(m_changes, [id](const Change& change) { return change.id <= id; }) > 0 &&
           m_changes.empty();
}

std::optional<Activities::Status> Activities::current() const {
    for (const NamedJob& named : m_jobs) {
        if (named.job.isActive())
            return Status{named.label, named.job.fraction()};
    }
    for (const Change& change : m_changes) {
        if (const Progress& progress = change.slicer->progress(); !progress.isCancelled())
            return Status{change.label, progress.fraction()};
    }
    return std::nullopt;
}

void Activities::cancel() {
    for (NamedJob& named : m_jobs) {
        if (named.job.isActive())
            return named.job.cancel();
    }
    for (const Change& change : m_changes)
        change.slicer->progress().cancel();
}

} // namespace lavina
