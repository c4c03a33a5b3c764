#pragma once

#include "core/base/Random.h"
#include "core/base/Sliced.h"
#include "core/sandpile/medium/Heights.h"

namespace lavina::sandpile {

/// An exact, uniform draw from the recurrent states, which are those of a pile after warm-up.
Sliced<Heights> criticalHeights(int rows, int cols, int criticalHeight, Random& random, Progress& progress);

/// Dhar's burning test on a stable pile.
bool isRecurrent(const Heights& heights, int criticalHeight);

/// The stable pile that `heights`, none of them negative, topple down to, and the `topplings` on the way.
Sliced<Heights> relaxed(const Grid<std::int32_t>& heights, int criticalHeight, Progress& progress,
                        std::int64_t* topplings = nullptr);

} // namespace lavina::sandpile
