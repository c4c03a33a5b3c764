#pragma once

#include "core/flood/Field.h"

#include <cstdint>

namespace lavina::flood {

/// Columns from `begin` up to `end`.
struct Span {
    int begin = 0;
    int end = 0;

    bool empty() const { return begin >= end; }
    void include(Span other) {
        if (!other.empty())
            *this = empty() ? other : Span{std::min(begin, other.begin), std::max(end, other.end)};
    }
    bool operator==(const Span&) const = default;
};

/// A sum of millions of small amounts that keeps its digits (Kahan's method).
struct Total {
    double value = 0;
    double excess = 0;

    void add(double amount) {
        const double corrected = amount - excess;
        const double sum = value + corrected;
        excess = (sum - value) - corrected;
        value = sum;
    }
    bool operator==(const Total&) const = default;
};

/// The liquid at one moment.
struct Flow {
    /// At rest, at time 0.
    explicit Flow(const Grid<double>& depths);

    Span& wetSpan(int row) { return wet[std::size_t(row) + 2]; }
    Span wetSpan(int row) const { return wet[std::size_t(row) + 2]; }
    /// Shrinks a row's wet span to the cells that hold or pass liquid.
    void trim(int row);
    /// Finds all wet spans anew, after the fields were written directly.
    void findWetSpans();
    /// Changes a cell's depth, and keeps its row's span true.
    void setDepth(Cell cell, double value);

    bool operator==(const Flow&) const = default;

    Field depth;     // m
    Field eastward;  // m²/s, through each cell's west side
    Field southward; // m²/s, through each cell's north side
    /// For rows −2 to rows + 1. Outside its span, all three fields of a row are zero.
    std::vector<Span> wet;
    double time = 0; // s
    std::int64_t steps = 0;
    Total added; // m³
    Total lost;  // m³
};

} // namespace lavina::flood
