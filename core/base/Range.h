#pragma once

namespace lavina {

/// Both ends belong to it.
struct Range {
    double min;
    double max;

    /// False for NaN.
    constexpr bool contains(double value) const { return value >= min && value <= max; }
};

} // namespace lavina
