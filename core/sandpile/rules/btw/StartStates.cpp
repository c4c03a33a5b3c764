#include "core/sandpile/rules/btw/StartStates.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <utility>

namespace lavina::sandpile {

namespace {

/// A spanning tree whose root is the world beyond the border, here a frame of cells at depth 0.
struct SpanningTree {
    Grid<std::int32_t> depth;
    Grid<std::uint8_t> toParent; ///< an index into `steps`
    std::array<int, 4> steps;
};

/// Wilson's algorithm: from each cell in turn, walk at random until the tree is met, and add the walk
/// without its loops. Remembering only the last way out of each cell is what erases them.
SpanningTree randomSpanningTree(int rows, int cols, Random& random, Progress& progress) {
    constexpr int outsideTree = -1;
    const int stride = cols + 2;
    SpanningTree tree{{rows + 2, stride}, {rows + 2, stride}, {-stride, -1, 1, stride}};
    for (int row = 1; row <= rows; ++row)
        std::fill_n(&tree.depth(row, 1), cols, outsideTree);
    std::int32_t* const depth = tree.depth.data();
    std::uint8_t* const toParent = tree.toParent.data();

    std::uint64_t directions = 1; // two bits each, below a marker bit
    for (int row = 1; row <= rows; ++row) {
        progress.report(double(row - 1) / rows);
        for (int start = row * stride + 1; start <= row * stride + cols; ++start) {
            int end = start;
            for (; depth[end] == outsideTree; directions >>= 2) {
                if (directions == 1)
                    directions = random.next() | std::uint64_t(1) << 32;
                toParent[end] = directions & 3;
                end += tree.steps[directions & 3];
            }
            int distance = depth[end];
            for (int at = start; at != end; at += tree.steps[toParent[at]])
                ++distance;
            for (int at = start; at != end; at += tree.steps[toParent[at]])
                depth[at] = distance--;
        }
    }
    return tree;
}

/// Topples heights of up to twice the critical one. The order of topplings does not matter, so each row in
/// turn topples as often as it can at once, in loops that the compiler vectorises.
template <class Report>
void toppleByRows(Heights& heights, int criticalHeight, Report report) {
    const int rows = heights.rows();
    const int cols = heights.cols();
    const auto base = std::uint8_t(criticalHeight - 4);
    std::vector<std::uint8_t> fed(rows + 2, 1); // since its last turn; row r is at r + 1
    std::vector<std::uint8_t> beyond(cols);
    std::vector<std::uint8_t> buffer(cols + 2);
    std::uint8_t* const times = buffer.data() + 1;

    const auto toppleRow = [&](int row) {
        std::uint8_t* const here = &heights(row, 0);
        std::uint16_t topplings = 0;
        for (int col = 0; col < cols; ++col) {
            times[col] = std::uint8_t(std::max(here[col], base) - base) / 4;
            topplings += times[col];
        }
        if (topplings == 0)
            return topplings;
        for (std::uint8_t* const there :
             {row > 0 ? here - cols : beyond.data(), row + 1 < rows ? here + cols : beyond.data()})
            for (int col = 0; col < cols; ++col)
                there[col] += times[col];
        for (int col = 0; col < cols; ++col)
            here[col] += times[col - 1] + times[col + 1] - 4 * times[col];
        fed[row] = fed[row + 1] = fed[row + 2] = 1;
        return topplings;
    };

    // Activity dies away about exponentially, so its logarithm serves as a measure of progress.
    double busiest = 1;
    double done = 0;
    while (done < 1) {
        std::int64_t topplings = 0;
        for (int row = 0; row < rows; ++row)
            if (std::exchange(fed[row + 1], 0))
                topplings += toppleRow(row);
        const double activity = std::log2(double(topplings) + 1);
        busiest = std::max(busiest, activity);
        done = std::max(done, 1 - activity / busiest);
        report(done);
    }
}

} // namespace

// Majumdar and Dhar's bijection reads a cell's depth as the time at which it burns. That leaves one
// possible height for each neighbour that burnt just before, and the parent says which to take.
Heights criticalHeights(int rows, int cols, int criticalHeight, Random& random, Progress& progress) {
    const SpanningTree tree = randomSpanningTree(rows, cols, random, progress);
    Heights heights(rows, cols);
    for (int row = 0; row < rows; ++row) {
        progress.check();
        for (int col = 0; col < cols; ++col) {
            const std::int32_t* const depth = &tree.depth(row + 1, col + 1);
            const int toParent = tree.toParent(row + 1, col + 1);
            int height = criticalHeight - 4;
            for (int way = 0; way < 4; ++way) {
                const int later = depth[tree.steps[way]] - *depth;
                height += int(later >= 0) + (int(later == -1) & int(way < toParent));
            }
            heights(row, col) = std::uint8_t(height);
        }
    }
    return heights;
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
Heights relaxed(const Grid<std::int32_t>& heights, int criticalHeight, Progress& progress) {
    const int highest = std::ranges::max(heights);
    if (highest < criticalHeight)
        return Heights(heights);
    const int digits = std::bit_width(unsigned(highest));
    Heights pile(heights.rows(), heights.cols());
    for (int stage = 0; stage < digits; ++stage) {
        std::ranges::transform(pile, heights, pile.begin(), [digit = digits - 1 - stage](int half, int load) {
            return std::uint8_t(2 * half + (load >> digit & 1));
        });
        toppleByRows(pile, criticalHeight, [&](double done) { progress.report((stage + done) / digits); });
    }
    return pile;
}

} // namespace lavina::sandpile
