#include "core/flood/FloodModel.h"

#include "core/base/Error.h"
#include "core/base/Numbers.h"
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

bool hasRoomForTwo(const Terrain& terrain) {
    return terrain.rows() * terrain.cols() <= mostCellsForTwoLiquids;
}

/// On a large map a mark is much wider than its cell.
bool isUnderMark(const Terrain& terrain, Cell mark, Cell cell) {
    const int reach = std::max(terrain.rows(), terrain.cols()) / 60;
    return std::abs(mark.row - cell.row) <= reach && std::abs(mark.col - cell.col) <= reach;
}

} // namespace

FloodModel::FloodModel(QObject* parent)
    : LabModel(labName,
               {.slowest = 0.01,
                .fastest = 10'000,
                .initial = scenes().front().speed,
                .step = scenes().front().stepInterval},
               firstExperiment(), savedExperiment, parent) {
    // Before edited(), at which a file's own speed follows, if it has one.
    connect(this, &LabModel::frameReady, this, [this, lineage = 0]() mutable {
        if (std::exchange(lineage, version().lineage) != version().lineage && !filePath().isEmpty())
            suitPaceTo(frame()->simulation().terrain(), findScene(frame()->scene()));
    });
}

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

void FloodModel::mendGround() {
    restart("mend", tr("Mend the ground"), [](InitialState& start, Progress&) -> Sliced<> {
        start.terrain = std::make_shared<Terrain>(start.terrain->mended());
        co_return;
    });
}

void FloodModel::setSecondLiquid(std::optional<double> viscosity) {
    restart("second liquid", tr("Second liquid"), [viscosity](InitialState& start, Progress&) -> Sliced<> {
        if (viscosity && !hasRoomForTwo(*start.terrain))
            throw Error(tr("This map is too large for two liquids. Load it with its cells merged."));
        start.secondViscosity = viscosity;
        co_return;
    });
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
                        for (const auto& [key, wall] : start.terrain->walls())
                            start.depth[wall.cell] += start.depth[wall.cell] > 0 ? wall.wallHeight() : 0;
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
    suitPaceTo(*terrain, nullptr);
    replace<FloodExperiment>(
        "map", tr("New map"),
        [terrain = std::move(terrain), depth = std::move(depth)](
            const FloodExperiment& current, Progress& progress) -> Sliced<FloodExperiment> {
            InitialState start{terrain,
                               depth.empty() ? Grid<double>(terrain->rows(), terrain->cols()) : depth,
                               current.simulation().conditions()};
            start.conditions.sources.clear();
            start.conditions.drains.clear();
            if (current.liquidCount() > 1 && hasRoomForTwo(*terrain))
                start.secondViscosity = current.simulation(1).conditions().viscosity;
            const std::string noScene;
            co_return co_await begunFrom(start, noScene, progress);
        });
}

void FloodModel::showScene(const Scene& scene, const ParameterSource& changes,
                           std::optional<double> secondViscosity) {
    replace<FloodExperiment>(
        "scene", tr("Scene"),
        [scene, changes, secondViscosity](const FloodExperiment&, Progress&) -> Sliced<FloodExperiment> {
            InitialState start = scene.make();
            if (changes)
                start.conditions = parameters().read(changes, start.conditions);
            start.secondViscosity = secondViscosity;
            co_return FloodExperiment(start, std::string(scene.name));
        });
    setStepInterval(scene.stepInterval);
    setSpeed(scene.speed);
}

void FloodModel::suitPaceTo(const Terrain& terrain, const Scene* scene) {
    // Running water then crosses the map in about a minute at most.
    setSpeed(scene ? scene->speed : std::max(roundedToDigits(terrain.extent() / 60, 1), 1.0));
    setStepInterval(scene ? scene->stepInterval : speed());
}

void FloodModel::setUpFrom(const Fields& lesson) {
    const double scene = lesson.chosen()(sceneParameter()).value_or(0);
    parameters().read(lesson.chosen()); // only checked, since the scene has the defaults
    std::optional<double> second;
    if (lesson.has("second_liquid"))
        second = liquids()[std::size_t(lesson.choice("second_liquid", liquidParameter().names))]
                     .kinematicViscosity();
    lesson.requireAllRead();
    showScene(scenes()[std::size_t(scene)], lesson.chosen(), second);
}

void FloodModel::changeConditions(const QString& label, std::function<void(Conditions&)> change) {
    edit<FloodExperiment>(label, [change = std::move(change)](FloodExperiment& experiment, Progress&) {
        Conditions conditions = experiment.simulation().conditions();
        change(conditions);
        experiment.setConditions(conditions);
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
            const Simulation& simulation = experiment.simulation();
            const auto isNear = [&](Cell mark) { return isUnderMark(simulation.terrain(), mark, cell); };
            Conditions conditions = simulation.conditions();
            const auto removed =
                std::erase_if(conditions.drains, isNear) +
                std::erase_if(conditions.sources, [&](const Source& source) { return isNear(source.cell); });
            if (removed == 0 && simulation.terrain().isInside(cell))
                rate ? conditions.sources.push_back({cell, *rate}) : conditions.drains.push_back(cell);
            experiment.setConditions(conditions);
        });
}

void FloodModel::toggleGauge(Cell cell) {
    edit<FloodExperiment>(tr("Gauge"), [cell](FloodExperiment& experiment, Progress&) {
        const Terrain& terrain = experiment.simulation().terrain();
        std::vector<Cell> gauges = experiment.simulation().gauges();
        if (std::erase_if(gauges, [&](Cell mark) { return isUnderMark(terrain, mark, cell); }) == 0 &&
            terrain.isInside(cell)) {
            if (gauges.size() >= mostGaugesByHand)
                throw Error(tr("There is room for six gauges. Click one to remove it."));
            gauges.push_back(cell);
        }
        experiment.setGauges(gauges);
    });
}

void FloodModel::dropFloats(std::vector<Cell> cells) {
    edit<FloodExperiment>(
        tr("Floats"),
        [cells = std::move(cells)](FloodExperiment& experiment, Progress&) { experiment.addFloats(cells); },
        m_stroke);
}

void FloodModel::removeFloats() {
    edit<FloodExperiment>(tr("Remove the floats"),
                          [](FloodExperiment& experiment, Progress&) { experiment.removeFloats(); });
}

} // namespace lavina::flood
