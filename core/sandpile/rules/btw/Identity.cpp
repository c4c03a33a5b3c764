#include "core/sandpile/rules/btw/Identity.h"

#include "core/sandpile/rules/btw/Odometer.h"

namespace lavina::sandpile {

Heights identityHeights(int rows, int cols, int criticalHeight, Progress& progress) {
    // A flake over every unit of the border adds nothing in the sandpile group, so enough rounds of that turn
    // the empty grid into the identity. Enough is what would fill an endless strip of this width.
    const int width = std::min(rows, cols) + 1;
    const Pour pour{.wedge = {rows, cols},
                    .criticalHeight = criticalHeight,
                    .fromBorder = criticalHeight * width * width / 8 + 1};
    return heightsAfter(pour, odometerOf(pour, progress), 0, progress);
}

} // namespace lavina::sandpile
