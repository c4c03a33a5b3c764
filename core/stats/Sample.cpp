#include "core/stats/Sample.h"

#include "core/stats/Root.h"
#include "core/stats/TailSearch.h"

namespace lavina {
namespace {

/// The law with the density x^−exponent from 1 to exp(span), in terms of y = ln x: an exponential one.
struct LogLaw {
    double rate; ///< exponent − 1
    double span; ///< may be infinite

    bool isFlat() const { return std::abs(rate * span) < 1e-3; }
    double mean() const {
        if (std::isinf(span))
            return 1 / rate;
        return isFlat() ? span / 2 - rate * span * span / 12 : 1 / rate - span / std::expm1(rate * span);
    }
    double variance() const {
        if (std::isinf(span))
            return 1 / (rate * rate);
        const double ends = span * span / std::expm1(rate * span) / std::expm1(-rate * span);
        return isFlat() ? span * span / 12 : 1 / (rate * rate) + ends;
    }
    double shareFrom(double y) const {
        if (rate == 0)
            return 1 - y / span;
        const double steepness = -std::abs(rate); // so that nothing overflows
        return std::exp(std::min(-rate, 0.0) * y) * std::expm1(steepness * (span - y)) /
               std::expm1(steepness * span);
    }
};

/// Real values up to an upper bound, ready for fits that start at any of them.
class RealTails {
public:
    RealTails(std::span<const Sample::Value> values, std::optional<double> max)
        : m_values(values.begin(),
                   std::ranges::upper_bound(values, max.value_or(HUGE_VAL), {}, &Sample::Value::value)),
          m_max(max), m_logs(size()), m_countFrom(size() + 1), m_logsFrom(size() + 1) {
        for (std::size_t i = size(); i-- > 0;) {
            m_logs[i] = std::log(low(i));
            m_countFrom[i] = m_countFrom[i + 1] + m_values[i].count;
            m_logsFrom[i] = m_logsFrom[i + 1] + double(m_values[i].count) * m_logs[i];
        }
    }

    std::size_t size() const { return m_values.size(); }
    double low(std::size_t index) const { return m_values[index].value; }
    std::int64_t countFrom(std::size_t first) const { return m_countFrom[first]; }
    bool isInLastDecade(std::size_t index) const { return m_max && low(index) > *m_max / 10; }

    /// Empty also if the KS distance reaches `ksLimit`.
    std::optional<SampleFit> fit(double min, double ksLimit) const {
        const auto first = std::size_t(std::ranges::lower_bound(m_values, min, {}, &Sample::Value::value) -
                                       m_values.begin());
        if (first + 2 > size())
            return std::nullopt;
        const auto count = double(m_countFrom[first]);
        const double logMin = std::log(min);
        const double meanLog = m_logsFrom[first] / count - logMin;
        LogLaw law{1 / meanLog, m_max ? std::log(*m_max) - logMin : HUGE_VAL};
        const auto excess = [&](double exponent) { return LogLaw{exponent - 1, law.span}.mean() - meanLog; };
        if (!(excess(m_max ? lowestExponent : lowestUnboundedExponent) > 0 && excess(highestExponent) < 0))
            return std::nullopt;
        if (m_max)
            law.rate = findRoot(excess, lowestExponent, highestExponent, 1e-10) - 1;
        // Value i lies between the borders 2i and 2i + 1.
        const double ks = largestGap(2 * first, 2 * size() - 1, ksLimit, [&](std::size_t border) {
            return Shares{double(m_countFrom[(border + 1) / 2]) / count,
                          law.shareFrom(m_logs[border / 2] - logMin)};
        });
        if (ks >= ksLimit)
            return std::nullopt;
        return SampleFit{
            1 + law.rate, 1 / std::sqrt(count * law.variance()), min, m_max, m_countFrom[first], ks};
    }

private:
    std::span<const Sample::Value> m_values;
    std::optional<double> m_max;
    std::vector<double> m_logs;
    std::vector<std::int64_t> m_countFrom;
    std::vector<double> m_logsFrom;
};

std::optional<std::int64_t> wholeBound(std::optional<double> max) {
    return max ? std::optional(std::int64_t(*max)) : std::nullopt;
}

std::optional<SampleFit> asSampleFit(const std::optional<PowerLawFit>& fit) {
    if (!fit)
        return std::nullopt;
    const PowerLaw& law = fit->law;
    return SampleFit{law.exponent,    fit->error,
                     double(law.min), law.max ? std::optional(double(*law.max)) : std::nullopt,
                     fit->count,      fit->ks};
}

std::optional<SampleFit> fitBetween(const Sample& sample, double min, std::optional<double> max) {
    if (sample.continuous)
        return RealTails(sample.values, max).fit(min, anyDistance);
    return asSampleFit(fitPowerLaw(sample.tallies(), std::int64_t(std::ceil(min)), wholeBound(max)));
}

} // namespace

Sample Sample::of(const std::unordered_map<double, std::int64_t>& occurrences) {
    Sample sample;
    for (const auto& [value, count] : occurrences) {
        sample.values.push_back({value, count});
        sample.continuous = sample.continuous || value != std::floor(value);
    }
    std::ranges::sort(sample.values, {}, &Value::value);
    return sample;
}

std::vector<Tally> Sample::tallies() const {
    std::vector<Tally> result;
    for (const auto& [value, count] : values)
        result.push_back({std::int64_t(value), std::int64_t(value), count, std::log(value)});
    return result;
}

PowerLaw SampleFit::discreteLaw() const {
    return {exponent, std::int64_t(min), wholeBound(max)};
}

Sliced<std::optional<SampleFit>> fitSample(const Sample& sample, Bounds bounds, Progress& progress,
                                           double spacing) {
    if (bounds.min)
        co_return fitBetween(sample, *bounds.min, bounds.max);
    if (!sample.continuous) {
        const std::vector<Tally> tallies = sample.tallies();
        co_return asSampleFit(co_await fitPowerLawTail(tallies, wholeBound(bounds.max), progress, spacing));
    }
    // Among very many real values, neighbouring bounds give the same fit.
    if (sample.values.size() > 20'000)
        spacing = std::max(spacing, 0.001);
    Sliced<std::optional<SampleFit>> search =
        bestTail<SampleFit>(RealTails(sample.values, bounds.max), spacing, progress);
    co_return co_await search;
}

bool isBentByCutOff(const Sample& sample, const SampleFit& fit) {
    if (fit.max)
        return false;
    const double largest = sample.values.back().value;
    const double beyond = sample.continuous ? std::pow(largest / fit.min, 1 - fit.exponent)
                                            : fit.discreteLaw().shareFrom(std::int64_t(largest) + 1);
    // A true power law leaves 7 expected values unseen once in a thousand samples.
    if (double(fit.count) * beyond > 7)
        return true;
    // A cut-off ends a law that holds for decades. What merely rises to a tail, or lies flat before it, has
    // no steady exponent over the two decades below.
    const auto exponentOver = [&](double from, double to) {
        const auto part = fitBetween(sample, fit.min * from, fit.min * to);
        return part && part->count >= enoughValuesToFit ? part->exponent : 0;
    };
    const double farBelow = exponentOver(0.01, 0.1);
    const bool isLong = sample.values.front().value <= fit.min / 20;
    return fit.exponent > 2.2 && largest < 20 * fit.min && isLong && farBelow > 0.8 &&
           farBelow < fit.exponent - 1;
}

} // namespace lavina
