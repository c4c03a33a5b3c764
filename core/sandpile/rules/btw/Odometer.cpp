// A pour on a grid twice as wide topples about four times as often at the matching place, so the answer for
// half the size is a close guess. Floating point is used only here, and correctOdometer() makes up for it.

#include "core/sandpile/rules/btw/Odometer.h"

#include "core/sandpile/rules/btw/Waves.h"

#include <cmath>
#include <numbers>

namespace lavina::sandpile {
namespace {

using std::numbers::pi;

/// The square lattice's potential kernel: 0 at the origin, where its Laplacian is 1, and harmonic elsewhere.
double potentialKernel(int larger, int smaller) {
    // The exact recurrence loses most of a digit a step, so the asymptotic series takes over.
    constexpr int exactBelow = 13;
    static const Grid<double> exact = [] {
        Grid<double> a(exactBelow + 1, exactBelow);
        a(1, 0) = 0.25;
        for (int n = 1; n < exactBelow; ++n) {
            a(n, n) = a(n - 1, n - 1) + 1 / (pi * (2 * n - 1));
            a(n + 1, n) = 2 * a(n, n) - a(n, n - 1);
            for (int m = 0; m < n; ++m)
                a(n + 1, m) = 4 * a(n, m) - a(n - 1, m) - a(n, m + 1) - a(n, std::abs(m - 1));
        }
        return a;
    }();
    if (larger < exactBelow)
        return exact(larger, smaller);
    const double square = larger * larger + smaller * smaller;
    const double cos4 = 1 - 8 * std::pow(larger * smaller / square, 2);
    return (std::log(8 * square) / 2 + std::numbers::egamma) / (2 * pi) - cos4 / (24 * pi * square);
}

/// The part of the odometer that is known beforehand. It holds the spike at the centre, which would not
/// survive interpolation.
double knownTopplings(const Pour& pour, Cell cell) {
    if (pour.onCenter == 0)
        return pour.fromBorder;
    const int down = pour.wedge.rows() / 2 - cell.row;
    const int across = pour.wedge.cols() / 2 - cell.col;
    const double kernel = potentialKernel(std::max(down, across), std::min(down, across));
    return pour.fromBorder + pour.onCenter * (std::log(pour.wedge.rows() + 1) / (2 * pi) - kernel);
}

/// A central pile gets denser as it grows, so an enlarged one topples too often. This dome, fitted to piles
/// of 2¹⁴ to 2²² grains, takes most of that off and saves two thirds of the time.
auto overshootOf(const Pour& pour) {
    const double peak = 0.008 * std::pow(pour.onCenter, 0.85);
    const double radiusSquared = 0.133 * pour.onCenter + 1;
    return [=, middle = pour.wedge.rows() / 2](Cell cell) {
        const double square = std::pow(cell.row - middle, 2) + std::pow(cell.col - middle, 2);
        const double inside = std::max(0.0, 1 - square / radiusSquared);
        return peak * inside * std::sqrt(inside);
    };
}

double interpolate(const Wedge& wedge, const std::vector<double>& values, double row, double col) {
    const int top = int(row + 1) - 1;
    const int left = int(col + 1) - 1;
    const auto along = [&](int r) {
        const double first = values[wedge.site({r, left})];
        return first + (col - left) * (values[wedge.site({r, left + 1})] - first);
    };
    const double upper = along(top);
    return upper + (row - top) * (along(top + 1) - upper);
}

/// The same pour on a grid of half the side.
struct Halved {
    explicit Halved(const Pour& large) : pour(large) {
        const Wedge& wedge = large.wedge;
        const auto halve = [&](int side) { return (side / 2) | int(large.onCenter > 0); };
        pour.wedge = {halve(wedge.rows()), halve(wedge.cols())};
        rowRatio = (pour.wedge.rows() + 1.0) / (wedge.rows() + 1);
        colRatio = (pour.wedge.cols() + 1.0) / (wedge.cols() + 1);
        ratio = std::pow(wedge.rows() < wedge.cols() ? rowRatio : colRatio, 2);
        pour.onCenter = int(large.onCenter * ratio);
        pour.fromBorder = int(large.fromBorder * ratio);
    }

    Pour pour;
    double rowRatio = 1;
    double colRatio = 1;
    double ratio = 1; ///< of the topplings
};

/// Fills in `odometer` from that of the halved pour.
void guess(const Pour& pour, Odometer& odometer, const Halved& halved, const Odometer& solved,
           const Progress& progress) {
    const Wedge& half = halved.pour.wedge;
    std::vector<double> rest(half.size());
    half.forEach([&](Cell cell, int site) {
        progress.check();
        rest[site] = (solved[site] - knownTopplings(halved.pour, cell)) / halved.ratio;
    });
    const auto overshoot = overshootOf(pour);
    pour.wedge.forEach([&](Cell cell, int site) {
        progress.check();
        if (Wedge::isBorder(cell))
            return;
        const double row = (cell.row + 1) * halved.rowRatio - 1;
        const double col = (cell.col + 1) * halved.colRatio - 1;
        const double value = knownTopplings(pour, cell) + interpolate(half, rest, row, col) - overshoot(cell);
        odometer[site] = std::max(0, int(value));
    });
}

/// Reports up to `share` of the progress.
Sliced<Odometer> solve(const Pour& pour, double share, Progress& progress) {
    constexpr int smallestHalved = 8;
    const Range shares{0.2 * share, share};
    Odometer odometer(pour.wedge.size(), pour.fromBorder);
    if (std::min(pour.wedge.rows(), pour.wedge.cols()) >= smallestHalved) {
        const Halved halved(pour);
        const Odometer solved = co_await solve(halved.pour, shares.min, progress);
        guess(pour, odometer, halved, solved, progress);
    }
    co_await correctOdometer(pour, odometer, progress, shares);
    co_return odometer;
}

} // namespace

Sliced<Odometer> odometerOf(const Pour& pour, Progress& progress) {
    return solve(pour, 1, progress);
}

Heights heightsAfter(const Pour& pour, const Odometer& odometer, int margin) {
    Heights heights(pour.wedge.rows() - 2 * margin, pour.wedge.cols() - 2 * margin);
    for (int r = 0; 2 * r < heights.rows(); ++r) {
        for (int c = 0; 2 * c < heights.cols(); ++c) {
            heights(r, c) = heights(r, heights.cols() - 1 - c) =
                std::uint8_t(heightAfter(pour, odometer, {r + margin, c + margin}));
        }
        if (const int mirror = heights.rows() - 1 - r; mirror != r)
            std::ranges::copy(heights.row(r), heights.row(mirror).begin());
    }
    return heights;
}

} // namespace lavina::sandpile
