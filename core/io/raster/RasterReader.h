#pragma once

#include "core/io/TextReader.h"
#include "core/io/raster/Raster.h"

namespace lavina {

/// Reads a grid file, ESRI ASCII, a GeoTIFF or a grey picture, told apart by their content. A raster that
/// is too large is refused before memory is taken for it. Every failure is an InputError that names the
/// file and the cause.
Raster readRaster(const TextSource& source, Progress& progress);

} // namespace lavina
