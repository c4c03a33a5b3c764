#pragma once

#include "core/base/Grid.h"

#include <cmath>
#include <optional>

namespace lavina {

constexpr double metresInFoot = 0.3048;

/// Where a raster lies on a map, in the map's own unit.
struct Placement {
    enum class Unit { Metre, Foot, Degree };

    double west = 0;
    double south = 0;
    double cellWidth = 1;
    double cellHeight = 1;
    Unit unit = Unit::Metre;

    /// Whether the numbers are finite, the cells have a size and any latitudes are on the globe.
    bool isSound(int rows) const {
        const double north = south + rows * cellHeight;
        return std::isfinite(west + north + cellWidth) && cellWidth > 0 && cellHeight > 0 &&
               (unit != Unit::Degree || std::abs(south + north) < 180);
    }
    bool operator==(const Placement&) const = default;
};

/// A map of numbers. Row 0 is north, and NaN marks a cell without data.
struct Raster {
    Grid<double> values;
    std::optional<Placement> placement = {};
    /// For a grey picture, the value of white. Black is 0.
    std::optional<double> white = {};
};

} // namespace lavina
