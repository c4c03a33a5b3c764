#pragma once

#include "core/base/Sliced.h"
#include "core/sandpile/medium/Heights.h"

namespace lavina::sandpile {

constexpr std::int64_t maxGrains = 30'000'000;

struct CentralPile {
    Heights heights; ///< cropped to the occupied square
    std::int64_t topplings = 0;
};

/// What 1 to maxGrains grains on one cell of an unbounded table settle to, at critical height 4.
Sliced<CentralPile> centralPile(std::int64_t grains, Progress& progress);

} // namespace lavina::sandpile
