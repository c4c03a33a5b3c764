#include "core/sandpile/sweep/Scaling.h"

#include "core/stats/StraightLine.h"

#include <cmath>

namespace lavina::sandpile {

bool hasMoments(const SideResult& result) {
    return result.moments.front() && result.moments.front()->value > 0;
}

std::optional<Scaling> scalingOf(const std::vector<SideResult>& results) {
    using ByOrder = std::array<double, momentOrders.size()>;
    std::vector<const SideResult*> sides;
    std::vector<double> logSides;
    for (const SideResult& result : results) {
        if (hasMoments(result)) {
            sides.push_back(&result);
            logSides.push_back(std::log(double(result.side)));
        }
    }
    if (sides.size() < 2)
        return std::nullopt;

    // Of a sum of slopes. The sides are independent, but the moments of one side are not.
    const std::vector<double> sideWeights = slopeWeights(logSides);
    const auto errorOf = [&](ByOrder weights) -> std::optional<double> {
        double variance = 0;
        for (std::size_t i = 0; i < sides.size(); ++i) {
            const auto error = sides[i]->estimates.errorOfLogMoments(weights);
            if (!error)
                return std::nullopt;
            variance += sideWeights[i] * sideWeights[i] * *error * *error;
        }
        return std::sqrt(variance);
    };

    Scaling scaling;
    ByOrder orders = {};
    ByOrder slopes = {};
    for (std::size_t k = 0; k < orders.size(); ++k) {
        for (std::size_t i = 0; i < sides.size(); ++i)
            slopes[k] += sideWeights[i] * std::log(sides[i]->moments[k]->value);
        orders[k] = momentOrders[k];
        ByOrder alone = {};
        alone[k] = 1;
        scaling.slopes[k] = {slopes[k], errorOf(alone)};
    }
    const double dimension = slopeOf(orders, slopes);
    const double meanSlope = meanOf(slopes);
    ByOrder weights = {};
    std::ranges::copy(slopeWeights(orders), weights.begin());
    scaling.dimension = {dimension, errorOf(weights)};
    for (double& weight : weights)
        weight = (meanSlope / dimension * weight - 1.0 / double(orders.size())) / dimension;
    scaling.exponent = {1 + meanOf(orders) - meanSlope / dimension, errorOf(weights)};
    return scaling;
}

} // namespace lavina::sandpile
