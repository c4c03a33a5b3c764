#pragma once

#include "core/base/Sliced.h"
#include "core/sandpile/medium/Medium.h"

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

/// `dice` are those of the next drop.
Sliced<Sensitivity> sensitivityOf(const AnyMedium& stable, Dice dice, int stride, Progress& progress);

} // namespace lavina::sandpile
