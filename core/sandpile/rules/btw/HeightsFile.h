#pragma once

#include "core/io/TableReader.h"
#include "core/sandpile/rules/Rules.h"

namespace lavina::sandpile {

/// A grid of heights, which need not be stable. Throws InputError.
inline Grid<std::int32_t> readHeights(const TextSource& source, Progress& progress) {
    const GridRules rules{.minSide = minSide, .min = 0, .max = maxLoadedHeight, .wholeNumbers = true};
    return Grid<std::int32_t>(readGrid(source, rules, progress));
}

} // namespace lavina::sandpile
