#include "core/stats/Spectrum.h"

#include "core/stats/StraightLine.h"

#include <array>
#include <cmath>
#include <numbers>

namespace lavina {
namespace {

constexpr std::size_t fourierLength = Spectrum::segmentLength;

struct Phasor {
    double real = 0;
    double imaginary = 0;
};

/// exp(−2πi · k / fourierLength)
const std::vector<Phasor>& unitRoots() {
    static const std::vector<Phasor> roots = [] {
        std::vector<Phasor> all(fourierLength);
        for (std::size_t k = 0; k < fourierLength; ++k)
            all[k].imaginary = -std::sin(2 * std::numbers::pi * double(k) / fourierLength);
        for (std::size_t k = 0; k < fourierLength; ++k)
            all[k].real = -all[(k + fourierLength / 4) % fourierLength].imaginary;
        return all;
    }();
    return roots;
}

/// Stockham's form of the fast Fourier transform, which needs no reordering.
void fourierTransform(std::vector<Phasor>& values) {
    constexpr std::size_t half = fourierLength / 2;
    const std::vector<Phasor>& roots = unitRoots();
    std::vector<Phasor> next(fourierLength);
    for (std::size_t stride = 1; stride < fourierLength; stride *= 2, values.swap(next)) {
        for (std::size_t i = 0; i < half; ++i) {
            const std::size_t group = i & ~(stride - 1);
            const Phasor a = values[i];
            const Phasor b = values[i + half];
            const Phasor gap{a.real - b.real, a.imaginary - b.imaginary};
            const Phasor root = roots[group];
            next[i + group] = {a.real + b.real, a.imaginary + b.imaginary};
            next[i + group + stride] = {gap.real * root.real - gap.imaginary * root.imaginary,
                                        gap.real * root.imaginary + gap.imaginary * root.real};
        }
    }
}

} // namespace

void Spectrum::takeSegment() {
    const double mean = meanOf(m_recent);
    const std::vector<Phasor>& roots = unitRoots();
    std::vector<Phasor> values(segmentLength);
    for (std::size_t i = 0; i < segmentLength; ++i)
        values[i].real = (m_recent[i] - mean) * (1 - roots[i].real) / 2;
    fourierTransform(values);
    m_squares.resize(segmentLength / 2 + 1);
    for (std::size_t k = 0; k < m_squares.size(); ++k)
        m_squares[k] += values[k].real * values[k].real + values[k].imaginary * values[k].imaginary;
    ++m_segments;
    m_recent.erase(m_recent.begin(), m_recent.begin() + segmentLength / 2);
}

std::vector<Spectrum::Line> Spectrum::lines() const {
    constexpr double windowSquares = 3.0 / 8 * segmentLength;
    std::vector<Line> result;
    for (std::size_t k = 1; k < m_squares.size(); ++k) {
        const double sides = 2 * k == segmentLength ? 1 : 2;
        result.push_back(
            {double(k) / segmentLength, sides * m_squares[k] / windowSquares / double(m_segments)});
    }
    return result;
}

std::optional<Spectrum::Trend> Spectrum::trend(double from, double to) const {
    std::vector<double> xs;
    std::vector<double> ys;
    for (const auto& [frequency, power] : lines()) {
        if (frequency < from || frequency > to)
            continue;
        if (power <= 0)
            return std::nullopt;
        xs.push_back(std::log(frequency));
        ys.push_back(std::log(power));
    }
    if (xs.size() < 2)
        return std::nullopt;
    const double slope = slopeOf(xs, ys);
    return Trend{slope, meanOf(ys) - slope * meanOf(xs)};
}

} // namespace lavina
