#include "core/stats/PowerLaw.h"

#include "core/stats/Root.h"
#include "core/stats/TailSearch.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace lavina {
namespace {

/// The sum of (x / law.min)^−exponent from `first` to law.max: the Euler–Maclaurin formula after a few
/// plain terms. Unlike Hurwitz's zeta, it holds for exponents below 1 and does not underflow.
double powerSum(const PowerLaw& law, std::int64_t first) {
    const double a = law.exponent;
    const auto term = [&](std::int64_t x) { return std::pow(double(x) / double(law.min), -a); };
    const std::int64_t last = law.max.value_or(2 * maxCountedValue);
    double sum = 0;
    for (const auto smooth = std::int64_t(24 + 4 * std::abs(a)); first < smooth && first <= last; ++first)
        sum += term(first);
    if (first > last)
        return sum;

    const auto slopes = [a](double x) {
        const double square = x * x;
        return a / (12 * x) *
               (1 - (a + 1) * (a + 2) / (60 * square) *
                        (1 - (a + 3) * (a + 4) / (42 * square) * (1 - (a + 5) * (a + 6) / (40 * square))));
    };
    double integral = 1 / (a - 1);
    if (law.max) {
        const double span = std::log1p(double(last - first) / double(first));
        integral = a == 1 ? span : std::expm1((1 - a) * span) / (1 - a);
        sum += term(last) * (0.5 - slopes(double(last)));
    }
    return sum + term(first) * (double(first) * integral + 0.5 + slopes(double(first)));
}

/// Its first two derivatives by the exponent are minus the mean, and the variance, of ln(x / min).
double logNorm(PowerLaw law, double shift) {
    law.exponent += shift;
    return std::log(powerSum(law, law.min));
}

/// Solves the likelihood equation: the law's mean of ln(x / min) equals that of the data.
std::optional<double> likeliestExponent(PowerLaw law, double meanLog) {
    auto excess = [&](double exponent) {
        constexpr double step = 2e-5;
        law.exponent = exponent;
        return (logNorm(law, -step) - logNorm(law, step)) / (2 * step) - meanLog;
    };
    const double lowest = law.max ? lowestExponent : lowestUnboundedExponent;
    if (!(excess(lowest) > 0 && excess(highestExponent) < 0))
        return std::nullopt;
    return findRoot(excess, lowest, highestExponent, 1e-10);
}

/// Tallies up to an upper bound, ready for fits that start at any of them.
class Tails {
public:
    Tails(std::span<const Tally> tallies, std::optional<std::int64_t> max)
        : m_tallies(tallies.begin(),
                    std::ranges::partition_point(
                        tallies, [&](const Tally& tally) { return !max || tally.high <= *max; })),
          m_max(max), m_countFrom(size() + 1), m_logsFrom(size() + 1) {
        for (std::size_t i = size(); i-- > 0;) {
            m_countFrom[i] = m_countFrom[i + 1] + m_tallies[i].count;
            m_logsFrom[i] = m_logsFrom[i + 1] + double(m_tallies[i].count) * m_tallies[i].meanLog;
        }
    }

    std::size_t size() const { return m_tallies.size(); }
    std::int64_t low(std::size_t index) const { return m_tallies[index].low; }
    bool isInLastDecade(std::size_t index) const { return m_max && low(index) > *m_max / 10; }
    std::int64_t countFrom(std::size_t first) const { return m_countFrom[first]; }

    /// Empty also if the KS distance reaches `ksLimit`.
    std::optional<PowerLawFit> fit(std::int64_t min, double ksLimit) const {
        const auto first =
            std::size_t(std::ranges::lower_bound(m_tallies, min, {}, &Tally::low) - m_tallies.begin());
        if (first + 2 > size())
            return std::nullopt;
        PowerLawFit fit{.law = {0, min, m_max}, .count = m_countFrom[first]};
        const auto exponent =
            likeliestExponent(fit.law, m_logsFrom[first] / double(fit.count) - std::log(double(min)));
        if (!exponent)
            return std::nullopt;
        fit.law.exponent = *exponent;
        fit.ks = distance(fit, first, ksLimit);
        if (fit.ks >= ksLimit)
            return std::nullopt;
        constexpr double step = 5e-4;
        const double variance =
            (logNorm(fit.law, step) + logNorm(fit.law, -step) - 2 * logNorm(fit.law, 0)) / (step * step);
        fit.error = 1 / std::sqrt(double(fit.count) * variance);
        return fit;
    }

private:
    // Tally i lies between the borders 2i and 2i + 1.
    double distance(const PowerLawFit& fit, std::size_t first, double limit) const {
        const double norm = powerSum(fit.law, fit.law.min);
        return largestGap(2 * first, 2 * size() - 1, limit, [&](std::size_t border) {
            const Tally& tally = m_tallies[border / 2];
            return Shares{double(m_countFrom[(border + 1) / 2]) / double(fit.count),
                          powerSum(fit.law, border % 2 == 0 ? tally.low : tally.high + 1) / norm};
        });
    }

    std::span<const Tally> m_tallies;
    std::optional<std::int64_t> m_max;
    std::vector<std::int64_t> m_countFrom;
    std::vector<double> m_logsFrom;
};

} // namespace

double PowerLaw::probability(double x) const {
    return std::pow(x / double(min), -exponent) / powerSum(*this, min);
}

double PowerLaw::shareFrom(std::int64_t value) const {
    return powerSum(*this, std::max(value, min)) / powerSum(*this, min);
}

std::optional<PowerLawFit> fitPowerLaw(std::span<const Tally> tallies, std::int64_t min,
                                       std::optional<std::int64_t> max) {
    return Tails(tallies, max).fit(min, anyDistance);
}

Sliced<std::optional<PowerLawFit>> fitPowerLawTail(std::span<const Tally> tallies,
                                                   std::optional<std::int64_t> max, Progress& progress,
                                                   double spacing) {
    return bestTail<PowerLawFit>(Tails(tallies, max), spacing, progress);
}

} // namespace lavina
