#include "core/flood/Ledger.h"

namespace lavina::flood {

Sample measure(const Flow& flow, CellSize cellSize) {
    Total depths;
    double deepest = 0;
    int wetCells = 0;
    for (int r = 0; r < flow.depth.rows(); ++r) {
        const Span span = flow.wetSpan(r);
        const double* depth = flow.depth.row(r);
        double sum = 0;
        for (int c = span.begin; c < span.end; ++c) {
            sum += depth[c];
            deepest = std::max(deepest, depth[c]);
            wetCells += depth[c] >= wetDepth ? 1 : 0;
        }
        if (sum > 0)
            depths.add(sum);
    }
    const double area = cellSize.area();
    return {flow.time, depths.value * area, flow.added.value, flow.lost.value, wetCells * area, deepest};
}

void Ledger::add(const Sample& sample) {
    if (!samples.empty() && samples.back() == sample)
        return;
    if (samples.size() >= capacity) {
        for (std::size_t i = 1; 2 * i < samples.size(); ++i)
            samples[i] = samples[2 * i];
        samples.resize((samples.size() + 1) / 2);
        stride = std::min(2 * stride, std::int64_t(1) << 40);
    }
    samples.push_back(sample);
}

} // namespace lavina::flood
