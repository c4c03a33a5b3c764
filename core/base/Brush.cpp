#include "core/base/Brush.h"

#include <algorithm>
#include <cmath>

namespace lavina {

int brushReach(int radius, int rowOffset) {
    // The added half radius rounds off the single cells that would stick out at the four poles.
    const int square = radius * radius + radius / 2 - rowOffset * rowOffset;
    return square < 0 ? -1 : int(std::sqrt(double(square)));
}

std::vector<Cell> cellsOfStroke(Cell from, Cell to, int radius, int rows, int cols) {
    struct Span {
        int first;
        int last;
    };
    std::vector<Span> spans(std::size_t(rows), {cols, -1});
    const int steps = std::max({std::abs(to.row - from.row), std::abs(to.col - from.col), 1});
    for (int step = 0; step <= steps; ++step) {
        const auto along = [&](int a, int b) { return a + int(std::lround(double(b - a) * step / steps)); };
        const Cell center{along(from.row, to.row), along(from.col, to.col)};
        for (int r = std::max(center.row - radius, 0); r <= std::min(center.row + radius, rows - 1); ++r) {
            const int reach = brushReach(radius, r - center.row);
            Span& span = spans[std::size_t(r)];
            span = {std::min(span.first, center.col - reach), std::max(span.last, center.col + reach)};
        }
    }
    std::vector<Cell> cells;
    for (int r = 0; r < rows; ++r) {
        const Span span = spans[std::size_t(r)];
        for (int c = std::max(span.first, 0); c <= std::min(span.last, cols - 1); ++c)
            cells.push_back({r, c});
    }
    return cells;
}

} // namespace lavina
