#include "core/sandpile/records/PinFile.h"

#include "core/sandpile/medium/SetupFile.h"
#include "core/sandpile/records/StatisticsFile.h"

#include <QCborArray>

namespace lavina::sandpile {
namespace {

constexpr std::pair<const char*, FitRanges Curve::*> rangeFields[] = {
    {"fit", &Curve::ranges}, {"standard_fit", &Curve::standardRanges}};
constexpr std::pair<const char*, std::optional<double> Curve::*> meanFields[] = {
    {"expected_mean_size", &Curve::expectedMeanSize}, {"mean_height", &Curve::meanHeight}};

QByteArray packedRanges(const FitRanges& ranges) {
    std::vector<std::int64_t> bounds;
    for (const FitRange range : ranges.ranges)
        bounds.insert(bounds.end(), {range.min, range.max});
    return packed(bounds);
}

FitRanges rangesFrom(const Fields& fields, const char* key) {
    const auto bounds = fields.array<std::int64_t>(key);
    FitRanges ranges;
    fields.require(bounds.size() == 2 * ranges.ranges.size(), key);
    for (std::size_t i = 0; i < ranges.ranges.size(); ++i) {
        const FitRange range = ranges.ranges[i] = {bounds[2 * i], bounds[2 * i + 1]};
        fields.require(range.min >= 1 && range.min <= range.max && range.max <= maxCountedValue, key);
    }
    return ranges;
}

QCborMap pinCbor(const Curve& pin) {
    QCborMap map{{"name", pin.name},
                 {"setup", setupCbor(pin.setup, false)},
                 {"totals", totalsCbor(pin.totals)},
                 {"statistics", statisticsCbor(pin.statistics)},
                 {"cells", qint64(pin.cells)},
                 {"gauge_unit", pin.gaugeUnit}};
    if (pin.data) {
        QCborMap data{{"unit", pin.data->unit}};
        if (pin.data->exponent)
            data[QLatin1String("exponent")] = *pin.data->exponent;
        map[QLatin1String("data")] = data;
    }
    if (!pin.masses.samples.empty())
        map[QLatin1String("series")] = massesCbor(pin.masses);
    for (const auto& [key, member] : rangeFields)
        map[QLatin1String(key)] = packedRanges(pin.*member);
    for (const auto& [key, member] : meanFields) {
        if (const auto& mean = pin.*member; mean && std::isfinite(*mean))
            map[QLatin1String(key)] = *mean;
    }
    return map;
}

Curve pinFrom(const Fields& fields) {
    constexpr double largest = 1e40;
    Curve pin;
    pin.name = fields.text("name");
    fields.require(pin.name.size() <= Curve::maxName, "name");
    pin.setup = storedSetup(fields.map("setup"));
    pin.totals = totalsFrom(fields.map("totals"));
    pin.statistics = statisticsFrom(fields.map("statistics"), pin.setup, pin.totals);
    pin.cells = fields.integer("cells", 0, maxCount);
    pin.gaugeUnit = fields.real("gauge_unit", 1 / largest, largest);
    if (fields.has("data")) {
        const Fields data = fields.map("data");
        pin.data = {data.real("unit", 0, largest)};
        if (data.has("exponent"))
            pin.data->exponent = data.real("exponent", 0, largest);
    }
    if (fields.has("series"))
        pin.masses = massesFrom(fields.map("series"), pin.totals);
    for (const auto& [key, member] : rangeFields)
        pin.*member = rangesFrom(fields, key);
    for (const auto& [key, member] : meanFields) {
        if (fields.has(key))
            pin.*member = fields.real(key, 0, largest);
    }
    fields.requireAllRead();
    return pin;
}

} // namespace

QCborArray pinsCbor(const std::vector<Curve>& pins) {
    QCborArray array;
    for (const Curve& pin : pins)
        array.append(pinCbor(pin));
    return array;
}

std::vector<Curve> pinsFrom(const std::vector<Fields>& pins) {
    std::vector<Curve> curves;
    for (const Fields& fields : pins) {
        fields.require(pins.size() <= Curves::maxPins, "pins");
        curves.push_back(pinFrom(fields));
    }
    return curves;
}

} // namespace lavina::sandpile
