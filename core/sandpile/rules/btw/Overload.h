#pragma once

#include "core/base/Sliced.h"
#include "core/sandpile/medium/Heights.h"

namespace lavina::sandpile {

/// The stable pile that `heights`, none of them negative, topple down to, and the `topplings` on the way.
Sliced<Heights> relaxed(const Grid<std::int32_t>& heights, int criticalHeight, Progress& progress,
                        std::int64_t* topplings = nullptr);

} // namespace lavina::sandpile
