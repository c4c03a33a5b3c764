#pragma once

#include "core/base/Slicer.h"

#include <QObject>

#include <memory>

namespace lavina {

/// Calls `work` and returns the message of what it throws. Empty if it succeeds or is cancelled.
QString failureOf(const std::function<void()>& work);

/// Slow work on the executor, whose result comes back on the thread that started it.
class Job : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    /// Cancels the work, and does not wait for it.
    ~Job() override { cancel(); }

    /// Runs the Sliced `work(Progress&)` in the background, then `done(result)` here. Earlier work is
    /// cancelled and its result dropped. `work` may outlive the job, so it must own what it reads, such as a
    /// frame.
    template <class Work, class Done>
    void start(Work work, Done done) {
        using Result = typename std::invoke_result_t<Work&, Progress&>::Result;
        if constexpr (std::is_void_v<Result>) {
            launch(std::move(work), std::move(done));
        } else {
            const auto result = std::make_shared<std::optional<Result>>();
            launch([work = std::move(work), result](
                       Progress& progress) mutable -> Sliced<> { result->emplace(co_await work(progress)); },
                   [done = std::move(done), result] { done(std::move(**result)); });
        }
    }

    /// Returns at once.
    void cancel();
    bool isActive() const { return m_attempt != nullptr; }
    /// Negative while unknown.
    double fraction() const;

signals:
    /// The work threw, or `done` did.
    void failed(const QString& message);

private:
    struct Attempt;

    void launch(Slicer::Work work, std::function<void()> done);

    std::shared_ptr<Attempt> m_attempt;
};

} // namespace lavina
