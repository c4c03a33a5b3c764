#pragma once

#include <array>

// Exact results for a critical pile under random drops.
namespace lavina::sandpile {

/// The shares of heights HM − 4 to HM − 1 far from the border (Priezzhev 1994).
constexpr std::array<double, 4> bulkHeightShares = {0.0736362, 0.1738999, 0.3062915, 0.4461724};
/// The mean height above the base layer of HM − 4, far from the border.
constexpr double bulkDensity = 17.0 / 8;

/// Topplings per drop, drops that topple nothing included (Dhar 1990).
double expectedMeanSize(int rows, int cols);

/// The same for drops on the centre.
double expectedSizeAtCenter(int rows, int cols);

} // namespace lavina::sandpile
