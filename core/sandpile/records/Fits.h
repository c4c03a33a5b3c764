#pragma once

#include "core/io/Summary.h"
#include "core/sandpile/medium/Rule.h"
#include "core/sandpile/records/Records.h"
#include "core/stats/PowerLaw.h"

#include <array>

// Power-law fits to a pile's histograms, the same in the window, the command and sweeps.
namespace lavina::sandpile {

/// As in CSV files and lessons.
const char* nameOf(Quantity quantity);
const Histogram& histogramOf(const Histograms& histograms, Quantity quantity);

struct FitRanges {
    /// Above the smallest avalanches, which feel the lattice, and below the finite-size cut-off.
    static FitRanges standard(const FitLimits& limits);

    FitRange& operator[](Quantity quantity) { return ranges[std::size_t(quantity)]; }
    FitRange operator[](Quantity quantity) const { return ranges[std::size_t(quantity)]; }

    bool operator==(const FitRanges&) const = default;

    std::array<FitRange, quantityCount> ranges;
};

/// Bounds for the fit of sizes. What is not chosen is standard.
struct FitChoice {
    std::optional<std::int64_t> min = {};
    std::optional<std::int64_t> max = {};

    /// Its minimum may lie above its maximum.
    FitRange over(FitRange standard) const;
    bool operator==(const FitChoice&) const = default;
};

struct RangeFit {
    std::int64_t count = 0;         ///< avalanches in the range
    std::optional<PowerLawFit> fit; ///< empty if they are too few, or all alike
};

/// The range must lie on borders of the histogram's slots. The error is that of independent values;
/// Estimates::fit() has the true one.
RangeFit fitOf(const Histogram& histogram, FitRange range);
RangeFit fitOf(const RangeCount& count);

} // namespace lavina::sandpile
