#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

namespace lavina {

/// A root of `f` between `low` and `high`, where its signs must differ, by Brent's method ("Algorithms for
/// Minimization without Derivatives", 1973, chapter 4). It is the point tried last when the bracket has
/// shrunk to `width`. The last digits of every fitted exponent depend on these very steps.
template <class Function>
double findRoot(Function f, double low, double high, double width) {
    struct Point {
        double x;
        double y;
    };
    Point best{high, f(high)};
    Point previous{low, f(low)};
    Point across = previous; // the other end of the bracket
    double step = high - low;
    double earlierStep = step;
    for (int i = 0; i < 200 && std::abs(across.x - best.x) > width; ++i) {
        if (std::abs(across.y) < std::abs(best.y)) {
            previous = best;
            std::swap(best, across);
        }
        const double least = std::numeric_limits<double>::epsilon() / 2 * std::abs(best.x);
        const double half = (across.x - best.x) / 2;
        if (best.y == 0 || std::abs(half) <= least)
            break;

        // A secant through two points or an inverse parabola through three proposes the step −p / q.
        const double s = best.y / previous.y;
        double p = 2 * half * s;
        double q = 1 - s;
        if (previous.x != across.x) {
            const double t = previous.y / across.y;
            const double r = best.y / across.y;
            p = s * (2 * half * t * (t - r) - (best.x - previous.x) * (r - 1));
            q = (t - 1) * (r - 1) * (s - 1);
        }
        q = p > 0 ? -q : q;
        p = std::abs(p);
        const bool converging = std::abs(earlierStep) >= least && std::abs(previous.y) > std::abs(best.y);
        const bool trusted =
            converging && 2 * p < std::min(3 * half * q - std::abs(least * q), std::abs(earlierStep * q));
        earlierStep = trusted ? step : half;
        step = trusted ? p / q : half;

        previous = best;
        best.x += std::abs(step) > least ? step : std::copysign(least, half);
        best.y = f(best.x);
        if (best.y != 0 && (best.y > 0) == (across.y > 0)) {
            across = previous;
            step = earlierStep = best.x - previous.x;
        }
    }
    return best.x;
}

} // namespace lavina
