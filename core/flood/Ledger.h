#pragma once

#include "core/flood/Flow.h"
#include "core/flood/Terrain.h"

namespace lavina::flood {

/// A shallower cell is not counted, or drawn, as wet.
constexpr double wetDepth = 1e-6; // m

/// The books at one moment.
struct Sample {
    double time = 0;     // s
    double volume = 0;   // m³
    double added = 0;    // m³
    double lost = 0;     // m³
    double wetArea = 0;  // m²
    double maxDepth = 0; // m

    bool operator==(const Sample&) const = default;
};

Sample measure(const Flow& flow, CellSize cellSize);

/// Samples taken every `stride` steps. When it is full, every second one goes and the stride doubles.
struct Ledger {
    static constexpr std::size_t capacity = 1000;

    void add(const Sample& sample);
    bool operator==(const Ledger&) const = default;

    std::vector<Sample> samples;
    std::int64_t stride = 1;
};

} // namespace lavina::flood
