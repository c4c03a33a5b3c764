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

std::shared_ptr<const Terrain> savedTerrain(const Fields& fields) {
    const int rows = int(fields.integer("rows", 1, maxGridSide));
    const auto heights = fields.grid<double>("heights", rows, int(fields.integer("cols", 1, maxGridSide)));
    std::optional<Placement> placement;
    if (fields.has("placement")) {
        placement = savedPlacement(fields.map("placement"));
        fields.require(placement->isSound(rows), "placement");
    }
    const CellSize size{realIn(fields, "cell_width", allowed::cellSize),
                        realIn(fields, "cell_height", allowed::cellSize)};
    auto terrain = std::make_shared<Terrain>(heights, size, placement);
    fields.require(allowed::height.contains(terrain->lowest()) &&
                       allowed::height.contains(terrain->highest()),
                   "heights");
    return terrain;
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

Grid<double> savedDepth(const Fields& fields, const char* key, const Terrain& terrain) {
    auto depth = fields.grid<double>(key, terrain.rows(), terrain.cols());
    bool sound = true;
    for (int r = 0; r < depth.rows(); ++r)
        for (int c = 0; c < depth.cols(); ++c)
            sound = sound && Range{0, terrain.isInside({r, c}) ? huge : 0}.contains(depth(r, c));
    fields.require(sound, key);
    return depth;
}

QCborMap flowCbor(const Flow& flow) {
    return {{"time", flow.time},
            {"steps", qint64(flow.steps)},
            {"depth", packed(flow.depth.toGrid())},
            {"eastward", packed(flow.eastward.toGrid(1))},
            {"southward", packed(flow.southward.toGrid(1))},
            {"added", flow.added.value},
            {"added_excess", flow.added.excess},
            {"lost", flow.lost.value},
            {"lost_excess", flow.lost.excess}};
}

Flow savedFlow(const Fields& fields, const Terrain& terrain) {
    Flow flow(savedDepth(fields, "depth", terrain));
    for (const auto& [key, field] : {std::pair("eastward", &flow.eastward), {"southward", &flow.southward}}) {
        const auto sides = fields.grid<double>(key, terrain.rows() + 1, terrain.cols() + 1);
        fields.require(std::ranges::all_of(sides, [](double q) { return std::abs(q) <= huge; }), key);
        for (int r = 0; r < sides.rows(); ++r)
            std::ranges::copy(sides.row(r), field->row(r));
    }
    flow.findWetSpans();
    flow.time = realIn(fields, "time", allowed::time);
    flow.steps = fields.integer("steps", 0, maxSteps);
    flow.added = {fields.real("added", 0, huge), fields.real("added_excess", -huge, huge)};
    flow.lost = {fields.real("lost", 0, huge), fields.real("lost_excess", -huge, huge)};
    return flow;
}

QCborMap settlingCbor(const Settling& settling) {
    return {{"restart_time", settling.restartTime},   {"largest_volume", settling.largestVolume},
            {"quiet_periods", settling.quietPeriods}, {"mark_step", qint64(settling.markStep)},
            {"mark", packedSamples({settling.mark})}, {"mark_depth", packed(settling.markDepth->toGrid())}};
}

Settling savedSettling(const Fields& fields, const Terrain& terrain) {
    return {realIn(fields, "restart_time", allowed::time),
            fields.real("largest_volume", 0, huge),
            int(fields.integer("quiet_periods", 0, Settling::quietPeriodsNeeded)),
            fields.integer("mark_step", 0, maxSteps),
            samplesFrom(fields, "mark", 1).front(),
            std::make_shared<Field>(savedDepth(fields, "mark_depth", terrain))};
}

} // namespace

Sliced<QCborMap> FloodExperiment::toCbor(Progress& progress) const {
    const Simulation::State& state = m_simulation.state();
    QCborMap map;
    // Packing a large grid is work enough for a slice.
    const auto add = [&](const char* key, const QCborValue& value) {
        map[QLatin1String(key)] = value;
        return progress.pause();
    };
    co_await add("scene", QString::fromStdString(m_scene));
    co_await add("time", m_simulation.time());
    co_await add("terrain", terrainCbor(*state.terrain));
    co_await add("conditions", conditionsCbor(state.conditions));
    co_await add("start_depth", packed(*m_startDepth));
    co_await add("volume_start", state.startVolume);
    co_await add("flow", flowCbor(state.stepped));
    co_await add("series", packedSamples(state.ledger.samples));
    co_await add("series_stride", qint64(state.ledger.stride));
    co_await add("settling", settlingCbor(state.settling));
    co_return map;
}

FloodExperiment FloodExperiment::fromFields(const Fields& fields, int threads) {
    const auto terrain = savedTerrain(fields.map("terrain"));
    Simulation simulation(
        {terrain,
         savedConditions(fields.map("conditions"), *terrain),
         savedFlow(fields.map("flow"), *terrain),
         fields.real("volume_start", 0, huge),
         {samplesFrom(fields, "series", Ledger::capacity), fields.integer("series_stride", 1, maxSteps)},
         savedSettling(fields.map("settling"), *terrain)},
        threads);
    // The time shown lies within the next step.
    const double time = fields.real("time", simulation.time(), allowed::time.max);
    fields.require(simulation.advanceTo(time, Deadline(Clock::duration::zero())), "time");
    const Scene* scene = findScene(fields.text("scene").toStdString());
    Grid<double> startDepth = savedDepth(fields, "start_depth", *terrain);
    fields.requireAllRead();
    return {std::move(simulation), std::move(startDepth), std::string(scene ? scene->name : "")};
}

} // namespace lavina::flood
