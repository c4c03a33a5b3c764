#include "core/bubbles/RiseLaws.h"

#include <algorithm>
#include <cmath>

namespace lavina::bubbles {
namespace {

constexpr double inertiaFactor = 0.15; // S = 1 + 0.15 Re^0.687
constexpr double inertiaExponent = 0.687;

/// Built from square roots, one for each binary digit of the exponent, because std::pow differs between
/// libraries in its last bit.
double inertiaPower(double reynolds) {
    constexpr int digits = 40;
    constexpr auto exponent = static_cast<unsigned long long>(inertiaExponent * (1ULL << digits));
    double result = 1;
    double root = reynolds;
    for (int digit = digits - 1; digit >= 0; --digit) {
        root = std::sqrt(root);
        if ((exponent >> digit & 1) != 0)
            result *= root;
    }
    return result;
}

/// The solution of Re S(Re) = `creeping`, or `limit` if that is less. The left side is convex, so Newton's
/// method falls steadily towards it from above.
double reynoldsWithInertia(double creeping, double limit) {
    double reynolds = std::min(creeping, limit);
    while (true) {
        const double inertia = inertiaFactor * inertiaPower(reynolds);
        const double step = (reynolds * (1 + inertia) - creeping) / (1 + (1 + inertiaExponent) * inertia);
        if (!(step > 1e-13 * reynolds))
            return reynolds;
        reynolds -= step;
    }
}

} // namespace

double riseSpeed(Law law, const Liquid& liquid, double diameter) {
    const double mendelson =
        std::sqrt(gravity * diameter / 2 + 2 * liquid.surfaceTension / (liquid.density * diameter));
    if (law == Law::Mendelson)
        return mendelson;

    // Tomiyama's drag is the larger of a viscous one and one of shape, and the latter alone gives Mendelson's
    // speed. So his speed is the lesser of Mendelson's and the viscous one.
    const bool pure = law == Law::TomiyamaPure;
    const double creeping = gravity * diameter * diameter / ((pure ? 12 : 18) * liquid.kinematicViscosity());
    const double perSpeed = reynoldsNumber(liquid, diameter, 1);
    const double floor = pure ? creeping / 3 : 0; // S stops at 3 in a pure liquid
    if (floor >= mendelson)
        return mendelson;
    const double limit = mendelson * perSpeed;
    const double reynolds = reynoldsWithInertia(creeping * perSpeed, limit);
    return reynolds == limit ? mendelson : std::max(reynolds / perSpeed, floor);
}

Law lawFor(const Liquid& liquid) {
    return liquid.name == "water" ? Law::TomiyamaPure : Law::TomiyamaContaminated;
}

double reynoldsNumber(const Liquid& liquid, double diameter, double speed) {
    return speed * diameter / liquid.kinematicViscosity();
}

double eotvosNumber(const Liquid& liquid, double diameter) {
    return liquid.density * gravity * diameter * diameter / liquid.surfaceTension;
}

} // namespace lavina::bubbles
