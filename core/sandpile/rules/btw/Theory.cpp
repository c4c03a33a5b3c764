#include "core/sandpile/rules/btw/Theory.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace lavina::sandpile {

// The mean of Δ⁻¹·1 as a sine series across the short side. Along the long side each mode is a
// constant minus a hyperbolic cosine, whose sum has a closed form.
double expectedMeanSize(int rows, int cols) {
    const int across = std::min(rows, cols);
    const double along = std::max(rows, cols);
    double total = 0;
    for (int mode = 1; mode <= across; mode += 2) {
        const double sine = std::sin(std::numbers::pi * mode / (2.0 * (across + 1)));
        const double weight = 2 * (1 - sine * sine) / (sine * sine * (across + 1));
        const double decay = 2 * std::asinh(sine);
        const double ends = -std::exp(-decay / 2) * std::expm1(-decay * along) /
                            (sine * (1 + std::exp(-decay * (along + 1))));
        total += weight * (along - ends) / (4 * sine * sine);
    }
    return total / (across * along);
}

double expectedSizeAtCenter(int rows, int cols) {
    const int across = std::min(rows, cols);
    const int along = std::max(rows, cols);
    const int depth = across / 2 + 1; // of the centre, from the sink on one side
    const int toEnd = along / 2 + 1;
    double total = 0;
    for (int mode = 1; mode <= across; mode += 2) {
        const double angle = std::numbers::pi * mode / (2.0 * (across + 1));
        const double sine = std::sin(angle);
        const double weight = 2 * std::sin(2 * angle * depth) / (std::tan(angle) * (across + 1));
        const double decay = 2 * std::asinh(sine);
        const double ends = (std::exp(-decay * toEnd) + std::exp(-decay * (along + 1 - toEnd))) /
                            (1 + std::exp(-decay * (along + 1)));
        total += weight * (1 - ends) / (4 * sine * sine);
    }
    return total;
}

} // namespace lavina::sandpile
