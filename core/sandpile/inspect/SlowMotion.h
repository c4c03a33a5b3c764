#pragma once

#include "core/sandpile/SandpileModel.h"

namespace lavina::sandpile {

/// Shows a past avalanche of a model one time step at a time. It stops the model, changes nothing, and
/// closes as soon as the pile moves on.
class SlowMotion : public QObject {
    Q_OBJECT

public:
    enum class Which { Last, Largest };
    struct Moment {
        Drop drop;
        std::shared_ptr<const Heights> before;
        Trace trace;
        std::shared_ptr<const AnyMedium> medium; ///< just before the hit
    };

    explicit SlowMotion(SandpileModel& model, QObject* parent = nullptr);

    /// From its beginning.
    void play(Which which);
    /// Plays the last avalanche because its flake has just fallen, and not because the user asked.
    void playUnasked();
    /// As toggle(), but what plays unasked starts again: the user wants to see it, not to stop it.
    void ask();
    /// Pauses, or plays on; opens the last avalanche if none is open.
    void toggle();
    /// Pauses after `step` time steps; opens the last avalanche if none is open.
    void seek(std::int64_t step);
    void close();

    bool isOpen() const { return m_which.has_value(); }
    bool isPlaying() const { return m_clock.isActive(); }
    /// Null while closed, and until the first step has been worked out.
    const std::shared_ptr<const Moment>& moment() const { return m_moment; }
    /// The open avalanche, or else the last one.
    const Bookmark& avalanche() const;
    std::int64_t step() const { return m_step; }
    /// How far the next time step has come, from 0 to 1. It is 0 unless playing.
    double phase() const;

signals:
    void changed();

private:
    void open(Which which);
    void followModel();
    void startClock();
    void tick();
    void catchUp();

    SandpileModel& m_model;
    std::optional<Which> m_which;
    bool m_unasked = false;
    Bookmark m_bookmark; ///< empty until the model has come to rest
    std::int64_t m_revision = 0;
    std::int64_t m_step = 0;
    std::shared_ptr<const Moment> m_moment;
    double m_position = 0; ///< time steps
    QTimer m_clock{this};
    Job m_job;
};

} // namespace lavina::sandpile
