#include "core/sandpile/patterns/CentralPile.h"

#include "core/sandpile/patterns/Stabilize.h"

#include <cmath>

namespace lavina::sandpile {

CentralPile centralPile(std::int64_t grains, Progress& progress) {
    const int middle = int(0.4 * std::sqrt(double(grains))) + 3;
    Grid<int> table(2 * middle + 1, 2 * middle + 1);
    table(middle, middle) = int(grains);
    const std::int64_t topplings = stabilize(table, minCriticalHeight, progress);
    int first = 0;
    while (first < middle && table(middle, first) == 0)
        ++first;
    const int side = 2 * (middle - first) + 1;
    Heights heights(side, side);
    for (int r = 0; r < side; ++r) {
        for (int c = 0; c < side; ++c)
            heights(r, c) = std::uint8_t(table(first + r, first + c));
    }
    return {std::move(heights), topplings};
}

} // namespace lavina::sandpile
