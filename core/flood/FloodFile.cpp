// The flood's part of an experiment file, as docs/file-format.md describes it.
#include "core/flood/FirstFormat.h"
#include "core/flood/FloodExperiment.h"
#include "core/flood/Scenes.h"
#include "core/io/Fields.h"
#include "core/io/LongArray.h"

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

/// With `extra` rows and columns of the margin to the south and east.
template <class T>
LongArray rowsOf(const BasicField<T>& field, int extra = 0) {
    const int cols = field.cols() + extra;
    return {field.rows() + extra, cols * qsizetype(sizeof(T)),
            [field, cols](int r) { return packed(std::span(field.row(r), std::size_t(cols))); }};
}

QByteArray packedColumns(const Columns& columns) {
    std::vector<double> numbers;
    for (const auto& [key, column] : columns)
        numbers.insert(numbers.end(),
                       {double(column.cell.row), double(column.cell.col), column.ground, column.top});
    return packed(numbers);
}

/// Calls use(cell, a, b) for each four numbers of an array: a row, a column and two more. It returns whether
/// those two are sound.
void readPlaces(const Fields& fields, const char* key, const Terrain& terrain,
                const std::function<bool(Cell, double, double)>& use) {
    const auto numbers = fields.array<double>(key);
    fields.require(numbers.size() % 4 == 0, key);
    const auto index = [](double value) { return Range{0, maxGridSide}.contains(value) ? int(value) : -1; };
    for (std::size_t i = 0; i < numbers.size(); i += 4) {
        const Cell cell{index(numbers[i]), index(numbers[i + 1])};
        fields.require(terrain.isInside(cell) && use(cell, numbers[i + 2], numbers[i + 3]), key);
    }
}

Terrain withSavedEarthworks(const Terrain& terrain, const Fields& fields) {
    std::vector<Column> walls;
    readPlaces(fields, "walls", terrain, [&](Cell cell, double ground, double top) {
        walls.push_back({cell, ground, top});
        return allowed::height.contains(ground) && ground < top && top == terrain.heights()[cell];
    });
    std::vector<Column> intact;
    readPlaces(fields, "intact", terrain, [&](Cell cell, double ground, double top) {
        intact.push_back({cell, ground, top});
        return allowed::height.contains(ground) && ground <= top && allowed::height.contains(top);
    });
    return terrain.withEarthworks(walls, intact);
}

