#pragma once

#include "core/base/Random.h"
#include "core/base/Sliced.h"
#include "core/sandpile/medium/Heights.h"

namespace lavina::sandpile {

/// An exact, uniform draw from the recurrent states, which are those of a pile after warm-up.
Sliced<Heights> criticalHeights(int rows, int cols, int criticalHeight, Random& random, Progress& progress);

/// Dhar's burning test on a stable pile.
bool isRecurrent(const Heights& heights, int criticalHeight);

} // namespace lavina::sandpile
