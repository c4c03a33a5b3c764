#include "core/flood/Settling.h"

namespace lavina::flood {
namespace {

/// A period lasts at least this share of the time before it.
constexpr double periodShare = 0.25;
/// In a quiet period, at most this share of the liquid changes its place,
constexpr double quietShare = 1e-4;
/// and at most this share of what flows in is kept.
constexpr double keptShare = 1e-3;

double volumeMoved(const Field& before, const Field& after, CellSize cellSize) {
    double sum = 0;
    for (int r = 0; r < after.rows(); ++r)
        for (int c = 0; c < after.cols(); ++c)
            sum += std::abs(after[{r, c}] - before[{r, c}]);
    return sum * cellSize.area();
}

} // namespace

void Settling::restart(const Flow& flow, CellSize cellSize) {
    restartTime = flow.time;
    quietPeriods = 0;
    markStep = flow.steps;
    mark = measure(flow, cellSize);
    markDepth = std::make_shared<Field>(flow.depth);
    largestVolume = mark.volume;
}

void Settling::observe(const Flow& flow, CellSize cellSize) {
    // A wave needs a few steps for each cell, and must have time to show on a large map.
    const int fewestSteps = 16 + std::max(flow.depth.rows(), flow.depth.cols());
    if (flow.steps - markStep < fewestSteps ||
        flow.time - mark.time < periodShare * (mark.time - restartTime))
        return;
    const Sample now = measure(flow, cellSize);
    largestVolume = std::max(largestVolume, now.volume);
    const double inflow = now.added - mark.added;
    const bool filling = inflow > 0 && inflow - (now.lost - mark.lost) > keptShare * inflow;
    const bool quiet =
        !filling && volumeMoved(*markDepth, flow.depth, cellSize) <= quietShare * largestVolume;
    quietPeriods = quiet ? std::min(quietPeriods + 1, quietPeriodsNeeded) : 0;
    markStep = flow.steps;
    mark = now;
    markDepth = std::make_shared<Field>(flow.depth);
}

} // namespace lavina::flood
