#include "core/sandpile/inspect/SlowMotion.h"

namespace lavina::sandpile {
namespace {

constexpr int tickInterval = 33;       // ms
constexpr double slowestRate = 1.5;    // time steps a second
constexpr double longestPlayback = 10; // seconds

using SharedMoment = std::shared_ptr<const SlowMotion::Moment>;

/// Goes on from the moment that is `shown`, if there is one and it is not later.
Sliced<SharedMoment> momentOf(const Bookmark& bookmark, const SharedMoment& shown, std::int64_t step,
                              const Progress& progress) {
    std::shared_ptr<const AnyMedium> medium = shown ? shown->medium : nullptr;
    if (!medium) {
        AnyMedium before = co_await bookmark.before(progress);
        medium = std::make_shared<const AnyMedium>(std::move(before));
    }
    SlowMotion::Moment moment{
        bookmark.drop, shown ? shown->before : std::make_shared<const Heights>((*medium)->heights()),
        shown && shown->trace.avalanche().duration <= step ? shown->trace : bookmark.traceFrom(**medium),
        medium};
    co_await traceUntil(moment.trace, step, progress);
    co_return std::make_shared<const SlowMotion::Moment>(std::move(moment));
}

} // namespace

SlowMotion::SlowMotion(SandpileModel& model, QObject* parent) : QObject(parent), m_model(model) {
    m_clock.setInterval(tickInterval);
    connect(&m_clock, &QTimer::timeout, this, &SlowMotion::tick);
    connect(&model, &LabModel::frameReady, this, &SlowMotion::followModel);
    connect(&model, &LabModel::runningChanged, this, [this](bool running) {
        if (running)
            close();
    });
    connect(&m_job, &Job::failed, &model, &LabModel::failed);
}

const Bookmark& SlowMotion::avalanche() const {
    return m_bookmark ? m_bookmark : m_model.frame()->lastAvalanche();
}

double SlowMotion::phase() const {
    return isPlaying() && m_moment
               ? std::clamp(m_position - double(m_moment->trace.avalanche().duration), 0.0, 1.0)
               : 0;
}

void SlowMotion::open(Which which) {
    close();
    if (!m_model.isAtRest())
        m_model.stop();
    m_which = which;
    m_unasked = false;
}

void SlowMotion::play(Which which) {
    open(which);
    m_step = 0;
    startClock();
    followModel();
}

void SlowMotion::playUnasked() {
    play(Which::Last);
    m_unasked = true;
}

void SlowMotion::ask() {
    m_unasked&& isPlaying() ? play(Which::Last) : toggle();
}

void SlowMotion::toggle() {
    if (!isOpen())
        return play(Which::Last);
    if (isPlaying()) {
        m_clock.stop();
    } else {
        if (m_step >= avalanche().drop.avalanche.duration)
            m_step = 0;
        startClock();
    }
    catchUp();
}

void SlowMotion::seek(std::int64_t step) {
    if (!isOpen())
        open(Which::Last);
    m_clock.stop();
    m_step = step;
    followModel();
}

void SlowMotion::close() {
    if (!std::exchange(m_which, std::nullopt))
        return;
    m_clock.stop();
    m_job.cancel();
    m_bookmark = {};
    m_moment.reset();
    emit changed();
}

void SlowMotion::followModel() {
    if (!isOpen())
        return;
    if (!m_bookmark && m_model.isAtRest()) {
        const Frame frame = m_model.frame();
        m_bookmark = m_which == Which::Last ? frame->lastAvalanche() : frame->largestAvalanche();
        m_revision = m_model.version().revision;
        if (!m_bookmark)
            return close();
    }
    if (m_bookmark && m_revision != m_model.version().revision)
        return close();
    catchUp();
}

void SlowMotion::startClock() {
    m_position = double(m_step);
    m_clock.start();
}

void SlowMotion::tick() {
    if (!m_moment || m_job.isActive())
        return;
    const std::int64_t duration = m_bookmark.drop.avalanche.duration;
    m_position += std::max(slowestRate, double(duration) / longestPlayback) * tickInterval / 1000;
    m_step = std::int64_t(m_position);
    if (m_step > duration) {
        m_clock.stop();
        if (m_bookmark.drop == m_model.frame()->pile().statistics().lastDrop)
            return close(); // its end is the present
    }
    catchUp();
}

void SlowMotion::catchUp() {
    if (m_bookmark)
        m_step = std::clamp<std::int64_t>(m_step, 0, m_bookmark.drop.avalanche.duration);
    const auto reached = [](const Moment& moment, std::int64_t step) {
        const std::int64_t taken = moment.trace.avalanche().duration;
        return taken == step || (taken < step && moment.trace.finished());
    };
    if (m_bookmark && !m_job.isActive() && !(m_moment && reached(*m_moment, m_step))) {
        m_job.start([bookmark = m_bookmark, shown = m_moment,
                     step = m_step](Progress& progress) { return momentOf(bookmark, shown, step, progress); },
                    [this](SharedMoment moment) {
                        m_moment = std::move(moment);
                        catchUp();
                    });
    }
    emit changed();
}

} // namespace lavina::sandpile
