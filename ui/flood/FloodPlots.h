#pragma once

#include "core/flood/Scenes.h"
#include "ui/flood/Course.h"
#include "ui/render/Plot.h"

namespace lavina::flood {

/// The titles of timePlot(), in the order of Measure.
QStringList measureNames();
/// Each liquid, and behind them the pins.
Plot timePlot(const FloodExperiment& experiment, Measure measure, const QList<Course>& pins);
/// Ground and liquids from the side, and a scene's exact solution. Both ends must be on the map.
Plot sectionPlot(const FloodExperiment& experiment, Section section);

/// On the map and in the chart. They count from 0.
QColor gaugeColor(std::size_t gauge);
QString gaugeName(std::size_t gauge);

} // namespace lavina::flood
