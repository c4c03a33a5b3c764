#pragma once

#include "core/base/Executor.h"

#include <QPointer>

namespace lavina::test {

/// While it lives, nothing depends on the real clock or on threads: background work runs in slices, and
/// both those and all QTimers wait for tick().
class VirtualTime : public QObject {
public:
    /// Each look at the clock takes `perLook`, which lets real engines reach their deadlines.
    explicit VirtualTime(Clock::duration perLook = {});
    ~VirtualTime() override;

    /// tick() also fires the timers below `owner`, beside the executor's.
    void drive(QObject& owner) { m_owners.append(&owner); }
    /// Moves the clock on, and fires each active timer once, whatever its interval.
    void tick(Clock::duration passed = std::chrono::milliseconds(15));
    /// Ticks until the executor has nothing left to do.
    void drain();
    /// Only moves the clock.
    static void pass(Clock::duration passed);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Executor m_executor{0};
    QList<QPointer<QObject>> m_owners{&m_executor};
    const QEvent* m_firing = nullptr;
};

} // namespace lavina::test
