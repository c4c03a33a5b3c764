#pragma once

#include "core/flood/FloodExperiment.h"

#include <QJsonObject>

namespace lavina::flood {

/// What the chart over time can show.
enum class Measure { Volume, WetArea, Width, Gauges };

/// Of a round puddle with that area, as far as the map has room.
double puddleWidth(double wetArea, const Terrain& terrain);

/// One liquid's run so far, in SI units. It is all that a pin keeps.
struct Course {
    static Course of(const FloodExperiment& experiment, std::size_t liquid);
    /// Nothing, unless it is sound.
    static std::optional<Course> fromJson(const QJsonObject& json);
    QJsonObject toJson() const;

    double viscosity = 0;
    QList<double> times;
    QList<double> volumes;
    QList<double> wetAreas;
    QList<double> widths;
    /// For each gauge, its depths at the last of those times.
    QList<QList<double>> gauges;
};

} // namespace lavina::flood
