// The flood's part of an experiment file, as docs/flood.md describes it.
#include "core/flood/FloodExperiment.h"
#include "core/flood/Scenes.h"
#include "core/io/Fields.h"

#include <QCborArray>

namespace lavina::flood {
namespace {

/// Far above anything real, and low enough that no product of the solver overflows.
constexpr double huge = 1e50;
constexpr std::int64_t maxSteps = std::int64_t(1) << 60;

const QStringList unitNames = {"metre", "foot", "degree"};
constexpr double Sample::*sampleColumns[] = {&Sample::time, &Sample::volume,  &Sample::added,
                                             &Sample::lost, &Sample::wetArea, &Sample::maxDepth};

QByteArray packedSamples(const std::vector<Sample>& samples) {
    std::vector<double> numbers;
    for (const Sample& sample : samples)
        for (const auto column : sampleColumns)
            numbers.push_back(sample.*column);
    return packed(numbers);
}

std::vector<Sample> samplesFrom(const Fields& fields, const char* key, std::size_t most) {
    const auto numbers = fields.array<double>(key);
    const std::size_t count = numbers.size() / std::size(sampleColumns);
    fields.require(count >= 1 && count <= most && numbers.size() % std::size(sampleColumns) == 0 &&
                       std::ranges::all_of(numbers, [](double value) { return value >= 0 && value <= huge; }),
                   key);
    std::vector<Sample> samples(count);
    auto next = numbers.begin();
    for (Sample& sample : samples)
        for (const auto column : sampleColumns)
            sample.*column = *next++;
    return samples;
}

double realIn(const Fields& fields, const char* key, Range range) {
    return fields.real(key, range.min, range.max);
}

/// The first release knows only `unit`. It needs no more, since the cells are also stored in metres.
QCborMap placementCbor(const Placement& place) {
    const CoordinateSystem& system = place.system;
    const bool degrees = system.kind == CoordinateSystem::Kind::Geographic && system.unit == 1;
    QCborMap map{{"west", place.west},
                 {"south", place.south},
                 {"cell_width", place.cellWidth},
                 {"cell_height", place.cellHeight},
                 {"unit", unitNames[degrees             ? 2
                                    : system.isInFeet() ? 1
                                                        : 0]}};
    if (!system.definition.isEmpty())
        map[QLatin1String("system")] = system.definition;
    return map;
}

Placement savedPlacement(const Fields& fields) {
    using enum CoordinateSystem::Kind;
    const CoordinateSystem unnamed[] = {{Plane, 1}, {Plane, metresInFoot}, {Geographic, 1}};
    const auto number = [&](const char* key) { return fields.real(key, -HUGE_VAL, HUGE_VAL); };
    Placement place{number("west"), number("south"), number("cell_width"), number("cell_height"),
                    unnamed[fields.choice("unit", unitNames)]};
    if (fields.has("system")) {
        const QString text = fields.text("system");
        fields.require(text.size() <= longestProjection, "system");
        place.system = parseProjection(text).across.value_or(place.system);
    }
    return place;
}

QCborMap terrainCbor(const Terrain& terrain) {
    QCborMap map{{"rows", terrain.rows()},
                 {"cols", terrain.cols()},
                 {"cell_width", terrain.cellSize().width},
                 {"cell_height", terrain.cellSize().height},
                 {"heights", packed(terrain.heights().toGrid())}};
    if (const auto& place = terrain.placement())
        map[QLatin1String("placement")] = placementCbor(*place);
    return map;
}

Sliced<std::shared_ptr<const Terrain>> savedTerrain(Fields fields, const Progress& progress) {
    const int rows = int(fields.integer("rows", 1, maxGridSide));
    const auto heights = fields.grid<double>("heights", rows, int(fields.integer("cols", 1, maxGridSide)));
    std::optional<Placement> placement;
    if (fields.has("placement")) {
        placement = savedPlacement(fields.map("placement"));
        fields.require(placement->isSound(rows), "placement");
    }
    const CellSize size{realIn(fields, "cell_width", allowed::cellSize),
                        realIn(fields, "cell_height", allowed::cellSize)};
    const auto terrain = co_await Terrain::sliced(heights, size, placement, progress);
    fields.require(allowed::height.contains(terrain->lowest()) &&
                       allowed::height.contains(terrain->highest()),
                   "heights");
    co_return terrain;
}

QCborMap conditionsCbor(const Conditions& conditions) {
    QCborArray sources;
    for (const Source& source : conditions.sources)
        sources.append(QCborMap{{"row", source.cell.row}, {"col", source.cell.col}, {"rate", source.rate}});
    QCborArray drains;
    for (const Cell drain : conditions.drains)
        drains.append(QCborMap{{"row", drain.row}, {"col", drain.col}});
    return cborOf(parameters(), conditions, {{"sources", sources}, {"drains", drains}});
}

Conditions savedConditions(const Fields& fields, const Terrain& terrain) {
    const auto cellOf = [&](const Fields& entry) {
        const Cell cell{int(entry.integer("row", 0, maxGridSide)), int(entry.integer("col", 0, maxGridSide))};
        entry.require(terrain.isInside(cell), "row");
        return cell;
    };
    Conditions conditions = parameters().read(fields.stored());
    for (const Fields& source : fields.list("sources"))
        conditions.sources.push_back({cellOf(source), realIn(source, "rate", allowed::sourceRate)});
    for (const Fields& drain : fields.list("drains"))
        conditions.drains.push_back(cellOf(drain));
    return conditions;
}

bool depthsAreSound(const Grid<double>& depth, int r, const Terrain& terrain) {
    bool sound = true;
    for (int c = 0; c < depth.cols(); ++c)
        sound = sound && Range{0, terrain.isInside({r, c}) ? huge : 0}.contains(depth(r, c));
    return sound;
}

Sliced<Grid<double>> savedDepth(Fields fields, const char* key, const Terrain& terrain,
                                const Progress& progress) {
    co_await progress.pause();
    auto depth = fields.grid<double>(key, terrain.rows(), terrain.cols());
    for (int r = 0; r < depth.rows(); ++r) {
        co_await progress.pause();
        fields.require(depthsAreSound(depth, r, terrain), key);
    }
    co_return depth;
}

Sliced<> readSides(const Fields& fields, const char* key, Field& field, const Progress& progress) {
    co_await progress.pause();
    const auto sides = fields.grid<double>(key, field.rows() + 1, field.cols() + 1);
    for (int r = 0; r < sides.rows(); ++r) {
        co_await progress.pause();
        fields.require(std::ranges::all_of(sides.row(r), [](double q) { return std::abs(q) <= huge; }), key);
        std::ranges::copy(sides.row(r), field.row(r));
    }
}

/// Packing a large grid is work enough for a slice.
Progress::Pause addField(QCborMap& map, const char* key, const QCborValue& value, const Progress& progress) {
    map[QLatin1String(key)] = value;
    return progress.pause();
}

Sliced<QCborMap> flowCbor(const Flow& flow, const Progress& progress) {
    QCborMap map;
    const auto add = [&](const char* key, const QCborValue& value) {
        return addField(map, key, value, progress);
    };
    co_await add("time", flow.time);
    co_await add("steps", qint64(flow.steps));
    co_await add("depth", packed(flow.depth.toGrid()));
    co_await add("eastward", packed(flow.eastward.toGrid(1)));
    co_await add("southward", packed(flow.southward.toGrid(1)));
    co_await add("added", flow.added.value);
    co_await add("added_excess", flow.added.excess);
    co_await add("lost", flow.lost.value);
    co_await add("lost_excess", flow.lost.excess);
    co_return map;
}

Sliced<Flow> savedFlow(Fields fields, const Terrain& terrain, const Progress& progress) {
    Flow flow(co_await savedDepth(fields, "depth", terrain, progress));
    co_await readSides(fields, "eastward", flow.eastward, progress);
    co_await readSides(fields, "southward", flow.southward, progress);
    flow.findWetSpans();
    flow.time = realIn(fields, "time", allowed::time);
    flow.steps = fields.integer("steps", 0, maxSteps);
    flow.added = {fields.real("added", 0, huge), fields.real("added_excess", -huge, huge)};
    flow.lost = {fields.real("lost", 0, huge), fields.real("lost_excess", -huge, huge)};
    co_return flow;
}

QCborMap settlingCbor(const Settling& settling) {
    return {{"restart_time", settling.restartTime},   {"largest_volume", settling.largestVolume},
            {"quiet_periods", settling.quietPeriods}, {"mark_step", qint64(settling.markStep)},
            {"mark", packedSamples({settling.mark})}, {"mark_depth", packed(settling.markDepth->toGrid())}};
}

Settling savedSettling(const Fields& fields, const Grid<double>& markDepth) {
    return {realIn(fields, "restart_time", allowed::time),
            fields.real("largest_volume", 0, huge),
            int(fields.integer("quiet_periods", 0, Settling::quietPeriodsNeeded)),
            fields.integer("mark_step", 0, maxSteps),
            samplesFrom(fields, "mark", 1).front(),
            std::make_shared<Field>(markDepth)};
}

} // namespace

Sliced<QCborMap> FloodExperiment::toCbor(Progress& progress) const {
    const Simulation::State& state = m_simulation.state();
    QCborMap map;
    const auto add = [&](const char* key, const QCborValue& value) {
        return addField(map, key, value, progress);
    };
    co_await add("scene", QString::fromStdString(m_scene));
    co_await add("time", m_simulation.time());
    co_await add("terrain", terrainCbor(*state.terrain));
    co_await add("conditions", conditionsCbor(state.conditions));
    co_await add("start_depth", packed(*m_startDepth));
    co_await add("volume_start", state.startVolume);
    const QCborMap flow = co_await flowCbor(state.stepped, progress);
    co_await add("flow", flow);
    co_await add("series", packedSamples(state.ledger.samples));
    co_await add("series_stride", qint64(state.ledger.stride));
    co_await add("settling", settlingCbor(state.settling));
    co_return map;
}

Sliced<FloodExperiment> FloodExperiment::read(Fields fields, const Progress& progress, int threads) {
    const auto terrain = co_await savedTerrain(fields.map("terrain"), progress);
    const Conditions conditions = savedConditions(fields.map("conditions"), *terrain);
    Flow flow = co_await savedFlow(fields.map("flow"), *terrain, progress);
    const Fields marks = fields.map("settling");
    const Settling settling =
        savedSettling(marks, co_await savedDepth(marks, "mark_depth", *terrain, progress));
    Simulation simulation(
        {terrain,
         conditions,
         std::move(flow),
         fields.real("volume_start", 0, huge),
         {samplesFrom(fields, "series", Ledger::capacity), fields.integer("series_stride", 1, maxSteps)},
         settling},
        threads);
    co_await progress.pause();
    // The time shown lies within the next step.
    const double time = fields.real("time", simulation.time(), allowed::time.max);
    fields.require(simulation.advanceTo(time, Deadline(Clock::duration::zero())), "time");
    const Scene* scene = findScene(fields.text("scene").toStdString());
    Grid<double> startDepth = co_await savedDepth(fields, "start_depth", *terrain, progress);
    fields.requireAllRead();
    FloodExperiment experiment(std::move(simulation), std::move(startDepth),
                               std::string(scene ? scene->name : ""));
    co_return experiment;
}

FloodExperiment FloodExperiment::fromFields(const Fields& fields, int threads) {
    return read(fields, Progress(), threads).get();
}

} // namespace lavina::flood
