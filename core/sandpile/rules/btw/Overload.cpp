// Sweeps relax a light load soonest, but a heavy one takes them a time that grows as the side⁴. That one is
// solved at half the size first, which gives correctOdometer() a close guess.

#include "core/sandpile/rules/btw/Overload.h"

#include "core/sandpile/rules/btw/Waves.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <utility>

namespace lavina::sandpile {
namespace {

/// Topples heights below 128. The order of topplings does not matter, so each row in
/// turn topples as often as it can at once, in loops that the compiler vectorises. `fed` marks the rows that
/// gained flakes since their last turn, row r at r + 1. Returns the number of topplings.
std::int64_t toppleEachRow(Heights& heights, int criticalHeight, std::vector<std::uint8_t>& fed) {
    const int rows = heights.rows();
    const int cols = heights.cols();
    const auto base = std::uint8_t(criticalHeight - 4);
    std::vector<std::uint8_t> beyond(cols);
    std::vector<std::uint8_t> buffer(cols + 2);
    std::uint8_t* const times = buffer.data() + 1;

    std::int64_t total = 0;
    for (int row = 0; row < rows; ++row) {
        if (!std::exchange(fed[row + 1], 0))
            continue;
        std::uint8_t* const here = &heights(row, 0);
        int topplings = 0;
        for (int col = 0; col < cols; ++col) {
            times[col] = std::uint8_t(std::max(here[col], base) - base) / 4;
            topplings += times[col];
        }
        if (topplings == 0)
            continue;
        for (std::uint8_t* const there :
             {row > 0 ? here - cols : beyond.data(), row + 1 < rows ? here + cols : beyond.data()})
            for (int col = 0; col < cols; ++col)
                there[col] += times[col];
        for (int col = 0; col < cols; ++col)
            here[col] += times[col - 1] + times[col + 1] - 4 * times[col];
        fed[row] = fed[row + 1] = fed[row + 2] = 1;
        total += topplings;
    }
    return total;
}

/// Relaxes `pile` and gives its topplings, unless that takes about as long as solving it would.
Sliced<std::optional<std::int64_t>> sweptIfLight(Heights& pile, int criticalHeight, Progress& progress) {
    constexpr int turnsForEachRow = 256;
    Heights swept = pile;
    std::vector<std::uint8_t> fed(pile.rows() + 2, 1);
    std::int64_t total = 0;
    for (std::int64_t turns = 0; turns < turnsForEachRow * std::ssize(fed);) {
        co_await progress.pause();
        turns += std::count(fed.begin(), fed.end(), 1);
        const std::int64_t round = toppleEachRow(swept, criticalHeight, fed);
        if (round == 0) {
            pile = std::move(swept);
            co_return total;
        }
        total += round;
    }
    co_return std::nullopt;
}

/// One side of a grid and of its copy at half the size. Places count from the frame, where the two agree.
struct HalvedSide {
    explicit HalvedSide(int cells) : half(cells / 2), scale((cells + 1.0) / (half + 1)) {}

    /// Calls `visit(cell, share)` for the cells that a cell of the copy covers.
    template <class Visit>
    void forEachUnder(int coarse, Visit visit) const {
        const double from = (coarse + 0.5) * scale - 0.5;
        const double to = from + scale;
        for (int cell = int(from); cell < to; ++cell)
            visit(cell, (std::min(to, cell + 1.0) - std::max(from, double(cell))) / scale);
    }

