#pragma once

#include "core/base/Sliced.h"
#include "core/stats/Tally.h"

#include <optional>
#include <span>

namespace lavina {

/// Below this many values in its range, a fit says little.
constexpr std::int64_t enoughValuesToFit = 50;

/// The law P(x) ∝ x^−exponent on the whole numbers from `min` to `max`.
struct PowerLaw {
    double exponent = 0;
    std::int64_t min = 1;
    std::optional<std::int64_t> max; ///< without it, the exponent must be above 1

    /// P(x), also between the whole numbers.
    double probability(double x) const;
    /// The probability of `value` or more.
    double shareFrom(std::int64_t value) const;
};

struct PowerLawFit {
    PowerLaw law;
    double error = 0;       ///< the exponent's standard error, for independent values
    std::int64_t count = 0; ///< values in the range
    double ks = 0;          ///< the Kolmogorov–Smirnov distance, taken at the tallies' borders
};

/// The maximum-likelihood fit to the tallies that lie within the range. They must be in rising order.
/// Empty unless they hold two different values and the exponent is between −10 and 50.
std::optional<PowerLawFit> fitPowerLaw(std::span<const Tally> tallies, std::int64_t min,
                                       std::optional<std::int64_t> max);

/// The fit whose lower bound gives the least KS distance (Clauset, Shalizi and Newman 2009). Any law fits
/// a sliver, so bounds that leave under ten values, or less than a decade below `max`, are not tried.
/// For `spacing`, see bestTail().
Sliced<std::optional<PowerLawFit>> fitPowerLawTail(std::span<const Tally> tallies,
                                                   std::optional<std::int64_t> max, Progress& progress,
                                                   double spacing = 0);

} // namespace lavina
