#pragma once

#include "core/stats/PowerLaw.h"

#include <unordered_map>
#include <vector>

// Power-law fits to single values, whole or not.
namespace lavina {

struct Sample {
    struct Value {
        double value; ///< above 0
        std::int64_t count;
    };

    /// From how often each value occurs. It is continuous if one has a fraction.
    static Sample of(const std::unordered_map<double, std::int64_t>& occurrences);
    /// For whole numbers.
    std::vector<Tally> tallies() const;

    std::vector<Value> values; ///< different, in rising order
    bool continuous = false;
};

/// Without `min` the lower bound is chosen, as by fitPowerLawTail(). Without `max` the law has no end.
struct Bounds {
    std::optional<double> min = {};
    std::optional<double> max = {};
};

struct SampleFit {
    double exponent = 0;
    double error = 0; ///< for independent values, and a lower bound that was fixed beforehand
    double min = 0;
    std::optional<double> max = {};
    std::int64_t count = 0;
    double ks = 0;

    /// For whole numbers.
    PowerLaw discreteLaw() const;
};

/// The maximum-likelihood fit, on the terms of fitPowerLaw(). For `spacing`, see bestTail().
Sliced<std::optional<SampleFit>> fitSample(const Sample& sample, Bounds bounds, Progress& progress,
                                           double spacing = 0);

/// Whether an unbounded fit is bent by a cut-off: the data stop long before the law would, or it lies in the
/// short, steep end of a much longer and flatter law.
bool isBentByCutOff(const Sample& sample, const SampleFit& fit);

} // namespace lavina
