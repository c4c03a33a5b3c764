#pragma once

#include "core/base/Sliced.h"
#include "core/io/TextReader.h"
#include "core/io/raster/Raster.h"

namespace lavina {

/// Reads a map in any form of docs/terrain.md, with the files beside it. A raster that is too large is
/// refused before memory is taken for it. Every failure is an InputError that names the file and the cause.
Sliced<Raster> readRaster(TextSource source, Progress& progress);

} // namespace lavina
