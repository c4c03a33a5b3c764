#pragma once

#include "core/sandpile/inspect/SlowMotion.h"

#include <QWidget>

class QAbstractButton;
class QLabel;
class QProgressBar;
class QSlider;
class QToolButton;

// The strips above and below the picture.
namespace lavina::sandpile {

/// The rule in a sentence, and the way to the lessons.
class RuleBar : public QWidget {
    Q_OBJECT

public:
    explicit RuleBar(const SandpileModel& model, QWidget* parent = nullptr);

    QAbstractButton& lessonsButton() const { return *m_lessons; }

private:
    QAbstractButton* m_lessons;
};

/// Shows how far along that is, and offers to skip it.
class WarmupBar : public QWidget {
    Q_OBJECT

public:
    explicit WarmupBar(SandpileModel& model, QWidget* parent = nullptr);

    /// Hides it unless the pile is warming up.
    void follow(const SandpileExperiment& frame);

private:
    QProgressBar* m_progress;
};

/// Plays and scrubs the last or the largest avalanche. Warm-up takes the scrubber's place while that is idle,
/// so the picture above keeps its size.
class SlowMotionBar : public QWidget {
    Q_OBJECT

public:
    SlowMotionBar(SandpileModel& model, SlowMotion& slowMotion, QWidget* parent = nullptr);

private:
    void follow();

    const SandpileModel& m_model;
    SlowMotion& m_slowMotion;
    WarmupBar* m_warmup;
    QToolButton* m_play;
    QSlider* m_scrubber;
    QLabel* m_position;
    QToolButton* m_largest;
    QToolButton* m_close;
    QIcon m_playIcon;
    QIcon m_pauseIcon;
};

} // namespace lavina::sandpile
