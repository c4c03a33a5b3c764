#pragma once

#include "core/flood/FloodExperiment.h"
#include "core/flood/Inputs.h"
#include "core/flood/Scenes.h"
#include "core/io/TextReader.h"
#include "core/simulation/LabModel.h"

namespace lavina::flood {

using Frame = std::shared_ptr<const FloodExperiment>;

/// A map that has been read, and is not yet the terrain.
struct ReadMap {
    std::shared_ptr<Raster> raster;
    QString name;
    MapSurvey survey;
};

/// So that each has a colour of its own.
constexpr std::size_t mostGaugesByHand = 6;
/// A second liquid doubles the memory.
constexpr int mostCellsForTwoLiquids = 2048 * 2048;

/// The flood lab as views know it. Speeds are in simulated seconds a second.
class FloodModel : public LabModel {
    Q_OBJECT

public:
    /// Starts stopped, on the first scene.
    explicit FloodModel(QObject* parent = nullptr);

    Frame frame() const { return frameAs<FloodExperiment>(); }
    /// What was converted or assumed when the frame's terrain and liquid were loaded.
    QString terrainNotice() const;
    /// What loadTerrain() has read, until scaleMap().
    const std::optional<ReadMap>& unscaledMap() const { return m_unscaled; }

    /// Calls `change` on the worker. The liquid stays where it is.
    void changeConditions(const QString& label, std::function<void(Conditions&)> change);
    /// The dabs that follow make one undo step.
    void beginStroke() { ++m_stroke; }
    void paint(const QString& label, Dab dab);
    /// Removes a source or a leak close to `cell`; if there is none, places a source of `rate`, or without
    /// one a leak.
    void toggleOutlet(Cell cell, std::optional<double> rate);
    /// Likewise.
    void toggleGauge(Cell cell);
    /// As part of a stroke.
    void dropFloats(std::vector<Cell> cells);
    void removeFloats();

    // Each of these starts again at time 0.
    void showScene(const Scene& scene, const ParameterSource& changes = {},
                   std::optional<double> secondViscosity = {});
    /// Puts a second liquid beside the first, or takes it away.
    void setSecondLiquid(std::optional<double> viscosity);
    /// Takes back all digging, and puts back every wall.
    void mendGround();
    void setCellWidth(double metres);
    /// Keeps the liquid's properties, the rain and the border, and takes a pace that suits the map. An empty
    /// `depth` is dry.
    void setMap(std::shared_ptr<const Terrain> terrain, Grid<double> depth = {},
                const QStringList& notices = {});
    void loadLiquid(const TextSource& source, Level level);
    void loadTerrain(const TextSource& source);
    /// Without a scale, the map is dropped.
    void scaleMap(std::optional<TerrainScale> scale);

public slots:
    /// Puts the liquid back. The ground and the conditions stay as they are.
    void reset() override;
    void runUntilSettled();

signals:
    /// There is a new unscaledMap().
    void scaleWanted();

private:
    void restart(const QString& topic, const QString& label,
                 std::function<Sliced<>(InitialState&, Progress&)> change);
    void suitPaceTo(const Terrain& terrain, const Scene* scene);
    void setUpFrom(const Fields& lesson) override;

    int m_stroke = 0;
    std::optional<ReadMap> m_unscaled;
    QStringList m_terrainNotices;
    QStringList m_liquidNotices;
    std::weak_ptr<const Terrain> m_noticed;
};

} // namespace lavina::flood
