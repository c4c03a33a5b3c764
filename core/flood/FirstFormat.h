#pragma once

#include "core/flood/Conditions.h"
#include "core/flood/Flow.h"
#include "core/flood/Terrain.h"

namespace lavina::flood {

/// What a file of format version 1 holds in place of velocities: m²/s through each cell's west and north
/// side.
struct Discharges {
    Field eastward;
    Field southward;
};

/// Gives such a file's `flow` its velocities, and takes it to the `time` shown. The file leaves that last
/// part of a step to its reader, so it is done in the arithmetic of the local-inertial scheme that wrote it:
/// every depth and figure is then the one that was on the screen.
Sliced<> finishFirstFormat(Flow& flow, const Discharges& discharges, double time, const Terrain& terrain,
                           const Conditions& conditions, const Progress& progress);

} // namespace lavina::flood
