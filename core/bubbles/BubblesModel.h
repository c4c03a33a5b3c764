#pragma once

#include "core/bubbles/BubblesExperiment.h"
#include "core/bubbles/Scenes.h"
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
    /// Also sets the pace and the size of released bubbles to suit it.
    void showScene(const Scene& scene, Seed seed);
    /// Positions are in metres from the left wall and from the surface.
    void release(double x, double depth);
    void releaseRace();

    double releaseDiameter() const { return m_releaseDiameter; }
    void setReleaseDiameter(double metres);

public slots:
    void reset() override;

signals:
    void releaseDiameterChanged(double metres);

private:
    void setUpFrom(const Fields& lesson) override;

    double m_releaseDiameter = scenes().front().releaseDiameter; // m
};

} // namespace lavina::bubbles
