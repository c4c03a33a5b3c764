#pragma once

#include "core/sandpile/medium/Rule.h"

// The sandpile group of a pile without loss: grids are added cell by cell, and then relaxed.
namespace lavina::sandpile {

/// What `flakes`, none of them negative, topple down to. Cells outside the shape are ignored.
Sliced<Relaxed> stabilised(Setup setup, Grid<std::int32_t> flakes, Progress& progress);

Sliced<Heights> identityOf(Setup setup, Progress& progress);
/// The recurrent pile that gives the identity when it is added to the stable `heights`.
Sliced<Heights> inverseOf(Setup setup, const Heights& heights, Progress& progress);

} // namespace lavina::sandpile
