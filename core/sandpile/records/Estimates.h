#pragma once

#include "core/sandpile/records/Fits.h"

namespace lavina::sandpile {

/// What one run says, or several equal and independent ones, with errors that allow for the correlation
/// between successive drops.
class Estimates {
public:
    Estimates() = default;
    Estimates(const Setup& setup, const Statistics& run);
    /// Another run of the same set-up and length.
    void add(const Statistics& run);

    int runs() const { return int(m_runs.size()); }
    /// Those counted, in all runs.
    std::int64_t drops() const { return m_drops; }
    const Histograms& histograms() const { return m_histograms; }

    /// Per drop, zeros included, like the two below. NaN without drops.
    Estimate meanSize() const;
    /// The mean of size^order, for one of momentOrders. Empty without drops, or if the first release counted
    /// some.
    std::optional<Estimate> moment(int order) const;
    std::optional<double> meanWaves() const;
    /// The standard error of the sum of the moments' logarithms, each times its weight. They must exist and
    /// be above 0.
    std::optional<double> errorOfLogMoments(std::array<double, momentOrders.size()> weights) const;

    /// `range`, widened to borders up to which the sizes were counted.
    FitRange exactSizeRange(FitRange range) const;
    RangeFit fit(Quantity quantity, FitRange range) const;

private:
    struct Run {
        BlockSeries sizes;
        BlockSums powers;
        std::array<BlockSums, quantityCount> octaves;
    };

    /// Drops in which the pile turns over, and the share of the sizes' mean square that their mean makes.
    std::pair<double, double> timeAndMeanShare() const;
    /// For what is not conserved. `ratio` holds unless the rule's memory lingers, and `factor` if it does.
    Correlation correlation(double ratio, double factor) const;
    bool hasPowers() const;
    double meanOfPowers(std::size_t channel) const;
    std::optional<double> errorOfPowers(std::span<const double> weights, double ratio) const;
    /// How many times larger the exponent's error is than that of independent avalanches.
    double errorFactor(Quantity quantity, FitRange range) const;
    /// `error`, joined with that figure's Memory::startSpread.
    double withStarts(double error, double spread) const;

    Memory m_memory;
    bool m_hasWaves = false;
    bool m_isIndependent = false;
    std::int64_t m_drops = 0;
    double m_topplings = 0;
    Histograms m_histograms;
    std::optional<RangeCount> m_inRange;
    std::vector<Run> m_runs;
};

/// Adds the exponent, its error, the range and the count.
void addFit(Summary& summary, const Estimates& estimates, Quantity quantity, FitRange range);
/// Adds the mean number of waves, and each moment with its error.
void addMoments(Summary& summary, const Estimates& estimates);

} // namespace lavina::sandpile
