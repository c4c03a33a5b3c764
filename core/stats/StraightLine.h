#pragma once

#include <numeric>
#include <span>
#include <vector>

namespace lavina {

inline double meanOf(std::span<const double> values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / double(values.size());
}

/// The slope of a least-squares line is the sum of each y times its weight. Two of `xs` must differ.
inline std::vector<double> slopeWeights(std::span<const double> xs) {
    const double mean = meanOf(xs);
    double squares = 0;
    for (const double x : xs)
        squares += (x - mean) * (x - mean);
    std::vector<double> weights;
    for (const double x : xs)
        weights.push_back((x - mean) / squares);
    return weights;
}

inline double slopeOf(std::span<const double> xs, std::span<const double> ys) {
    return std::inner_product(ys.begin(), ys.end(), slopeWeights(xs).begin(), 0.0);
}

} // namespace lavina
