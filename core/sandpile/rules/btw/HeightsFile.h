#pragma once

#include "core/io/TableReader.h"
#include "core/sandpile/rules/Heights.h"

namespace lavina::sandpile {

/// A grid of heights, which need not be stable. Throws InputError.
inline Sliced<Grid<std::int32_t>> readHeights(TextSource source, Progress& progress) {
    const GridRules rules{.minSide = minSide, .min = 0, .max = maxLoadedHeight, .wholeNumbers = true};
    const Grid<double> heights = co_await readGrid(source, rules, progress);
    co_return Grid<std::int32_t>(heights);
}

} // namespace lavina::sandpile
