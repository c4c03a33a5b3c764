#pragma once

#include "core/base/Progress.h"

#include <QObject>
#include <QTimer>

#include <functional>
#include <list>
#include <memory>
#include <thread>

namespace lavina {

/// Calls `work` and returns the message of what it throws. Empty if it succeeds or is cancelled.
QString failureOf(const std::function<void()>& work);

/// Slow work on a thread of its own, whose result comes back on the thread that started it.
class Job : public QObject {
    Q_OBJECT

public:
    explicit Job(QObject* parent = nullptr);
    /// Cancels the work and waits for it.
    ~Job() override;

    /// Calls `work(Progress&)` in the background, then `done(result)` here. Earlier work is cancelled and
    /// its result dropped. `work` should own what it reads, such as a frame's shared_ptr.
    template <class Work, class Done>
    void start(Work work, Done done) {
        launch([work = std::move(work), done = std::move(done)](Progress& progress) mutable -> Delivery {
            using Result = decltype(work(progress));
            if constexpr (std::is_void_v<Result>) {
                work(progress);
                return done;
            } else {
                return
                    [result = std::make_shared<Result>(work(progress)), done] { done(std::move(*result)); };
            }
        });
    }

    /// Returns at once.
    void cancel();
    bool isActive() const;
    /// Negative while unknown.
    double fraction() const;

signals:
    void failed(const QString& message);

private:
    using Delivery = std::function<void()>;
    struct Attempt {
        Progress progress;
        Delivery delivery;
        QString error;
        std::atomic<bool> finished = false;
        std::jthread thread;
    };

    void launch(std::function<Delivery(Progress&)> work);
    void poll();

    std::list<Attempt> m_attempts; ///< all but the last are cancelled and winding down
    QTimer m_timer;
};

} // namespace lavina
