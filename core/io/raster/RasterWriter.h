#pragma once

#include "core/base/Progress.h"
#include "core/io/Output.h"
#include "core/io/raster/Raster.h"

namespace lavina {

/// Writes every digit, and NaN as no data. Oblong cells get `dx` and `dy` in place of `cellsize`.
void writeEsriAscii(Output& output, const Grid<double>& values, const Placement& placement,
                    Progress& progress);

} // namespace lavina
