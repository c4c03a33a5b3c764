#pragma once

#include "core/flood/Flow.h"

namespace lavina::flood {

/// No liquid passes a side where it is shallower than this.
constexpr double dryDepth = 1e-9; // m
/// K, the weight of the numerical damping that makes water stop sloshing.
constexpr double damping = 0.3;

/// What the four passes of a time step share. Every pointer is to cell (0, 0) of a Field.
struct Pass {
    const double* ground;
    double* depth;
    double* eastward;
    double* southward;
    /// The depth at each cell's west and north side, and from accelerate() on the unscaled discharge.
    double* westSide;
    double* northSide;
    /// The divergence of the discharge, and from ration() on the share of its outflow that a cell can pay.
    double* centre;
    int stride;

    double perWidth;  // 1/m
    double perHeight; // 1/m
    double viscosity;
    double roughness;
    double rain;
    bool openBorder;
    double dt;
};

/// The passes over one row, in their order, for the best vectors that this processor has. A span is made
/// of whole blocks. Each pass must end on all rows before the next begins. Lanes never mix, so results do
/// not depend on the width of a vector.
struct RowKernels {
    /// Returns the larger of `rate` and the row's fastest rate of change, in 1/s, which limits the step.
    double (*survey)(const Pass&, int row, Span, double rate);
    void (*accelerate)(const Pass&, int row, Span);
    void (*ration)(const Pass&, int row, Span);
    void (*transport)(const Pass&, int row, Span);
};

RowKernels rowKernels();

} // namespace lavina::flood
