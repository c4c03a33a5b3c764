#pragma once

#include "core/sandpile/inspect/SlowMotion.h"
#include "ui/render/FlakeArt.h"

#include <deque>

namespace lavina::sandpile {

/// The flakes in the air over a small pile. It acts out drops that the model has already finished, so it
/// never holds a run back.
class Flurry : public QObject {
    Q_OBJECT

public:
    static constexpr int largestSide = 32;
    static constexpr double rim = 0.6; ///< cells of room round the grid, for flakes that fall off it

    /// One drop: first its fall, and then a hop for each time step.
    struct Act {
        std::shared_ptr<const Heights> before;
        Trace trace;
        Clock::time_point start;
        double stepSeconds = 0;
        bool fallOnly = false;
        bool leads = false;  ///< slow enough for the picture to follow it
        double position = 0; ///< in steps, the fall being the first
    };

    Flurry(SandpileModel& model, const SlowMotion& slowMotion, QObject* parent = nullptr);

    static bool suits(const Setup& setup);
    void setEnabled(bool enabled);

    /// The drop that the picture should show in place of the present pile, if any.
    const Act* leading() const;
    /// Those of slow motion too.
    std::vector<FlakeSprite> flakes(const Tiling& tiling) const;

signals:
    void changed();

private:
    void follow();
    void tick();

    SandpileModel& m_model;
    const SlowMotion& m_slowMotion;
    bool m_enabled = true;
    Frame m_shown;
    Version m_version;
    std::deque<Act> m_acts;
    QTimer m_clock{this};
};

} // namespace lavina::sandpile
