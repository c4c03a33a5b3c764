#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace lavina {

/// The power spectrum of a series of any length, by Welch's method: the mean over segments that overlap by
/// half, each less its mean and under a Hann window.
class Spectrum {
public:
    static constexpr std::size_t segmentLength = 4096;

    struct Line {
        double frequency; ///< in cycles a step
        double power;     ///< one-sided density: its integral is the variance
    };
    /// ln(power) = intercept + slope · ln(frequency)
    struct Trend {
        double slope;
        double intercept;
    };

    void add(double value) {
        m_recent.push_back(value);
        if (m_recent.size() == segmentLength)
            takeSegment();
    }

    std::int64_t segments() const { return m_segments; }
    /// From the lowest frequency above 0 up to ½. None before a segment is full.
    std::vector<Line> lines() const;
    /// By least squares over the lines between two frequencies. Empty if one of them has no power.
    std::optional<Trend> trend(double from, double to) const;

private:
    void takeSegment();

    std::vector<double> m_recent;
    std::vector<double> m_squares; ///< of the amplitudes, summed over the segments
    std::int64_t m_segments = 0;
};

} // namespace lavina
