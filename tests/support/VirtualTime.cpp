#include "tests/support/VirtualTime.h"

#include <QCoreApplication>

namespace lavina::test {

namespace {

// Atomic, because a slice that an earlier test left on a real thread may still look.
std::atomic<Clock::duration::rep> virtualNow;
std::atomic<Clock::duration::rep> costOfLook;

} // namespace

VirtualTime::VirtualTime(Clock::duration perLook) {
    virtualNow = 0;
    costOfLook = perLook.count();
    Clock::inject([] { return Clock::time_point(Clock::duration(virtualNow += costOfLook)); });
    qApp->installEventFilter(this);
}

VirtualTime::~VirtualTime() {
    Clock::inject(nullptr);
}

void VirtualTime::pass(Clock::duration passed) {
    virtualNow += passed.count();
}

void VirtualTime::tick(Clock::duration passed) {
    pass(passed);
    QList<QPointer<QTimer>> timers;
    for (const QObject* owner : std::as_const(m_owners)) {
        for (QTimer* timer : owner ? owner->findChildren<QTimer*>() : QList<QTimer*>())
            timers.append(timer);
    }
    for (QTimer* timer : std::as_const(timers)) {
        if (!timer || !timer->isActive())
            continue;
        QTimerEvent event(timer->timerId());
        m_firing = &event;
        QCoreApplication::sendEvent(timer, &event);
        m_firing = nullptr;
    }
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void VirtualTime::drain() {
    do {
        tick();
    } while (!m_executor.isIdle());
}

bool VirtualTime::eventFilter(QObject* watched, QEvent* event) {
    return event->type() == QEvent::Timer && event != m_firing && qobject_cast<QTimer*>(watched);
}

} // namespace lavina::test