    int half;
    double scale;
};

/// Each cell takes the mean of those that it covers. What rounding leaves over goes on to the next cells.
Sliced<Heights> halvedLoad(const Heights& load, Progress& progress) {
    const HalvedSide down(load.rows());
    const HalvedSide across(load.cols());
    Heights half(down.half, across.half);
    std::vector<double> owed(across.half + 1);
    const auto halveRow = [&](int row) {
        for (int col = 0; col < across.half; ++col) {
            double mean = owed[col];
            down.forEachUnder(row, [&](int r, double height) {
                across.forEachUnder(col, [&](int c, double width) { mean += load(r, c) * height * width; });
            });
            half(row, col) = std::uint8_t(std::max(mean + 0.5, 0.0));
            owed[col] = (mean - half(row, col)) / 2;
            owed[col + 1] += owed[col];
        }
    };
    for (int row = 0; row < down.half; ++row) {
        co_await progress.pause();
        halveRow(row);
    }
    co_return half;
}

/// Fills in a row of `odometer` from that of the halved load, with `boost` times the topplings.
void enlargeRow(const FramedOdometer& half, double boost, FramedOdometer& odometer, int row) {
    const HalvedSide down(odometer.rows() - 2);
    const HalvedSide across(odometer.cols() - 2);
    // The shorter side decides how often cells topple.
    const double scale = down.half < across.half ? down.scale : across.scale;
    const double factor = scale * scale * boost;
    const double y = row / down.scale;
    for (int col = 1; col + 1 < odometer.cols(); ++col) {
        const double x = col / across.scale;
        const auto along = [&](int r) {
            return half(r, int(x)) + (x - int(x)) * (half(r, int(x) + 1) - half(r, int(x)));
        };
        const double upper = along(int(y));
        odometer(row, col) = int(factor * (upper + (y - int(y)) * (along(int(y) + 1) - upper)));
    }
}

std::int64_t totalOf(const FramedOdometer& odometer) {
    return std::accumulate(odometer.begin(), odometer.end(), std::int64_t(0));
}

struct SolvedLoad {
    FramedOdometer odometer;
    /// For the next enlargement, which will be off in the same direction as the last, but less so.
    double boost = 1;
};

Sliced<SolvedLoad> solveLoad(const Heights& load, int criticalHeight, Progress& progress, Range shares) {
    constexpr int smallestHalved = 8;
    const Range halfShares{shares.min, std::lerp(shares.min, shares.max, 0.2)};
    SolvedLoad solved{FramedOdometer(load.rows() + 2, load.cols() + 2)};
    double enlarged = 0;
    if (std::min(load.rows(), load.cols()) >= smallestHalved) {
        const Heights halfLoad = co_await halvedLoad(load, progress);
        const SolvedLoad half = co_await solveLoad(halfLoad, criticalHeight, progress, halfShares);
        for (int row = 1; row <= load.rows(); ++row) {
            co_await progress.pause();
            enlargeRow(half.odometer, half.boost, solved.odometer, row);
        }
        enlarged = double(totalOf(solved.odometer)) / half.boost;
    }
    shares.min = halfShares.max;
    co_await correctOdometer(load, criticalHeight, solved.odometer, progress, shares);
    if (enlarged > 0)
        solved.boost = std::clamp(0.4 + 0.6 * double(totalOf(solved.odometer)) / enlarged, 0.98, 1.02);
    co_return solved;
}

/// Relaxes heights below 128, and gives their topplings.
Sliced<std::int64_t> relaxBytes(Heights& pile, int criticalHeight, Progress& progress, Range shares) {
    const std::optional<std::int64_t> swept = co_await sweptIfLight(pile, criticalHeight, progress);
    if (swept)
        co_return *swept;
    const SolvedLoad solved = co_await solveLoad(pile, criticalHeight, progress, shares);
    for (int row = 0; row < pile.rows(); ++row) {
        for (int col = 0; col < pile.cols(); ++col)
            pile(row, col) = std::uint8_t(heightAfter(pile, solved.odometer, {row, col}));
    }
    co_return totalOf(solved.odometer);
}

} // namespace

// An eighth of a load may be relaxed first and then multiplied. So the heights are fed in an octal digit at
// a time, and every stage fits in bytes.
Sliced<Heights> relaxed(const Grid<std::int32_t>& heights, int criticalHeight, Progress& progress,
                        std::int64_t* topplings) {
    const int highest = std::ranges::max(heights);
    if (highest < criticalHeight)
        co_return Heights(heights);
    const int digits = (int(std::bit_width(unsigned(highest))) + 2) / 3;
    Heights pile(heights.rows(), heights.cols());
    std::int64_t total = 0;
    for (int stage = 0; stage < digits; ++stage) {
        const int shift = 3 * (digits - 1 - stage);
        std::ranges::transform(pile, heights, pile.begin(), [shift](int eighth, int load) {
            return std::uint8_t(8 * eighth + (load >> shift & 7));
        });
        const Range shares{double(stage) / digits, (stage + 1.0) / digits};
        co_await progress.pause(shares.min);
        const std::int64_t more = co_await relaxBytes(pile, criticalHeight, progress, shares);
        total = 8 * total + more;
    }
    if (topplings)
        *topplings = total;
    co_return pile;
}

} // namespace lavina::sandpile
