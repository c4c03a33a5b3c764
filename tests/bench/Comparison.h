#pragma once

#include <benchmark/benchmark.h>

#include <functional>
#include <string>

namespace lavina::bench {

/// One job done twice, by a plain baseline and by Lavina. Each side is a Google Benchmark function. Their
/// speeds are compared by SetItemsProcessed() if they call it, and by time for an iteration otherwise.
struct Comparison {
    std::string name; ///< such as "drops/100x100"; `./run bench FILTER` matches it
    std::function<void(benchmark::State&)> baseline;
    std::function<void(benchmark::State&)> lavina;
    double target = 0;   ///< the least speed wanted, as a multiple of the baseline's; 0 for none
    int repetitions = 1; ///< the fastest one counts
};

/// Adds a row to the final table: `const bool added = compare({...});` in any file of this folder.
bool compare(Comparison comparison);

} // namespace lavina::bench
