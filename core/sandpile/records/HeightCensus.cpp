#include "core/sandpile/records/HeightCensus.h"

#include <algorithm>
#include <bit>

namespace lavina::sandpile {
namespace {

int middleOf(int length) {
    return length - 2 * (length / 4);
}

Estimate perMiddleCell(const BlockMean& perRow, int cols) {
    const auto error = perRow.error();
    return {perRow.mean() / middleOf(cols), error ? std::optional(*error / middleOf(cols)) : std::nullopt};
}

} // namespace

std::int64_t HeightCensus::spacing(std::int64_t cells) {
    return std::int64_t(std::bit_ceil(std::uint64_t(std::max<std::int64_t>(cells / 16, 512))));
}

void HeightCensus::add(const Heights& stable, int criticalHeight) {
    const int base = criticalHeight - minCriticalHeight;
    const int rows = stable.rows();
    const int cols = stable.cols();
    for (int row = rows / 4; row < rows - rows / 4; ++row) {
        std::array<int, 4> cells = {};
        for (const int height : stable.row(row).subspan(std::size_t(cols / 4), std::size_t(middleOf(cols))))
            ++cells[std::size_t(std::clamp(height - base, 0, 3))];
        for (std::size_t level = 0; level < cells.size(); ++level)
            cellsAt[level].add(cells[level]);
        flakes.add(cells[1] + 2 * cells[2] + 3 * cells[3]);
    }
}

Estimate HeightCensus::share(std::size_t level, int cols) const {
    return perMiddleCell(cellsAt[level], cols);
}

Estimate HeightCensus::density(int cols) const {
    return perMiddleCell(flakes, cols);
}

} // namespace lavina::sandpile
