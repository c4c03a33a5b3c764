#pragma once

#include "core/flood/Simulation.h"

#include <cmath>

namespace lavina::test {

/// The flood scheme as the manual states it: one cell at a time, over the whole grid, with the library's
/// powers. It shares no arithmetic with the real solver.
class PlainFlood {
public:
    explicit PlainFlood(const flood::InitialState& start)
        : depth(start.depth), m_ground(start.terrain->heights().toGrid()), m_size(start.terrain->cellSize()),
          m_conditions(start.conditions) {
        for (int r = 0; r <= depth.rows(); ++r) {
            for (int c = 0; c <= depth.cols(); ++c) {
                addSide({r, c - 1}, {r, c}, m_size.width);
                addSide({r - 1, c}, {r, c}, m_size.height);
            }
        }
    }

    /// Finds the depth at each side, and returns the step that the moving liquid allows.
    double survey() {
        const double across = 1 / m_size.width + 1 / m_size.height;
        const double acrossSquared = 1 / (m_size.width * m_size.width) + 1 / (m_size.height * m_size.height);
        double limit = HUGE_VAL;
        for (Side& side : m_sides) {
            const double groundA = m_ground[isInside(side.a) ? side.a : side.b];
            const double groundB = m_ground[isInside(side.b) ? side.b : side.a];
            const double depthA = isInside(side.a) ? depth[side.a] : 0;
            const double depthB = isInside(side.b) ? depth[side.b] : 0;
            const double up = std::max(groundA + depthA, groundB + depthB) - std::max(groundA, groundB);
            const double m = std::min(up, (depthA + depthB) / 2);
            side.depth = up < 1e-9 ? 0 : up + (m - up) * m / (m + 3 * std::abs(groundB - groundA));
            side.slope = (groundB + depthB - groundA - depthA) / side.length;
            if (side.depth < 1e-9)
                continue;
            const double c = std::sqrt(gravity * side.depth);
            const double gamma = 3 * m_conditions.viscosity / (side.depth * side.depth);
            const double a = 4 * c * c * acrossSquared;
            const double b = gamma - 4 * 0.3 * c * across;
            const double square = 3 * gravity * std::abs(side.slope);
            const double linear = 3 * std::abs(side.q) / side.depth - gamma * side.length;
            const double radical = std::sqrt(linear * linear + 4 * square * side.length);
            const double k =
                linear < 0 ? (radical - linear) / (2 * square) : 2 * side.length / (radical + linear);
            limit = std::min({limit, (b + std::sqrt(b * b + 4 * a)) / a, std::max(k, side.length / (3 * c))});
        }
        return 0.7 * limit;
    }

    void step(double dt) {
        Grid<double> divergence(depth.rows() + 2, depth.cols() + 2);
        Grid<double> outflow = divergence;
        for (const Side& side : m_sides) {
            divergence[shifted(side.a)] += side.q / side.length;
            divergence[shifted(side.b)] -= side.q / side.length;
        }
        for (Side& side : m_sides) {
            const double h = side.depth;
            if (h < 1e-9) {
                side.q = 0;
                continue;
            }
            const double c = std::sqrt(gravity * h);
            const double n = m_conditions.roughness;
            const double friction = 3 * m_conditions.viscosity / (h * h) +
                                    gravity * n * n * std::abs(side.q) / std::pow(h, 7.0 / 3);
            const double smoothing = 0.3 * c * (divergence[shifted(side.b)] - divergence[shifted(side.a)]);
            side.q = (side.q - gravity * h * dt * side.slope + dt * smoothing) / (1 + dt * friction);
            side.q = std::clamp(side.q, -h * c, h * c);
            outflow[shifted(side.q > 0 ? side.a : side.b)] += std::abs(side.q) * dt / side.length;
        }
        const Grid<double> before = depth;
        for (Side& side : m_sides) {
            const Cell from = side.q > 0 ? side.a : side.b;
            const double held = isInside(from) ? before[from] : 0;
            if (outflow[shifted(from)] > held)
                side.q *= held / outflow[shifted(from)];
            if (isInside(side.a))
                depth[side.a] -= side.q * dt / side.length;
            if (isInside(side.b))
                depth[side.b] += side.q * dt / side.length;
        }
        for (int r = 0; r < depth.rows(); ++r)
            for (int c = 0; c < depth.cols(); ++c)
                if (isInside({r, c}))
                    depth(r, c) = std::max(0.0, depth(r, c) + m_conditions.rain * dt);
        for (const flood::Source& source : m_conditions.sources)
            depth[source.cell] += source.rate * dt / m_size.area();
        for (const Cell drain : m_conditions.drains)
            depth[drain] = 0;
    }

    Grid<double> depth;

private:
    struct Side {
        Cell a;
        Cell b;
        double length;
        double q = 0;
        double depth = 0;
        double slope = 0;
    };

    static Cell shifted(Cell cell) { return {cell.row + 1, cell.col + 1}; }
    bool isInside(Cell cell) const { return m_ground.contains(cell) && !std::isnan(m_ground[cell]); }
    void addSide(Cell a, Cell b, double length) {
        if (m_conditions.openBorder ? isInside(a) || isInside(b) : isInside(a) && isInside(b))
            m_sides.push_back({a, b, length});
    }

    Grid<double> m_ground;
    flood::CellSize m_size;
    flood::Conditions m_conditions;
    std::vector<Side> m_sides;
};

} // namespace lavina::test
