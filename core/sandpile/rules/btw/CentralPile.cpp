#include "core/sandpile/rules/btw/CentralPile.h"

#include "core/sandpile/rules/btw/Odometer.h"

#include <cmath>
#include <stdexcept>

namespace lavina::sandpile {

Sliced<CentralPile> centralPile(std::int64_t grains, Progress& progress) {
    // Piles reach out about 0.365·√grains cells.
    const int middle = int(0.38 * std::sqrt(double(grains))) + 3;
    const Pour pour{.wedge = {2 * middle + 1, 2 * middle + 1}, .onCenter = int(grains)};
    const Odometer odometer = co_await odometerOf(pour, progress);

    std::int64_t topplings = 0;
    int margin = middle;
    pour.wedge.forEach([&](Cell cell, int site) {
        topplings += std::int64_t(odometer[site]) * pour.wedge.copies(cell);
        if (odometer[site] > 0)
            margin = std::min(margin, cell.col - 1);
    });
    if (margin < 0)
        throw std::logic_error("The central pile has outgrown its table.");
    CentralPile pile{heightsAfter(pour, odometer, margin), topplings};
    co_return pile;
}

} // namespace lavina::sandpile
