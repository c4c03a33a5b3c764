#pragma once

#include "core/base/Sliced.h"
#include "core/sandpile/rules/Heights.h"

namespace lavina::sandpile {

/// The size of the avalanche that one flake would start, for each cell whose row and column are multiples
/// of `stride`.
struct Sensitivity {
    int rows = 0; ///< of the pile
    int cols = 0;
    int stride = 1;
    Grid<std::int64_t> sizes;
    std::int64_t largest = 0;
};

Sliced<Sensitivity> sensitivityOf(const Heights& stable, int criticalHeight, int stride, Progress& progress);

} // namespace lavina::sandpile
