#include "core/sandpile/records/Fits.h"

namespace lavina::sandpile {

namespace {

FitRange rangeUpTo(std::int64_t max) {
    return {std::clamp<std::int64_t>(max / 10, 1, 10), max};
}

RangeFit fitOfTallies(const std::vector<Tally>& tallies, FitRange range) {
    RangeFit result;
    for (const Tally& tally : tallies) {
        if (tally.low >= range.min && tally.high <= range.max)
            result.count += tally.count;
    }
    if (result.count >= enoughValuesToFit)
        result.fit = fitPowerLaw(tallies, range.min, range.max);
    return result;
}

} // namespace

const char* nameOf(Quantity quantity) {
    return std::array{"size", "area", "duration", "wave"}[std::size_t(quantity)];
}

const Histogram& histogramOf(const Histograms& histograms, Quantity quantity) {
    return *std::array{&histograms.size, &histograms.area, &histograms.duration,
                       &histograms.waves}[std::size_t(quantity)];
}

// No cell topples twice in a wave, so its size is an area.
FitRanges FitRanges::standard(const FitLimits& limits) {
    return {
        {rangeUpTo(limits.size), rangeUpTo(limits.area), rangeUpTo(limits.duration), rangeUpTo(limits.area)}};
}

FitRange FitChoice::over(FitRange standard) const {
    const FitRange range = max ? rangeUpTo(*max) : standard;
    return {min.value_or(range.min), range.max};
}

RangeFit fitOf(const Histogram& histogram, FitRange range) {
    return fitOfTallies(histogram.tallies(), range);
}

RangeFit fitOf(const RangeCount& count) {
    std::vector<Tally> tallies = count.sizes.tallies();
    for (Tally& tally : tallies) {
        tally.low = std::max(tally.low, count.range.min);
        tally.high = std::min(tally.high, count.range.max);
    }
    return fitOfTallies(tallies, count.range);
}

} // namespace lavina::sandpile
