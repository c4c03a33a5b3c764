#pragma once

#include "core/simulation/Grid.h"
#include "core/simulation/Progress.h"

#include <cstdint>

namespace lavina::sandpile {

/// Topples until every height is below `criticalHeight`, and returns the number of topplings.
inline std::int64_t stabilize(Grid<int>& heights, int criticalHeight, Progress& progress) {
    std::int64_t topplings = 0;
    for (std::int64_t before = -1; before != topplings;) {
        progress.check();
        before = topplings;
        for (int r = 0; r < heights.rows(); ++r) {
            for (int c = 0; c < heights.cols(); ++c) {
                if (heights(r, c) < criticalHeight)
                    continue;
                const int times = (heights(r, c) - criticalHeight) / 4 + 1;
                heights(r, c) -= 4 * times;
                topplings += times;
                for (const Cell next : {Cell{r - 1, c}, Cell{r + 1, c}, Cell{r, c - 1}, Cell{r, c + 1}}) {
                    if (heights.contains(next))
                        heights[next] += times;
                }
            }
        }
    }
    return topplings;
}

} // namespace lavina::sandpile
