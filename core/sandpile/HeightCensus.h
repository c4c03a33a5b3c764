#pragma once

#include "core/stats/BlockMean.h"

namespace lavina::sandpile {

class SandpileExperiment;

/// Counts the heights in the middle of the grid, over frames that lie far enough apart to differ.
class HeightCensus {
public:
    /// On a narrower grid the border bends the shares by more than a percent or so.
    static constexpr int minSide = 20;

    /// Why Priezzhev's shares do not apply to a frame.
    enum class Obstacle { None, OtherPile, Warmup, AimedDrops, SmallGrid, OrderedStart };
    struct Estimate {
        double value = 0;
        std::optional<double> error;
    };

    static Obstacle obstacleOf(const SandpileExperiment& frame);

    /// Takes each new frame, and starts afresh with a new `lineage`, an edit or an undo.
    void follow(const SandpileExperiment& frame, int lineage);

    std::int64_t samples() const { return m_samples; }
    /// Of cells that are `level`, 0 to 3, above the base layer. NaN without samples.
    Estimate share(std::size_t level) const { return perCell(m_cellsAt[level]); }
    /// The mean height above the base layer.
    Estimate density() const { return perCell(m_flakes); }

private:
    Estimate perCell(const BlockMean& perRow) const;

    // Each row is one value, so that a single frame already gives errors.
    std::array<BlockMean, 4> m_cellsAt;
    BlockMean m_flakes;
    int m_rowLength = 1;
    std::int64_t m_samples = 0;
    std::array<std::int64_t, 3> m_origin = {}; ///< identifies the stretch of the run that is counted
    std::int64_t m_sampledDrops = 0;
};

} // namespace lavina::sandpile
