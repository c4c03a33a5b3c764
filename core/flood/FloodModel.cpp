#include "core/flood/FloodModel.h"

#include "core/io/raster/RasterReader.h"

namespace lavina::flood {
namespace {

std::unique_ptr<Experiment> firstExperiment() {
    return std::make_unique<FloodExperiment>(scenes().front().make(), std::string(scenes().front().name));
}

std::unique_ptr<Experiment> savedExperiment(const Fields& fields, Progress&) {
    return std::make_unique<FloodExperiment>(FloodExperiment::fromFields(fields));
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

void FloodModel::restart(const QString& label, std::function<void(InitialState&, Progress&)> change) {
    replace<FloodExperiment>(
        label, [change = std::move(change)](const FloodExperiment& current, Progress& progress) {
            InitialState start = current.start();
            change(start, progress);
            return FloodExperiment(start, current.scene());
        });
}

void FloodModel::reset() {
    restart(tr("Reset"), [](InitialState&, Progress&) {});
}

void FloodModel::setCellWidth(double metres) {
    restart(tr("Cell size"), [metres](InitialState& start, Progress&) {
        const CellSize old = start.terrain->cellSize();
        const double height =
            std::clamp(metres * (old.height / old.width), allowed::cellSize.min, allowed::cellSize.max);
        start.terrain = std::make_shared<Terrain>(start.terrain->heights().toGrid(), CellSize{metres, height},
                                                  start.terrain->placement());
    });
}

void FloodModel::loadLiquid(const TextSource& source, Level level) {
    restart(tr("Load liquid"), [source, level](InitialState& start, Progress& progress) {
        start.depth = depthFrom(readRaster(source, progress).values, level, source.name, *start.terrain);
    });
}

void FloodModel::loadTerrain(const TextSource& source) {
    startJob(
        tr("Load terrain"),
        [source](Progress& progress) {
            return NamedRaster{readRaster(source, progress), source.name};
        },
        [this](NamedRaster map) {
            if (!map.raster.white)
                return useTerrain(std::move(map), {});
            m_unscaled = std::move(map);
            emit scaleWanted();
        });
}

void FloodModel::scalePicture(std::optional<TerrainScale> scale) {
    if (auto picture = std::exchange(m_unscaled, std::nullopt); picture && scale)
        useTerrain(std::move(*picture), *scale);
}

void FloodModel::useTerrain(NamedRaster map, TerrainScale scale) {
    startJob(
        tr("Load terrain"),
        [map = std::move(map), scale](Progress&) mutable {
            return terrainFrom(std::move(map.raster), map.name, scale);
        },
        [this](const LoadedTerrain& loaded) {
            m_notice = loaded.notices.join(' ');
            m_noticed = loaded.terrain;
            setMap(loaded.terrain);
        });
}

QString FloodModel::terrainNotice() const {
    return m_noticed.lock() == frame()->simulation().state().terrain ? m_notice : QString();
}

void FloodModel::setMap(std::shared_ptr<const Terrain> terrain, Grid<double> depth) {
    replace<FloodExperiment>(tr("New map"), [terrain = std::move(terrain), depth = std::move(depth)](
                                                const FloodExperiment& current, Progress&) {
        InitialState start{terrain, depth.empty() ? Grid<double>(terrain->rows(), terrain->cols()) : depth,
                           current.simulation().conditions()};
        start.conditions.sources.clear();
        start.conditions.drains.clear();
        return FloodExperiment(start);
    });
}

void FloodModel::showScene(const Scene& scene) {
    setScene(scene, nullptr);
}

void FloodModel::setScene(const Scene& scene, const Liquid* liquid) {
    replace<FloodExperiment>(tr("Scene"), [scene, liquid](const FloodExperiment&, Progress&) {
        InitialState start = scene.make();
        if (liquid)
            start.conditions.viscosity = liquid->kinematicViscosity();
        return FloodExperiment(start, std::string(scene.name));
    });
    setStepInterval(scene.stepInterval);
    setSpeed(scene.speed);
}

void FloodModel::setUp(const QJsonObject& setup) {
    const Scene* scene = findScene(setup["scene"].toString().toStdString());
    setScene(scene ? *scene : scenes().front(), findLiquid(setup["liquid"].toString().toStdString()));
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
