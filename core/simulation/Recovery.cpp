#include "core/simulation/Recovery.h"

#include "core/base/Error.h"

#include <QDir>

namespace lavina {
namespace {

constexpr double shortestRest = 2; // seconds between writes
constexpr double longestRest = 60;
constexpr double restPerWork = 20; // so that a large experiment takes a small share of the machine

} // namespace

Recovery::Recovery(LabModel& model, QString folder, QObject* parent)
    : QObject(parent), m_model(model), m_folder(std::move(folder)) {
    connect(&m_timer, &QTimer::timeout, this, &Recovery::store);
    m_timer.start(int(1000 * shortestRest));
    connect(&model, &LabModel::historyChanged, this, [this] {
        if (!m_model.isModified())
            discard();
    });
    // What the user stops at is worth keeping soon, however large. So is what a save did not take.
    const auto storeSoon = [this] { m_timer.start(int(1000 * shortestRest)); };
    connect(&model, &LabModel::runningChanged, this, storeSoon);
    connect(&model, &LabModel::saved, this, storeSoon);
    connect(&model, &LabModel::failed, this, storeSoon);
    connect(&m_job, &Job::failed, this, [this](const QString& message) {
        rest();
        if (!std::exchange(m_failing, true))
            emit failed(message);
    });
}

bool Recovery::isUpToDate() const {
    return !m_model.isModified() || m_revision == revision();
}

void Recovery::store() {
    if (m_abandoned || m_job.isActive() || isUpToDate())
        return;
    if (!m_copy)
        m_copy = RecoveryCopy::create(m_folder, m_model.id());
    m_began = Clock::now();
    m_job.start(
        [copy = m_copy, folder = m_folder, write = m_model.fileWriter()](Progress& progress) -> Sliced<> {
            if (!copy->claim())
                throw Error(tr("Cannot write to the folder %1.").arg(QDir::toNativeSeparators(folder)));
            Output output(copy->path());
            co_await write(output, progress);
            progress.check();
            output.commit();
        },
        [this, written = revision()] {
            m_revision = written;
            m_failing = false;
            rest();
        });
}

void Recovery::giveWay() {
    m_job.cancel();
    m_timer.start(int(1000 * longestRest));
}

void Recovery::rest() {
    const double seconds = std::clamp(restPerWork * Clock::secondsSince(m_began), shortestRest, longestRest);
    m_timer.start(int(1000 * seconds));
}

void Recovery::restore(std::shared_ptr<RecoveryCopy> orphan, const ExperimentData& data) {
    const auto adopt = [this, orphan = std::move(orphan), before = m_model.version().lineage] {
        if (m_model.version().lineage == before)
            return;
        discard();
        m_copy = orphan;
    };
    connect(&m_model, &LabModel::edited, this, adopt, Qt::SingleShotConnection);
    m_model.open({}, data);
}

void Recovery::abandon() {
    m_abandoned = true;
    discard();
}

void Recovery::discard() {
    m_job.cancel();
    m_revision.reset();
    if (const auto copy = std::exchange(m_copy, nullptr))
        copy->discard();
}

} // namespace lavina
