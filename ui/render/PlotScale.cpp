#include "ui/render/PlotScale.h"

#include "ui/render/Format.h"

#include <cmath>

namespace lavina {
namespace {

constexpr double tickSlack = 1e-9; // of a step, so that rounding never adds or drops a tick

/// The smallest of 1, 2, 5, 10, 20... that is at least `least`.
double roundStep(double least) {
    const double decade = std::pow(10.0, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * decade >= least * (1 - tickSlack))
            return factor * decade;
    }
    return 10 * decade;
}

} // namespace

PlotScale::PlotScale(const Axis& axis, std::optional<Interval> data, int labels)
    : m_logarithmic(axis.logarithmic) {
    if (!axis.categories.isEmpty()) {
        m_range = {0, double(axis.categories.size())};
        return;
    }
    const bool fixed = axis.range && std::isfinite(warped(axis.range->max) - warped(axis.range->min)) &&
                       axis.range->max - axis.range->min > 1e-9 * std::abs(axis.range->max);
    m_range = fixed ? *axis.range : data.value_or(m_logarithmic ? Interval{1, 1000} : Interval{0, 1});
    if (m_logarithmic) {
        divideByDecades(!fixed, std::max(labels, 2));
        return;
    }
    if (!fixed && axis.fromZero)
        m_range = {std::min(m_range.min, 0.0), std::max(m_range.max, 0.0)};
    // A constant, perhaps with rounding noise, is drawn as a level line.
    if (!fixed && m_range.max - m_range.min <= std::max(1e-6 * std::abs(m_range.max), 1e-100)) {
        const double room = std::abs(m_range.max) / 10;
        m_range = room < 1e-90 ? Interval{0, 1} : Interval{m_range.min - room, m_range.max + room};
    }
    divideLinearly(!fixed, std::max(labels, 3), axis.whole ? 1 : 0);
}

void PlotScale::divideLinearly(bool widen, int labels, double leastStep) {
    const double step = roundStep(std::max((m_range.max - m_range.min) / (labels - 1), leastStep));
    if (widen)
        m_range = {std::floor(m_range.min / step + tickSlack) * step,
                   std::ceil(m_range.max / step - tickSlack) * step};
    const double largest = std::max(std::abs(m_range.min), std::abs(m_range.max));
    const int decimals = std::max(0, -int(std::floor(std::log10(step) + tickSlack)));
    const bool plain = largest < 1e6 && largest >= 1e-3;
    const auto last = std::int64_t(std::floor(m_range.max / step + tickSlack));
    for (auto i = std::int64_t(std::ceil(m_range.min / step - tickSlack)); i <= last; ++i) {
        const double value = double(i) * step;
        m_ticks.push_back({value, plain ? fixedText(value, decimals) : realText(value, 9)});
    }
}

void PlotScale::divideByDecades(bool widen, int labels) {
    const int first = int(std::floor(std::log10(m_range.min) + tickSlack));
    const int last = std::max(first + 1, int(std::ceil(std::log10(m_range.max) - tickSlack)));
    if (widen)
        m_range = {std::pow(10.0, first), std::pow(10.0, last)};
    const double decades = std::log10(m_range.max) - std::log10(m_range.min);
    const int stride = std::max(1, int(std::ceil(decades / (labels - 1) - tickSlack)));
    const bool plain = first >= -2 && last <= 3;
    const bool roomy = plain && decades * 3 <= labels;
    for (int exponent = first; exponent <= last; ++exponent) {
        for (int factor = 1; factor <= (decades <= 3 ? 9 : 1); ++factor) {
            const double value = factor * std::pow(10.0, exponent);
            if (value < m_range.min * (1 - tickSlack) || value > m_range.max * (1 + tickSlack))
                continue;
            QString label;
            if (factor == 1 && exponent % stride == 0)
                label = plain || exponent == 0 || exponent == 1 ? realText(value) : powerOfTenText(exponent);
            else if (decades < 1 || (roomy && (factor == 2 || factor == 5)))
                label = realText(value);
            m_ticks.push_back({value, label});
        }
    }
}

void PlotScale::place(double from, double to) {
    m_from = from;
    m_to = to;
}

double PlotScale::warped(double value) const {
    return m_logarithmic ? std::log(value) : value;
}

double PlotScale::position(double value) const {
    const double low = warped(m_range.min);
    return m_from + (m_to - m_from) * (warped(value) - low) / (warped(m_range.max) - low);
}

double PlotScale::valueAt(double position) const {
    const double x =
        std::lerp(warped(m_range.min), warped(m_range.max), (position - m_from) / (m_to - m_from));
    return m_logarithmic ? std::exp(x) : x;
}

} // namespace lavina
