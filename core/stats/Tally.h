#pragma once

#include <cstdint>

namespace lavina {

/// The largest value that can be counted or fitted.
constexpr std::int64_t maxCountedValue = 1'000'000'000'000'000'000;

/// All that a power-law fit needs to know of the values from `low` to `high`, both included.
struct Tally {
    std::int64_t low = 0;
    std::int64_t high = 0;
    std::int64_t count = 0;
    double meanLog = 0; ///< the mean of their natural logarithms
};

} // namespace lavina
