#pragma once

#include "core/base/Grid.h"
#include "core/io/raster/CoordinateSystem.h"

#include <QStringList>

namespace lavina {

/// Where a raster lies on a map, in the map's own unit.
struct Placement {
    double west = 0;
    double south = 0;
    double cellWidth = 1;
    double cellHeight = 1;
    CoordinateSystem system = {};

    /// The y half way up, in metres or degrees.
    double middle(int rows) const { return (south + cellHeight * rows / 2) * system.unit; }
    /// Whether the numbers are finite, the cells have a size and any latitudes are on the globe.
    bool isSound(int rows) const;
    /// Tiny cells, away from the origin but on the globe, are in degrees unless the map says otherwise.
    bool looksLikeDegrees() const;
    bool operator==(const Placement&) const = default;
};

/// A map of numbers. Row 0 is north, and NaN marks a cell without data.
struct Raster {
    Grid<double> values;
    std::optional<Placement> placement = {};
    /// For a grey picture, the value of white. Black is 0.
    std::optional<double> white = {};
    /// Whether the file names the unit of its values. They have then been turned into metres.
    bool inMetres = false;
    /// What was assumed in reading it.
    QStringList notices = {};
    /// The paths of the files beside it that were read too.
    QStringList sidecars = {};
};

} // namespace lavina
