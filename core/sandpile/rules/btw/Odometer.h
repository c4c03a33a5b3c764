#pragma once

#include "core/base/Sliced.h"
#include "core/sandpile/medium/Heights.h"
#include "core/sandpile/rules/btw/Wedge.h"

namespace lavina::sandpile {

/// Flakes poured on an empty grid in a way that keeps its symmetry.
struct Pour {
    Wedge wedge;
    int criticalHeight = minCriticalHeight;
    int onCenter = 0;   ///< needs odd sides
    int fromBorder = 0; ///< over each unit of the border, as if the cells beyond had toppled so often
};

/// How often each site of a wedge topples. Its border sites hold Pour::fromBorder.
using Odometer = std::vector<int>;

/// The exact odometer of a pour, found from a smaller copy of it.
Sliced<Odometer> odometerOf(const Pour& pour, Progress& progress);

/// What a cell holds after these topplings.
inline std::int64_t heightAfter(const Pour& pour, const Odometer& odometer, Cell cell) {
    const auto topplings = [&](int down, int right) -> std::int64_t {
        return odometer[pour.wedge.site({cell.row + down, cell.col + right})];
    };
    const bool isCenter = cell == Cell{pour.wedge.rows() / 2, pour.wedge.cols() / 2};
    return (isCenter ? pour.onCenter : 0) + topplings(-1, 0) + topplings(1, 0) + topplings(0, -1) +
           topplings(0, 1) - 4 * topplings(0, 0);
}

/// How often each cell of a whole grid topples, within a frame of zeros.
using FramedOdometer = Grid<int>;

inline int heightAfter(const Heights& load, const FramedOdometer& odometer, Cell cell) {
    const int* const here = &odometer(cell.row + 1, cell.col + 1);
    return load[cell] + here[-odometer.cols()] + here[-1] + here[1] + here[odometer.cols()] - 4 * here[0];
}

/// The settled grid, without `margin` cells on each side.
Heights heightsAfter(const Pour& pour, const Odometer& odometer, int margin);

} // namespace lavina::sandpile
