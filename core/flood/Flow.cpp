#include "core/flood/Flow.h"

namespace lavina::flood {

Flow::Flow(const Grid<double>& depths)
    : depth(depths), eastward(depths.rows(), depths.cols()), southward(depths.rows(), depths.cols()),
      wet(std::size_t(depths.rows()) + 4) {
    findWetSpans();
}

void Flow::trim(int row) {
    const auto idle = [&](int col) {
        return depth[{row, col}] == 0 && eastward[{row, col}] == 0 && southward[{row, col}] == 0;
    };
    Span& span = wetSpan(row);
    while (!span.empty() && idle(span.begin))
        ++span.begin;
    while (!span.empty() && idle(span.end - 1))
        --span.end;
    if (span.empty())
        span = {};
}

void Flow::findWetSpans() {
    for (int r = 0; r <= depth.rows(); ++r) {
        wetSpan(r) = {0, depth.cols() + 1};
        trim(r);
    }
}

void Flow::setDepth(Cell cell, double value) {
    depth[cell] = value;
    wetSpan(cell.row).include({cell.col, cell.col + 1});
}

} // namespace lavina::flood
