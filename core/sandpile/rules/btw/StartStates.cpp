#include "core/sandpile/rules/btw/StartStates.h"

#include <algorithm>
#include <array>
#include <queue>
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

/// 8 × 8 cells in the burning test: a byte for each row, and a bit for each column.
struct BurningBlock {
    static constexpr std::uint64_t firstColumn = 0x0101010101010101;
    static constexpr std::uint64_t lastColumn = firstColumn << 7;

    /// Takes up to 8 cells of a row. False if one is too low to burn at all.
    bool setRow(int row, std::span<const std::uint8_t> heights, int criticalHeight) {
        const auto lowestBits = [row](std::uint64_t bytes) {
            return (bytes & firstColumn) * 0x0102040810204080 >> 56 << 8 * row;
        };
        std::uint64_t rooms = 0;
        for (std::size_t col = 0; col < heights.size(); ++col)
            rooms |= std::uint64_t(std::uint8_t(criticalHeight - 1 - heights[col])) << 8 * col;
        roomOnes |= lowestBits(rooms);
        roomTwos |= lowestBits(rooms >> 1);
        burnt ^= ((std::uint64_t(1) << heights.size()) - 1) << 8 * row;
        return (rooms & ~(3 * firstColumn)) == 0;
    }

    /// Burns all that it can, given what has burnt in the blocks around. Returns the cells that are new.
    std::uint64_t burn(std::uint64_t above, std::uint64_t below, std::uint64_t before, std::uint64_t after) {
        std::uint64_t now = burnt;
        for (std::uint64_t earlier = ~now; std::exchange(earlier, now) != now;) {
            const std::uint64_t up = now << 8 | above >> 56;
            const std::uint64_t down = now >> 8 | below << 56;
            const std::uint64_t left = (now & ~lastColumn) << 1 | (before & lastColumn) >> 7;
            const std::uint64_t right = (now & ~firstColumn) >> 1 | (after & firstColumn) << 7;
            // The cells with at least so many burnt neighbours.
            const std::uint64_t one = up | down | left | right;
            const std::uint64_t two = (up & down) | (left & right) | ((up | down) & (left | right));
            const std::uint64_t three = (up & down & (left | right)) | (left & right & (up | down));
            const std::uint64_t four = up & down & left & right;
            now |=
                four | (three & ~(roomTwos & roomOnes)) | (two & ~roomTwos) | (one & ~(roomTwos | roomOnes));
        }
        return std::exchange(burnt, now) ^ now;
    }

    /// With `roomTwos`, the flakes that a cell can take without toppling.
    std::uint64_t roomOnes = 0;
    std::uint64_t roomTwos = 0;
    std::uint64_t burnt = ~std::uint64_t(0); ///< as is all that lies outside the pile
    bool isDue = false;
};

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
    Grid<BurningBlock> grid((heights.rows() + 7) / 8 + 2, (heights.cols() + 7) / 8 + 2);
    for (int row = 0; row < heights.rows(); ++row) {
        for (int col = 0; col < heights.cols(); col += 8) {
            const auto cells = heights.row(row).subspan(col, std::min(8, heights.cols() - col));
            if (!grid(row / 8 + 1, col / 8 + 1).setRow(row % 8, cells, criticalHeight))
                return false;
        }
    }

    const auto isBurnt = [](const BurningBlock& block) { return ~block.burnt == 0; };
    std::queue<BurningBlock*> due;
    const auto wake = [&](BurningBlock* block, std::uint64_t beside) {
        if (beside != 0 && !isBurnt(*block) && !std::exchange(block->isDue, true))
            due.push(block);
    };
    for (BurningBlock& block : grid)
        wake(&block, 1);
    for (const int stride = grid.cols(); !due.empty(); due.pop()) {
        BurningBlock* const block = due.front();
        block->isDue = false;
        const std::uint64_t fresh =
            block->burn(block[-stride].burnt, block[stride].burnt, block[-1].burnt, block[1].burnt);
        wake(block - stride, fresh << 56);
        wake(block + stride, fresh >> 56);
        wake(block - 1, fresh & BurningBlock::firstColumn);
        wake(block + 1, fresh & BurningBlock::lastColumn);
    }
    return std::ranges::all_of(grid, isBurnt);
}

} // namespace lavina::sandpile
