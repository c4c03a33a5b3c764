#include "core/sandpile/rules/btw/Identity.h"

#include "core/sandpile/rules/btw/Odometer.h"

namespace lavina::sandpile {

Sliced<Heights> identityHeights(int rows, int cols, int criticalHeight, Progress& progress) {
    // A flake over every unit of the border adds nothing in the sandpile group, so enough rounds of that turn
    // the empty grid into the identity. Enough is what would fill an endless strip of this width.
    const int width = std::min(rows, cols) + 1;
    const Pour pour{.wedge = {rows, cols},
                    .criticalHeight = criticalHeight,
                    .fromBorder = criticalHeight * width * width / 8 + 1};
    const Odometer odometer = co_await odometerOf(pour, progress);
    co_return heightsAfter(pour, odometer, 0);
}

} // namespace lavina::sandpile
