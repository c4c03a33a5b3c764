#pragma once

#include "core/io/Summary.h"
#include "core/sandpile/medium/Rule.h"
#include "core/sandpile/records/Records.h"
#include "core/stats/PowerLaw.h"

#include <array>

// Power-law fits to a pile's histograms, the same in the window, the command and sweeps.
namespace lavina::sandpile {

enum class Quantity { Size, Area, Duration };
constexpr std::array quantities = {Quantity::Size, Quantity::Area, Quantity::Duration};

/// As in CSV files and lessons.
const char* nameOf(Quantity quantity);
const Histogram& histogramOf(const Histograms& histograms, Quantity quantity);

/// Both bounds are included, and lie on borders of the histogram's slots.
struct FitRange {
    std::int64_t min = 1;
    std::int64_t max = 1;
    bool operator==(const FitRange&) const = default;
};

struct FitRanges {
    /// Above the smallest avalanches, which feel the lattice, and below the finite-size cut-off.
    static FitRanges standard(const FitLimits& limits);

    FitRange& operator[](Quantity quantity) { return ranges[std::size_t(quantity)]; }
    FitRange operator[](Quantity quantity) const { return ranges[std::size_t(quantity)]; }

    bool operator==(const FitRanges&) const = default;

    std::array<FitRange, quantities.size()> ranges;
};

struct RangeFit {
    std::int64_t count = 0;         ///< avalanches in the range
    std::optional<PowerLawFit> fit; ///< empty if they are too few, or all alike
};

RangeFit fitOf(const Histogram& histogram, FitRange range);

/// Adds the exponent, its error, the range and the count for each quantity.
void addFits(Summary& summary, const Histograms& histograms, const FitRanges& ranges);

} // namespace lavina::sandpile
