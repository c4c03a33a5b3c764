#pragma once

#include "core/sandpile/medium/Heights.h"
#include "core/stats/BlockMean.h"

namespace lavina::sandpile {

/// Counts the heights in the middle of the classic pile. The engine shows it the pile at fixed drop numbers:
/// frames would not do, since they tend to end just after a large avalanche.
struct HeightCensus {
    /// On a narrower grid the border bends the shares by more than a percent or so.
    static constexpr int minSide = 20;

    /// Why Priezzhev's shares do not apply to a pile.
    enum class Obstacle { None, OtherPile, Warmup, AimedDrops, SmallGrid, OrderedStart };

    /// The counted drops between two looks: a power of two, in which every middle cell topples several times.
    static std::int64_t spacing(std::int64_t cells);

    void add(const Heights& stable, int criticalHeight);

    /// Of cells that are `level`, 0 to 3, above the base layer, on a grid of `cols`. NaN without a look.
    Estimate share(std::size_t level, int cols) const;
    /// The mean height above the base layer.
    Estimate density(int cols) const;

    // Each row is one value, so that a single look already gives errors.
    std::array<BlockMean, 4> cellsAt;
    BlockMean flakes;
};

} // namespace lavina::sandpile