QCborMap terrainCbor(const Terrain& terrain, LongArrays& arrays) {
    QCborMap map{{"rows", terrain.rows()},
                 {"cols", terrain.cols()},
                 {"cell_width", terrain.cellSize().width},
                 {"cell_height", terrain.cellSize().height},
                 {"heights", arrays.standInFor(rowsOf(terrain.heights()))},
                 {"walls", packedColumns(terrain.walls())},
                 {"intact", packedColumns(terrain.intact())}};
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

Cell savedCell(const Fields& entry, const Terrain& terrain) {
    const Cell cell{int(entry.integer("row", 0, maxGridSide)), int(entry.integer("col", 0, maxGridSide))};
    entry.require(terrain.isInside(cell), "row");
    return cell;
}

Conditions savedConditions(const Fields& fields, const Terrain& terrain, bool firstFormat) {
    Conditions conditions = parameters().read([&](const Parameter& parameter) {
        return firstFormat && parameter.key == std::string_view("infiltration") ? std::nullopt
                                                                                : fields.stored()(parameter);
    });
    for (const Fields& source : fields.list("sources"))
        conditions.sources.push_back(
            {savedCell(source, terrain), realIn(source, "rate", allowed::sourceRate)});
    for (const Fields& drain : fields.list("drains"))
        conditions.drains.push_back(savedCell(drain, terrain));
    return conditions;
}

/// Whether a row has values from 0 to `most`, and zeros outside the terrain.
template <class T>
bool cellsAreSound(std::span<const T> values, int r, const Terrain& terrain, double most) {
    bool sound = true;
    for (int c = 0; c < terrain.cols(); ++c)
        sound = sound && Range{0, terrain.isInside({r, c}) ? most : 0}.contains(values[std::size_t(c)]);
    return sound;
}

enum class Place { Cells, Sides };

/// Sides have one more row and column, and values of either sign.
template <class T>
Sliced<BasicField<T>> savedField(Fields fields, const char* key, Place place, double most,
                                 const Terrain& terrain, const Progress& progress) {
    co_await progress.pause();
    const int extra = place == Place::Sides ? 1 : 0;
    const Grid<T> values = fields.grid<T>(key, terrain.rows() + extra, terrain.cols() + extra);
    BasicField<T> field(terrain.rows(), terrain.cols());
    const auto isSound = [most](T value) { return std::abs(value) <= most; };
    for (int r = 0; r < values.rows(); ++r) {
        co_await progress.pause();
        fields.require(place == Place::Sides ? std::ranges::all_of(values.row(r), isSound)
                                             : cellsAreSound(values.row(r), r, terrain, most),
                       key);
        field.setRow(r, values.row(r));
    }
    co_return field;
}

Sliced<Field> savedDepth(const Fields& fields, const char* key, const Terrain& terrain,
                         const Progress& progress) {
    return savedField<double>(fields, key, Place::Cells, huge, terrain, progress);
}

QCborMap flowCbor(const Flow& flow, LongArrays& arrays) {
    std::vector<double> floats;
    for (const auto& [origin, place] : flow.drifters)
        floats.insert(floats.end(), {double(origin.row), double(origin.col), place.y, place.x});
    return {{"time", flow.time},
            {"steps", qint64(flow.steps)},
            {"depth", arrays.standInFor(rowsOf(flow.depth))},
            {"eastward_velocity", arrays.standInFor(rowsOf(flow.eastward, 1))},
            {"southward_velocity", arrays.standInFor(rowsOf(flow.southward, 1))},
            {"greatest_depth", arrays.standInFor(rowsOf(flow.peak))},
            {"arrival", arrays.standInFor(rowsOf(flow.arrival))},
            {"floats", packed(floats)},
            {"added", flow.added.value},
            {"added_excess", flow.added.excess},
            {"lost", flow.lost.value},
            {"lost_excess", flow.lost.excess}};
}

std::vector<Drifter> savedDrifters(const Fields& fields, const Terrain& terrain) {
    std::vector<Drifter> drifters;
    readPlaces(fields, "floats", terrain, [&](Cell origin, double y, double x) {
        drifters.push_back({origin, {x, y}});
        const Range map{0, maxGridSide};
        return map.contains(x) && map.contains(y) && terrain.isInside({int(y), int(x)}) &&
               drifters.size() <= allowed::floats;
    });
    return drifters;
}

/// What both format versions hold alike.
Sliced<Flow> savedLiquid(Fields fields, const Terrain& terrain, const Progress& progress) {
    Flow flow;
    flow.depth = co_await savedDepth(fields, "depth", terrain, progress);
    flow.time = realIn(fields, "time", allowed::time);
    flow.steps = fields.integer("steps", 0, maxSteps);
    flow.added = {fields.real("added", 0, huge), fields.real("added_excess", -huge, huge)};
    flow.lost = {fields.real("lost", 0, huge), fields.real("lost_excess", -huge, huge)};
    flow.wet.resize(std::size_t(terrain.rows()));
    co_return flow;
}

Sliced<Flow> savedFlow(Fields fields, const Terrain& terrain, const Progress& progress) {
    Flow flow = co_await savedLiquid(fields, terrain, progress);
    flow.eastward =
        co_await savedField<float>(fields, "eastward_velocity", Place::Sides, topSpeed, terrain, progress);
    flow.southward =
        co_await savedField<float>(fields, "southward_velocity", Place::Sides, topSpeed, terrain, progress);
    flow.peak =
        co_await savedField<float>(fields, "greatest_depth", Place::Cells, float(topPeak), terrain, progress);
    flow.arrival = co_await savedField<float>(fields, "arrival", Place::Cells, huge, terrain, progress);
    flow.drifters = savedDrifters(fields, terrain);
    for (int r = 0; r < terrain.rows(); ++r) {
        co_await progress.pause();
        flow.findWetSpan(r);
    }
    co_return flow;
}

/// The first format has no records, so they begin with the depths at the start and now.
void beginRecords(Flow& flow, const Field& startDepth, int r) {
    for (int c = 0; c < startDepth.cols(); ++c) {
        const auto peak = float(std::min(std::max(startDepth[{r, c}], flow.depth[{r, c}]), topPeak));
        if (peak > 0)
            flow.peak.set({r, c}, peak);
        if (peak >= wetDepth && startDepth[{r, c}] < wetDepth)
            flow.arrival.set({r, c}, float(flow.time));
    }
    flow.findWetSpan(r);
}

/// What the liquids of a file share.
struct Surroundings {
    std::shared_ptr<const Terrain> terrain;
    Conditions conditions;
    Field startDepth;
    double time = 0;
    bool firstFormat = false;
};

Sliced<Flow> firstFormatFlow(Fields fields, const Surroundings& around, const Progress& progress) {
    const Terrain& terrain = *around.terrain;
    Flow flow = co_await savedLiquid(fields, terrain, progress);
    Discharges discharges;
    discharges.eastward =
        co_await savedField<double>(fields, "eastward", Place::Sides, huge, terrain, progress);
    discharges.southward =
        co_await savedField<double>(fields, "southward", Place::Sides, huge, terrain, progress);
    fields.require(flow.time <= around.time, "time");
    co_await finishFirstFormat(flow, discharges, around.time, terrain, around.conditions, progress);
    flow.peak = FloatField(terrain.rows(), terrain.cols());
    flow.arrival = FloatField(terrain.rows(), terrain.cols());
    for (int r = 0; r < terrain.rows(); ++r) {
        co_await progress.pause();
        beginRecords(flow, around.startDepth, r);
    }
    co_return flow;
}

QCborMap settlingCbor(const Settling& settling, LongArrays& arrays) {
    return {{"restart_time", settling.restartTime},
            {"largest_volume", settling.largestVolume},
            {"quiet_periods", settling.quietPeriods},
            {"mark_step", qint64(settling.markStep)},
            {"mark", packedSamples({settling.mark})},
            {"mark_depth", arrays.standInFor(rowsOf(settling.markDepth))}};
}

Settling savedSettling(const Fields& fields, const Field& markDepth) {
    return {realIn(fields, "restart_time", allowed::time),
            fields.real("largest_volume", 0, huge),
            int(fields.integer("quiet_periods", 0, Settling::quietPeriodsNeeded)),
            fields.integer("mark_step", 0, maxSteps),
            samplesFrom(fields, "mark", 1).front(),
            markDepth};
}

Ledger savedLedger(const Fields& fields, const Surroundings& around) {
    Ledger ledger{samplesFrom(fields, "series", Ledger::capacity),
                  fields.integer("series_stride", 1, maxSteps)};
    if (around.firstFormat)
        return ledger;
    for (const Fields& gauge : fields.list("gauges")) {
        const auto depths = gauge.array<double>("depths");
        gauge.require(
            depths.size() <= ledger.samples.size() &&
                std::ranges::all_of(depths, [](double depth) { return depth >= 0 && depth <= huge; }),
            "depths");
        ledger.gauges.push_back({savedCell(gauge, *around.terrain), depths});
    }
    fields.require(ledger.gauges.size() <= allowed::gauges, "gauges");
    return ledger;
}

/// Adds what each liquid has to itself.
QCborMap withLiquid(QCborMap map, const Simulation::State& state, LongArrays& arrays) {
    QCborArray gauges;
    for (const auto& [cell, depths] : state.ledger.gauges)
        gauges.append(QCborMap{{"row", cell.row}, {"col", cell.col}, {"depths", packed(depths)}});
    map[QLatin1String("volume_start")] = state.startVolume;
    map[QLatin1String("flow")] = flowCbor(state.stepped, arrays);
    map[QLatin1String("series")] = packedSamples(state.ledger.samples);
    map[QLatin1String("series_stride")] = qint64(state.ledger.stride);
    map[QLatin1String("gauges")] = gauges;
    map[QLatin1String("settling")] = settlingCbor(state.settling, arrays);
    return map;
}

Sliced<Simulation> savedSimulation(Fields fields, const Surroundings& around, const Progress& progress,
                                   int threads) {
    Simulation::State state{around.terrain, around.conditions, {}};
    if (around.firstFormat)
        state.stepped = co_await firstFormatFlow(fields.map("flow"), around, progress);
    else
        state.stepped = co_await savedFlow(fields.map("flow"), *around.terrain, progress);
    state.startVolume = fields.real("volume_start", 0, huge);
    state.ledger = savedLedger(fields, around);
    const Fields marks = fields.map("settling");
    const Field markDepth = co_await savedDepth(marks, "mark_depth", *around.terrain, progress);
    state.settling = savedSettling(marks, markDepth);
    Simulation simulation(std::move(state), threads);
    co_await progress.pause();
    // The time shown lies within the next step.
    fields.require(around.time >= simulation.time() &&
                       simulation.advanceTo(around.time, Deadline(Clock::duration::zero())),
                   "time");
    co_return simulation;
}

QCborMap floodCbor(const FloodExperiment& flood, LongArrays& arrays) {
    const Simulation& first = flood.simulation();
    QCborMap map = withLiquid({{"version", 2},
                               {"scene", QString::fromStdString(flood.scene())},
                               {"time", first.time()},
                               {"terrain", terrainCbor(first.terrain(), arrays)},
                               {"conditions", conditionsCbor(first.conditions())},
                               {"start_depth", arrays.standInFor(rowsOf(flood.startDepth()))}},
                              first.state(), arrays);
    if (flood.liquidCount() > 1) {
        const Simulation::State& second = flood.simulation(1).state();
        map[QLatin1String("second")] =
            withLiquid({{"viscosity", second.conditions.viscosity}}, second, arrays);
    }
    return map;
}

/// With the arrays themselves in the place of their stand-ins.
Sliced<QCborValue> filledIn(QCborValue value, const LongArrays& arrays, const Progress& progress) {
    if (const LongArray* array = arrays.find(value)) {
        QByteArray bytes;
        bytes.reserve(array->pieces * array->pieceBytes);
        for (int index = 0; index < array->pieces; ++index) {
            co_await progress.pause();
            bytes += array->piece(index);
        }
        co_return bytes;
    }
    if (!value.isMap())
        co_return value;
    const QCborMap outline = value.toMap();
    QCborMap map;
    for (auto field = outline.begin(); field != outline.end(); ++field) {
        const QCborValue whole = co_await filledIn(field.value(), arrays, progress);
        map.insert(field.key(), whole);
    }
    co_return map;
}

} // namespace

