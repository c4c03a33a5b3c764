#pragma once

#include <array>
#include <cstdint>

// Exact results for a critical pile under random drops.
namespace lavina::sandpile {

/// The shares of heights HM − 4 to HM − 1 far from the border (Priezzhev 1994).
constexpr std::array<double, 4> bulkHeightShares = {0.0736362, 0.1738999, 0.3062915, 0.4461724};
/// The mean height above the base layer of HM − 4, far from the border.
constexpr double bulkDensity = 17.0 / 8;

/// Topplings per drop, drops that topple nothing included (Dhar 1990).
double expectedMeanSize(int rows, int cols);

/// Where fits of size and area end unless told otherwise, below the finite-size cut-off. Histograms of
/// the two take it as their mark.
constexpr std::int64_t fitLimit(int rows, int cols) {
    return std::int64_t(rows) * cols / 4;
}

} // namespace lavina::sandpile
