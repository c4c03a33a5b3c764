#include "core/sandpile/records/Fits.h"

namespace lavina::sandpile {

const char* nameOf(Quantity quantity) {
    return std::array{"size", "area", "duration"}[std::size_t(quantity)];
}

const Histogram& histogramOf(const Histograms& histograms, Quantity quantity) {
    return *std::array{&histograms.size, &histograms.area, &histograms.duration}[std::size_t(quantity)];
}

FitRanges FitRanges::standard(const FitLimits& limits) {
    const auto upTo = [](std::int64_t max) {
        return FitRange{std::clamp<std::int64_t>(max / 10, 1, 10), max};
    };
    return {{upTo(limits.size), upTo(limits.area), upTo(limits.duration)}};
}

RangeFit fitOf(const Histogram& histogram, FitRange range) {
    const std::vector<Tally> tallies = histogram.tallies();
    RangeFit result;
    for (const Tally& tally : tallies) {
        if (tally.low >= range.min && tally.high <= range.max)
            result.count += tally.count;
    }
    if (result.count >= enoughValuesToFit)
        result.fit = fitPowerLaw(tallies, range.min, range.max);
    return result;
}

void addFits(Summary& summary, const Histograms& histograms, const FitRanges& ranges) {
    for (const Quantity quantity : quantities) {
        const std::string name = nameOf(quantity);
        const auto [count, fit] = fitOf(histogramOf(histograms, quantity), ranges[quantity]);
        summary.add(name + "_exponent", fit ? std::optional(fit->law.exponent) : std::nullopt)
            .add(name + "_exponent_error", fit ? std::optional(fit->error) : std::nullopt)
            .add(name + "_fit_min", ranges[quantity].min)
            .add(name + "_fit_max", ranges[quantity].max)
            .add(name + "_fit_count", count);
    }
}

} // namespace lavina::sandpile
