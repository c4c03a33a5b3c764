#pragma once

#include "core/sandpile/SandpileModel.h"

#include <QWidget>

namespace lavina {
class Figures;
}

namespace lavina::sandpile {

class SlowMotion;

/// The figures of the last avalanche, or of the one in slow motion, beside the totals.
class PileFigures : public QWidget {
    Q_OBJECT

public:
    PileFigures(const SandpileModel& model, const SlowMotion& slowMotion, QWidget* parent = nullptr);

private:
    void follow(const SandpileExperiment& frame, const Avalanche& avalanche);

    Figures* m_avalanche;
    Figures* m_totals;
    QString m_totalsHeading;
    QStringList m_totalNames;
};

} // namespace lavina::sandpile
