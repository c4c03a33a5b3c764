#include "core/flood/FloodModel.h"

#include "core/io/raster/RasterReader.h"

#include <QFileInfo>

namespace lavina::flood {
namespace {

std::unique_ptr<Experiment> firstExperiment() {
    return std::make_unique<FloodExperiment>(scenes().front().make(), std::string(scenes().front().name));
}

Sliced<std::unique_ptr<Experiment>> savedExperiment(const Fields& fields, Progress& progress) {
    FloodExperiment experiment = co_await FloodExperiment::read(fields, progress);
    co_return std::make_unique<FloodExperiment>(std::move(experiment));
}

/// On a large map, making the start and the experiment each take a slice of their own.
Sliced<FloodExperiment> begunFrom(const InitialState& start, const std::string& scene,
                                  const Progress& progress) {
    co_await progress.pause();
    FloodExperiment experiment(start, scene);
    co_await progress.pause();
    co_return experiment;
}

} // namespace

FloodModel::FloodModel(QObject* parent)
    : LabModel(labName,
               {.slowest = 0.01,
                .fastest = 10'000,
                .initial = scenes().front().speed,
                .step = scenes().front().stepInterval},
               firstExperiment(), savedExperiment, parent) {}

void FloodModel::runUntilSettled() {
    runFor(tr("Run until settled"), flatOut);
}

void FloodModel::restart(const QString& topic, const QString& label,
                         std::function<Sliced<>(InitialState&, Progress&)> change) {
    replace<FloodExperiment>(topic, label,
                             [change = std::move(change)](const FloodExperiment& current,
                                                          Progress& progress) -> Sliced<FloodExperiment> {
                                 InitialState start = current.start();
                                 co_await change(start, progress);
                                 co_return co_await begunFrom(start, current.scene(), progress);
                             });
}

void FloodModel::reset() {
    restart("reset", tr("Reset"), [](InitialState&, Progress&) -> Sliced<> { co_return; });
}

void FloodModel::setCellWidth(double metres) {
    restart("cell size", tr("Cell size"), [metres](InitialState& start, Progress&) -> Sliced<> {
        const CellSize old = start.terrain->cellSize();
        const double height =
            std::clamp(metres * (old.height / old.width), allowed::cellSize.min, allowed::cellSize.max);
        start.terrain = std::make_shared<Terrain>(start.terrain->withCellSize({metres, height}));
        co_return;
    });
}

void FloodModel::loadLiquid(const TextSource& source, Level level) {
    activities().start(
        tr("Load liquid"), [source](Progress& progress) { return readRaster(source, progress); },
        [this, level, name = source.name](Raster raster) {
            const auto terrain = frame()->simulation().state().terrain;
            if (std::exchange(m_noticed, terrain).lock() != terrain)
                m_terrainNotices.clear();
            m_liquidNotices = liquidNotices(raster, QFileInfo(name).fileName(), *terrain);
            restart("liquid", tr("Load liquid"),
                    [map = std::make_shared<Raster>(std::move(raster)), level,
                     name](InitialState& start, Progress& progress) -> Sliced<> {
                        start.depth = co_await depthFrom(*map, level, name, *start.terrain, progress);
                    });
        });
}

void FloodModel::loadTerrain(const TextSource& source) {
    activities().start(
        tr("Load terrain"),
        [source](Progress& progress) -> Sliced<ReadMap> {
            const TerrainScale asRead;
            ReadMap map{std::make_shared<Raster>(), source.name, {}};
            *map.raster = co_await readRaster(source, progress);
            map.survey = co_await surveyOf(*map.raster, map.name, asRead, progress);
            co_return map;
        },
        [this](ReadMap map) {
            m_unscaled = std::move(map);
            emit scaleWanted();
        });
}

void FloodModel::scaleMap(std::optional<TerrainScale> scale) {
    const auto map = std::exchange(m_unscaled, std::nullopt);
    if (!map || !scale)
        return;
    activities().start(
        tr("Load terrain"),
        [map, scale](Progress& progress) { return terrainFrom(*map->raster, map->name, *scale, progress); },
        [this](const LoadedTerrain& loaded) { setMap(loaded.terrain, {}, loaded.notices); });
}

QString FloodModel::terrainNotice() const {
    return m_noticed.lock() == frame()->simulation().state().terrain
               ? (m_terrainNotices + m_liquidNotices).join(' ')
               : QString();
}

void FloodModel::setMap(std::shared_ptr<const Terrain> terrain, Grid<double> depth,
                        const QStringList& notices) {
    m_noticed = terrain;
    m_terrainNotices = notices;
    m_liquidNotices.clear();
    replace<FloodExperiment>(
        "map", tr("New map"),
        [terrain = std::move(terrain), depth = std::move(depth)](
            const FloodExperiment& current, Progress& progress) -> Sliced<FloodExperiment> {
            InitialState start{terrain,
                               depth.empty() ? Grid<double>(terrain->rows(), terrain->cols()) : depth,
                               current.simulation().conditions()};
            start.conditions.sources.clear();
            start.conditions.drains.clear();
            const std::string noScene;
            co_return co_await begunFrom(start, noScene, progress);
        });
}

void FloodModel::showScene(const Scene& scene, const ParameterSource& changes) {
    replace<FloodExperiment>("scene", tr("Scene"),
                             [scene, changes](const FloodExperiment&, Progress&) -> Sliced<FloodExperiment> {
                                 InitialState start = scene.make();
                                 if (changes)
                                     start.conditions = parameters().read(changes, start.conditions);
                                 co_return FloodExperiment(start, std::string(scene.name));
                             });
    setStepInterval(scene.stepInterval);
    setSpeed(scene.speed);
}

void FloodModel::setUpFrom(const Fields& lesson) {
    const double scene = lesson.chosen()(sceneParameter()).value_or(0);
    parameters().read(lesson.chosen()); // only checked, since the scene has the defaults
    lesson.requireAllRead();
    showScene(scenes()[std::size_t(scene)], lesson.chosen());
}

void FloodModel::changeConditions(const QString& label, std::function<void(Conditions&)> change) {
    edit<FloodExperiment>(label, [change = std::move(change)](FloodExperiment& experiment, Progress&) {
        Conditions conditions = experiment.simulation().conditions();
        change(conditions);
        experiment.simulation().setConditions(conditions);
    });
}

void FloodModel::paint(const QString& label, Dab dab) {
    edit<FloodExperiment>(
        label, [dab = std::move(dab)](FloodExperiment& experiment, Progress&) { experiment.apply(dab); },
        m_stroke);
}

void FloodModel::toggleOutlet(Cell cell, std::optional<double> rate) {
    edit<FloodExperiment>(
        rate ? tr("Source") : tr("Leak"), [cell, rate](FloodExperiment& experiment, Progress&) {
            Simulation& simulation = experiment.simulation();
            // On a large map the mark is much wider than its cell.
            const int reach = std::max(simulation.terrain().rows(), simulation.terrain().cols()) / 60;
            const auto isNear = [&](Cell other) {
                return std::abs(other.row - cell.row) <= reach && std::abs(other.col - cell.col) <= reach;
            };
            Conditions conditions = simulation.conditions();
            const auto removed =
                std::erase_if(conditions.drains, isNear) +
                std::erase_if(conditions.sources, [&](const Source& source) { return isNear(source.cell); });
            if (removed == 0 && simulation.terrain().isInside(cell))
                rate ? conditions.sources.push_back({cell, *rate}) : conditions.drains.push_back(cell);
            simulation.setConditions(conditions);
        });
}

} // namespace lavina::flood
