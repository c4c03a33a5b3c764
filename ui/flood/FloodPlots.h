#pragma once

#include "core/flood/FloodExperiment.h"
#include "core/flood/Scenes.h"
#include "ui/render/Plot.h"

namespace lavina::flood {

/// Volume, added and lost over time.
Plot volumePlot(const FloodExperiment& experiment);
/// Ground and liquid from the side. Both ends must be on the map.
Plot sectionPlot(const Simulation& simulation, Section section);

} // namespace lavina::flood
