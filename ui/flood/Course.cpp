#include "ui/flood/Course.h"

#include <QJsonArray>

#include <numbers>

namespace lavina::flood {
namespace {

QJsonArray numbersToJson(const QList<double>& numbers) {
    QJsonArray json;
    for (const double number : numbers)
        json.append(number);
    return json;
}

/// Empty if any is not a sound amount.
QList<double> numbersFromJson(const QJsonValue& json) {
    QList<double> numbers;
    for (const auto& number : json.toArray())
        numbers.append(number.toDouble(-1));
    const bool sound =
        std::ranges::all_of(numbers, [](double number) { return number >= 0 && number <= 1e50; });
    return sound && std::size_t(numbers.size()) <= Ledger::capacity + 1 ? numbers : QList<double>();
}

} // namespace

double puddleWidth(double wetArea, const Terrain& terrain) {
    return std::min(2 * std::sqrt(wetArea / std::numbers::pi), terrain.extent());
}

Course Course::of(const FloodExperiment& experiment, std::size_t liquid) {
    const Simulation& simulation = experiment.simulation(liquid);
    const Ledger ledger = simulation.state().ledger.endingWith(experiment.books(liquid), simulation.flow());
    Course course;
    course.viscosity = simulation.conditions().viscosity;
    for (const Sample& sample : ledger.samples) {
        course.times.append(sample.time);
        course.volumes.append(sample.volume);
        course.wetAreas.append(sample.wetArea);
        course.widths.append(puddleWidth(sample.wetArea, simulation.terrain()));
    }
    for (const Gauge& gauge : ledger.gauges)
        course.gauges.append(QList<double>(gauge.depths.begin(), gauge.depths.end()));
    return course;
}

std::optional<Course> Course::fromJson(const QJsonObject& json) {
    Course course{json["viscosity"].toDouble(-1),  numbersFromJson(json["time"]),
                  numbersFromJson(json["volume"]), numbersFromJson(json["wet_area"]),
                  numbersFromJson(json["width"]),  {}};
    for (const auto& gauge : json["gauges"].toArray())
        course.gauges.append(numbersFromJson(gauge));
    const qsizetype count = course.times.size();
    const bool sound =
        course.viscosity >= 0 && count > 0 && course.volumes.size() == count &&
        course.wetAreas.size() == count && course.widths.size() == count &&
        std::size_t(course.gauges.size()) <= allowed::gauges &&
        std::ranges::all_of(course.gauges, [count](const auto& depths) { return depths.size() <= count; });
    return sound ? std::optional(course) : std::nullopt;
}

QJsonObject Course::toJson() const {
    QJsonArray depths;
    for (const QList<double>& gauge : gauges)
        depths.append(numbersToJson(gauge));
    return {{"viscosity", viscosity},           {"time", numbersToJson(times)},
            {"volume", numbersToJson(volumes)}, {"wet_area", numbersToJson(wetAreas)},
            {"width", numbersToJson(widths)},   {"gauges", depths}};
}

} // namespace lavina::flood
