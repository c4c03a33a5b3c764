#pragma once

#include "core/sandpile/SandpileModel.h"
#include "ui/widgets/Chart.h"

namespace lavina {
class Figures;
}

namespace lavina::sandpile {

class SlowMotion;

/// The mean height, or what the rule has in its place, against the number of drops.
class MeanHeightChart : public Chart {
    Q_OBJECT

public:
    explicit MeanHeightChart(const SandpileModel& model, QWidget* parent = nullptr);

private:
    void follow(const SandpileExperiment& frame);

    Words m_words;
};

/// The figures of the last avalanche, or of the one in slow motion, beside the totals.
class PileFigures : public QWidget {
    Q_OBJECT

public:
    PileFigures(const SandpileModel& model, const SlowMotion& slowMotion, QWidget* parent = nullptr);

private:
    void follow(const SandpileExperiment& frame, const Avalanche& avalanche);

    Figures* m_avalanche;
    Figures* m_totals;
};

} // namespace lavina::sandpile
