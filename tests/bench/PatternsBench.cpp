#include "core/sandpile/rules/btw/CentralPile.h"
#include "core/sandpile/rules/btw/Identity.h"
#include "core/sandpile/rules/btw/Overload.h"
#include "tests/bench/Comparison.h"

#include <algorithm>
#include <cmath>
#include <numeric>

// The compiler vectorises the byte sweeps; this lets it use the instructions that Lavina's kernels get.
#if defined(__x86_64__) && defined(__linux__)
#define WIDE_VECTORS __attribute__((target_clones("avx2", "default")))
#else
#define WIDE_VECTORS
#endif

namespace lavina::bench {

namespace {

/// Sweeps the cells with 0 ≤ col ≤ row, as far out as grains have come, and topples each in bulk. A cell on a
/// mirror line also receives from the mirror image of its neighbour. Returns the topplings.
std::int64_t sweepOctant(int grains) {
    const int reach = int(0.4 * std::sqrt(grains)) + 3;
    Grid<int> heights(reach + 1, reach + 1);
    heights(0, 0) = grains;
    std::int64_t topplings = 0;
    int rows = 1;
    for (std::int64_t before = -1; topplings != before;) {
        before = topplings;
        const int atCenter = heights(0, 0) >> 2;
        heights(0, 0) &= 3;
        heights(1, 0) += atCenter;
        topplings += atCenter;
        for (int r = 1; r <= rows; ++r) {
            int* above = &heights(r - 1, 0);
            int* row = &heights(r, 0);
            int* below = &heights(r + 1, 0);
            const int onAxis = row[0] >> 2;
            row[0] &= 3;
            above[0] += r == 1 ? 4 * onAxis : onAxis;
            below[0] += onAxis;
            row[1] += r == 1 ? 2 * onAxis : onAxis;
            std::int64_t inside = 0;
            for (int c = 1; c < r; ++c) {
                const int times = row[c] >> 2;
                row[c] &= 3;
                row[c - 1] += c == 1 ? 2 * times : times;
                row[c + 1] += c == r - 1 ? 2 * times : times;
                above[c] += c == r - 1 ? 2 * times : times;
                below[c] += times;
                inside += times;
            }
            const int onDiagonal = row[r] >> 2;
            row[r] &= 3;
            row[r - 1] += r == 1 ? 2 * onDiagonal : onDiagonal;
            below[r] += onDiagonal;
            topplings += 4 * (onAxis + onDiagonal) + 8 * inside;
        }
        if (std::ranges::max(heights.row(rows + 1)) > 0)
            ++rows;
    }
    return topplings;
}

/// One time step inside a frame of zeros. Returns whether anything is left to topple.
WIDE_VECTORS bool sweepBytes(const std::uint8_t* __restrict from, std::uint8_t* __restrict to, int side) {
    const std::ptrdiff_t stride = side + 2;
    std::uint8_t bits = 0;
    for (std::ptrdiff_t r = 1; r <= side; ++r) {
        for (std::ptrdiff_t i = r * stride + 1; i <= r * stride + side; ++i) {
            to[i] = std::uint8_t((from[i] & 3) + (from[i - 1] >> 2) + (from[i + 1] >> 2) +
                                 (from[i - stride] >> 2) + (from[i + stride] >> 2));
            bits |= to[i];
        }
    }
    return bits > 3;
}

void sweepUntilStable(sandpile::Heights& framed) {
    sandpile::Heights next = framed;
    for (bool unstable = true; unstable; std::swap(framed, next))
        unstable = sweepBytes(framed.data(), next.data(), framed.rows() - 2);
}

std::int64_t flakesIn(const sandpile::Heights& heights) {
    return std::accumulate(heights.begin(), heights.end(), std::int64_t(0));
}

/// stab(6 − stab(6)). Returns the flakes in it.
std::int64_t sweepIdentity(int side) {
    sandpile::Heights heights(side + 2, side + 2);
    for (int round = 0; round < 2; ++round) {
        for (int r = 1; r <= side; ++r) {
            for (int c = 1; c <= side; ++c)
                heights(r, c) = std::uint8_t(6 - heights(r, c));
        }
        sweepUntilStable(heights);
    }
    return flakesIn(heights);
}

/// Times `work`, which only counts if it returns `expected`.
auto timed(std::int64_t expected, std::int64_t (*work)()) {
    return [=](benchmark::State& state) {
        for ([[maybe_unused]] const auto iteration : state) {
            if (work() != expected) {
                state.SkipWithError("wrong result");
                break;
            }
        }
    };
}

constexpr int pileGrains = 1 << 20;
constexpr std::int64_t pileTopplings = 19'146'778'996;
constexpr int identitySide = 512;
constexpr std::int64_t identityFlakes = 607'792;

std::int64_t solvePile() {
    Progress progress;
    return sandpile::centralPile(pileGrains, progress).get().topplings;
}

std::int64_t solveIdentity() {
    Progress progress;
    return flakesIn(sandpile::identityHeights(identitySide, identitySide, 4, progress).get());
}

constexpr int overloadSide = 512;
constexpr std::int64_t overloadFlakes = 632'537;

/// Sixes with a patch of nines off the centre, within a frame of zeros `frame` cells wide.
sandpile::Heights overload(int frame) {
    sandpile::Heights heights(overloadSide + 2 * frame, overloadSide + 2 * frame);
    for (int r = 0; r < overloadSide; ++r) {
        for (int c = 0; c < overloadSide; ++c)
            heights(r + frame, c + frame) = r >= 102 && r < 166 && c >= 170 && c < 298 ? 9 : 6;
    }
    return heights;
}

std::int64_t sweepOverload() {
    sandpile::Heights heights = overload(1);
    sweepUntilStable(heights);
    return flakesIn(heights);
}

std::int64_t solveOverload() {
    Progress progress;
    return flakesIn(sandpile::relaxed(Grid<std::int32_t>(overload(0)), 4, progress).get());
}

const bool patternsAdded =
    compare({"pile/1048576", timed(pileTopplings, [] { return sweepOctant(pileGrains); }),
             timed(pileTopplings, solvePile), 10}) &&
    compare({"identity/512x512", timed(identityFlakes, [] { return sweepIdentity(identitySide); }),
             timed(identityFlakes, solveIdentity), 5}) &&
    compare({"overload/512x512", timed(overloadFlakes, sweepOverload), timed(overloadFlakes, solveOverload)});

} // namespace

} // namespace lavina::bench
