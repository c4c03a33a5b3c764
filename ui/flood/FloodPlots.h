#pragma once

#include "core/flood/FloodExperiment.h"
#include "ui/widgets/Plot.h"

namespace lavina::flood {

/// A straight cut through the map, between the centres of two cells.
struct Section {
    Cell from;
    Cell to;

    bool operator==(const Section&) const = default;
};

/// Volume, added and lost over time.
Plot volumePlot(const FloodExperiment& experiment);
/// Ground and liquid from the side. Both ends must be on the map.
Plot sectionPlot(const Simulation& simulation, Section section);

} // namespace lavina::flood
