#include "core/base/Job.h"

namespace lavina {

QString failureOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const Cancelled&) {
        return {};
    } catch (const std::bad_alloc&) {
        return Job::tr("There is not enough memory.");
    } catch (const std::exception& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

Job::Job(QObject* parent) : QObject(parent) {
    m_timer.setInterval(8);
    connect(&m_timer, &QTimer::timeout, this, &Job::poll);
}

Job::~Job() {
    cancel();
}

void Job::cancel() {
    if (!m_attempts.empty())
        m_attempts.back().progress.cancel();
}

bool Job::isActive() const {
    return !m_attempts.empty() && !m_attempts.back().progress.isCancelled();
}

double Job::fraction() const {
    return isActive() ? m_attempts.back().progress.fraction() : -1;
}

void Job::launch(std::function<Delivery(Progress&)> work) {
    cancel();
    Attempt& attempt = m_attempts.emplace_back();
    attempt.thread = std::jthread([&attempt, work = std::move(work)] {
        attempt.error = failureOf([&] { attempt.delivery = work(attempt.progress); });
        attempt.finished = true;
    });
    if (!m_timer.isActive())
        m_timer.start();
}

void Job::poll() {
    Delivery delivery;
    QString error;
    m_attempts.remove_if([&](Attempt& attempt) {
        if (!attempt.finished)
            return false;
        if (!attempt.progress.isCancelled()) {
            delivery = std::move(attempt.delivery);
            error = attempt.error;
        }
        return true;
    });
    if (m_attempts.empty())
        m_timer.stop();
    if (delivery)
        delivery();
    else if (!error.isEmpty())
        emit failed(error);
}

} // namespace lavina
