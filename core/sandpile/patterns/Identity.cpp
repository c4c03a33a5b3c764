#include "core/sandpile/patterns/Identity.h"

#include "core/sandpile/patterns/Stabilize.h"

namespace lavina::sandpile {

Heights identityHeights(int rows, int cols, int criticalHeight, Progress& progress) {
    const int twiceFull = 2 * (criticalHeight - 1);
    Grid<int> heights(rows, cols, twiceFull);
    stabilize(heights, criticalHeight, progress);
    for (int& height : heights)
        height = twiceFull - height;
    stabilize(heights, criticalHeight, progress);
    return Heights(heights);
}

} // namespace lavina::sandpile
