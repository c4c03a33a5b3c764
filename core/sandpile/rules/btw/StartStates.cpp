#include "core/sandpile/rules/btw/StartStates.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <utility>

namespace lavina::sandpile {

namespace {

/// A spanning tree whose root is the world beyond the border, here a frame of cells at depth 0.
class SpanningTree {
public:
    SpanningTree(int rows, int cols)
        : m_depth(rows + 2, cols + 2), m_toParent(rows + 2, cols + 2), m_steps{-cols - 2, -1, 1, cols + 2} {
        for (int row = 1; row <= rows; ++row)
            std::fill_n(&m_depth(row, 1), cols, outsideTree);
    }

    /// Wilson's algorithm: from each cell in turn, walk at random until the tree is met, and add the walk
    /// without its loops. Remembering only the last way out of each cell is what erases them.
    void growFromRow(int row, Random& random) {
        std::int32_t* const depth = m_depth.data();
        std::uint8_t* const toParent = m_toParent.data();
        const std::array<int, 4> steps = m_steps;
        const int stride = m_depth.cols();
        std::uint64_t directions = m_directions;
        for (int start = (row + 1) * stride + 1; start < (row + 2) * stride - 1; ++start) {
            int end = start;
            for (; depth[end] == outsideTree; directions >>= 2) {
                if (directions == 1)
                    directions = random.next() | std::uint64_t(1) << 32;
                toParent[end] = directions & 3;
                end += steps[directions & 3];
            }
            int distance = depth[end];
            for (int at = start; at != end; at += steps[toParent[at]])
                ++distance;
            for (int at = start; at != end; at += steps[toParent[at]])
                depth[at] = distance--;
        }
        m_directions = directions;
    }

    /// Majumdar and Dhar's bijection reads a cell's depth as the time at which it burns. That leaves one
    /// possible height for each neighbour that burnt just before, and the parent says which to take.
    void readRow(int row, int criticalHeight, std::span<std::uint8_t> heights) const {
        const std::array<int, 4> steps = m_steps;
        const std::int32_t* depth = &m_depth(row + 1, 1);
        const std::uint8_t* toParent = &m_toParent(row + 1, 1);
        for (std::size_t col = 0; col < heights.size(); ++col, ++depth, ++toParent) {
            int height = criticalHeight - 4;
            for (int way = 0; way < 4; ++way) {
                const int later = depth[steps[way]] - *depth;
                height += int(later >= 0) + (int(later == -1) & int(way < *toParent));
            }
            heights[col] = std::uint8_t(height);
        }
    }

private:
    static constexpr int outsideTree = -1;

    Grid<std::int32_t> m_depth;
    Grid<std::uint8_t> m_toParent; ///< an index into m_steps
    std::array<int, 4> m_steps;
    std::uint64_t m_directions = 1; ///< two bits each, below a marker bit
};

/// Topples heights of up to twice the critical one. The order of topplings does not matter, so each row in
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
        std::uint16_t topplings = 0;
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

} // namespace

Sliced<Heights> criticalHeights(int rows, int cols, int criticalHeight, Random& random, Progress& progress) {
    SpanningTree tree(rows, cols);
    for (int row = 0; row < rows; ++row) {
        co_await progress.pause(double(row) / rows);
        tree.growFromRow(row, random);
    }
    Heights heights(rows, cols);
    for (int row = 0; row < rows; ++row) {
        co_await progress.pause();
        tree.readRow(row, criticalHeight, heights.row(row));
    }
    co_return heights;
}

// A pile is recurrent if pouring in one flake across every border edge topples every cell.
bool isRecurrent(const Heights& heights, int criticalHeight) {
    const int rows = heights.rows();
    const int cols = heights.cols();
    const int stride = cols + 2;
    Grid<std::int8_t> lacking(rows + 2, stride); // flakes until a cell topples; the frame only sinks below 0
    for (int row = 0; row < rows; ++row)
        for (int col = 0; col < cols; ++col)
            lacking(row + 1, col + 1) = std::int8_t(criticalHeight - heights(row, col));

    std::vector<int> burning;
    const auto pour = [&](int at) {
        if (--lacking.data()[at] == 0)
            burning.push_back(at);
    };
    for (int row = 1; row <= rows; ++row) {
        pour(row * stride + 1);
        pour(row * stride + cols);
    }
    for (int col = 1; col <= cols; ++col) {
        pour(stride + col);
        pour(rows * stride + col);
    }
    std::size_t burnt = 0;
    for (; !burning.empty(); ++burnt) {
        const int at = burning.back();
        burning.pop_back();
        for (const int step : {-stride, -1, 1, stride})
            pour(at + step);
    }
    return burnt == heights.size();
}

// Half a load may be relaxed first and then doubled. So the heights are fed in a binary digit at a time,
// and every stage fits in bytes.
Sliced<Heights> relaxed(const Grid<std::int32_t>& heights, int criticalHeight, Progress& progress,
                        std::int64_t* topplings) {
    const int highest = std::ranges::max(heights);
    if (highest < criticalHeight)
        co_return Heights(heights);
    const int digits = std::bit_width(unsigned(highest));
    Heights pile(heights.rows(), heights.cols());
    std::int64_t total = 0;
    for (int stage = 0; stage < digits; ++stage) {
        total *= 2;
        std::ranges::transform(pile, heights, pile.begin(), [digit = digits - 1 - stage](int half, int load) {
            return std::uint8_t(2 * half + (load >> digit & 1));
        });
        std::vector<std::uint8_t> fed(pile.rows() + 2, 1);
        // Activity dies away about exponentially, so its logarithm serves as a measure of progress.
        for (double busiest = 1, done = 0; done < 1;) {
            const std::int64_t round = toppleEachRow(pile, criticalHeight, fed);
            total += round;
            const double activity = std::log2(double(round) + 1);
            busiest = std::max(busiest, activity);
            done = std::max(done, 1 - activity / busiest);
            co_await progress.pause((stage + done) / digits);
        }
    }
    if (topplings)
        *topplings = total;
    co_return pile;
}

} // namespace lavina::sandpile
