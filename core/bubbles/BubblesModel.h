#pragma once

#include "core/bubbles/BubblesExperiment.h"
#include "core/simulation/LabModel.h"

namespace lavina::bubbles {

class BubblesModel : public LabModel {
    Q_OBJECT

public:
    explicit BubblesModel(QObject* parent = nullptr);

    /// The latest frame. Never null.
    std::shared_ptr<const Glass> glass() const;

    /// Starts a fresh glass, and a run goes on. `settings` must have no conflict.
    void configure(const Settings& settings, Seed seed);
    /// Positions are in metres from the left wall and from the surface.
    void release(double x, double depth);
    void releaseRace();

    double releaseDiameter() const { return m_releaseDiameter; }
    void setReleaseDiameter(double metres) { m_releaseDiameter = metres; }

public slots:
    void reset() override;

private:
    void setUpFrom(const Fields& lesson) override;

    double m_releaseDiameter = 0.005; // m
};

} // namespace lavina::bubbles
