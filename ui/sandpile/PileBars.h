#pragma once

#include "core/sandpile/inspect/SlowMotion.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QSlider;
class QToolButton;

// The strips above and below the picture.
namespace lavina::sandpile {

/// Appears during warm-up, shows how far along that is, and offers to skip it.
class WarmupBar : public QWidget {
    Q_OBJECT

public:
    explicit WarmupBar(SandpileModel& model, QWidget* parent);

private:
    void follow(const SandpileExperiment& frame);

    QProgressBar* m_progress;
};

/// Plays and scrubs the last or the largest avalanche.
class SlowMotionBar : public QWidget {
    Q_OBJECT

public:
    SlowMotionBar(const SandpileModel& model, SlowMotion& slowMotion, QWidget* parent);

private:
    void follow();

    SlowMotion& m_slowMotion;
    QToolButton* m_play;
    QSlider* m_scrubber;
    QLabel* m_position;
    QToolButton* m_largest;
    QToolButton* m_close;
    QIcon m_playIcon;
    QIcon m_pauseIcon;
};

} // namespace lavina::sandpile
