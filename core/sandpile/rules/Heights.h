#pragma once

#include "core/base/Grid.h"

#include <cstdint>

namespace lavina::sandpile {

constexpr int minSide = 3;
constexpr int maxSide = maxGridSide;
constexpr int minCriticalHeight = 4;
constexpr int maxCriticalHeight = 12;
/// The most flakes that a cell of a loaded grid may hold before it is relaxed.
constexpr int maxLoadedHeight = 1'000'000;

/// Flakes in each cell.
using Heights = Grid<std::uint8_t>;

/// What one flake set off. All four are 0 if nothing toppled.
struct Avalanche {
    std::int64_t size = 0;     ///< topplings
    std::int64_t area = 0;     ///< distinct cells that toppled
    std::int64_t duration = 0; ///< time steps
    std::int64_t lost = 0;     ///< flakes over the border
    bool operator==(const Avalanche&) const = default;
};

} // namespace lavina::sandpile