Sliced<QCborMap> FloodExperiment::toCbor(Progress& progress) const {
    LongArrays arrays;
    const QCborValue map = floodCbor(*this, arrays);
    const QCborValue whole = co_await filledIn(map, arrays, progress);
    co_return whole.toMap();
}

Sliced<QCborMap> FloodExperiment::outline(LongArrays& arrays, Progress&) const {
    co_return floodCbor(*this, arrays);
}

Sliced<FloodExperiment> FloodExperiment::read(Fields fields, const Progress& progress, int threads) {
    Surroundings around;
    around.firstFormat = !fields.has("version");
    around.terrain = co_await savedTerrain(fields.map("terrain"), progress);
    if (!around.firstFormat) {
        fields.integer("version", 2, 2);
        around.terrain =
            std::make_shared<Terrain>(withSavedEarthworks(*around.terrain, fields.map("terrain")));
    }
    around.conditions = savedConditions(fields.map("conditions"), *around.terrain, around.firstFormat);
    around.startDepth = co_await savedDepth(fields, "start_depth", *around.terrain, progress);
    around.time = realIn(fields, "time", allowed::time);

    std::vector<Simulation> simulations;
    simulations.push_back(co_await savedSimulation(fields, around, progress, threads));
    if (!around.firstFormat && fields.has("second")) {
        const Fields second = fields.map("second");
        around.conditions.viscosity = realIn(second, "viscosity", parameters()["viscosity"].range);
        simulations.push_back(co_await savedSimulation(second, around, progress, threads));
        second.require(simulations.back().gauges() == simulations.front().gauges(), "gauges");
    }
    const Scene* scene = findScene(fields.text("scene").toStdString());
    fields.requireAllRead();
    FloodExperiment experiment(std::move(simulations), around.startDepth,
                               std::string(scene ? scene->name : ""));
    co_return experiment;
}

FloodExperiment FloodExperiment::fromFields(const Fields& fields, int threads) {
    return read(fields, Progress(), threads).get();
}

} // namespace lavina::flood
