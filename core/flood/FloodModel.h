#pragma once

#include "core/flood/FloodExperiment.h"
#include "core/flood/Inputs.h"
#include "core/flood/Scenes.h"
#include "core/io/TextReader.h"
#include "core/simulation/LabModel.h"

namespace lavina::flood {

using Frame = std::shared_ptr<const FloodExperiment>;

/// The flood lab as views know it. Speeds are in simulated seconds a second.
class FloodModel : public LabModel {
    Q_OBJECT

public:
    /// Starts stopped, on the first scene.
    explicit FloodModel(QObject* parent = nullptr);

    Frame frame() const { return frameAs<FloodExperiment>(); }
    double stepInterval() const { return m_stepInterval; }

    /// Takes "scene", and optionally "liquid".
    void setUp(const QJsonObject& setup) override;

    /// Calls `change` on the worker. The liquid stays where it is.
    void changeConditions(const QString& label, std::function<void(Conditions&)> change);
    /// An empty label continues the stroke of the dab before.
    void paint(const QString& label, Dab dab);
    /// Removes a source or a leak close to `cell`; if there is none, places a source of `rate`, or without
    /// one a leak.
    void toggleOutlet(Cell cell, std::optional<double> rate);

    // Each of these starts again at time 0.
    void showScene(const Scene& scene);
    void setCellWidth(double metres);
    /// Keeps the liquid's properties, the rain and the border. An empty `depth` is dry.
    void setMap(std::shared_ptr<const Terrain> terrain, Grid<double> depth = {});
    void loadLiquid(const TextSource& source, Level level);

public slots:
    void step() override;
    /// Puts the liquid back. The ground and the conditions stay as they are.
    void reset() override;
    void runUntilSettled();
    void setStepInterval(double seconds);

signals:
    void stepIntervalChanged(double seconds);

private:
    void restart(const QString& label, std::function<void(Start&, Progress&)> change);
    void setScene(const Scene& scene, const Liquid* liquid);

    double m_stepInterval;
};

} // namespace lavina::flood
