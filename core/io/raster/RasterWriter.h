#pragma once

#include "core/base/Sliced.h"
#include "core/io/Output.h"
#include "core/io/raster/Raster.h"

namespace lavina {

/// Writes every digit, and NaN as no data. Oblong cells get `dx` and `dy` in place of `cellsize`.
Sliced<> writeEsriAscii(Output& output, const Grid<double>& values, const Placement& placement,
                        Progress& progress);

/// Where the .prj file of a map written to `path` goes. Empty if the map is not ESRI ASCII, or if it has no
/// system, is read right without one, and no older .prj lies there.
QString projectionPath(const QString& path, const Placement& placement);
bool isEsriAsciiPath(const QString& path);

} // namespace lavina
