#pragma once

#include "core/base/Sliced.h"

#include <cmath>
#include <vector>

// What the fits to whole and to real numbers share.
namespace lavina {

constexpr double lowestExponent = -10;
constexpr double lowestUnboundedExponent = 1.01;
constexpr double highestExponent = 50;
/// No Kolmogorov–Smirnov distance reaches it.
constexpr double anyDistance = 2;

/// The shares of the data and of the law from some border on.
struct Shares {
    double data;
    double law;
};

/// The largest gap between the `sharesAt(border)` from `first` to `last`, or any that reaches `limit`.
/// Both shares only fall, so a stretch of borders whose ends are close enough needs no closer look. That
/// keeps the search over all lower bounds from being quadratic.
template <class SharesAt>
double largestGap(std::size_t first, std::size_t last, double limit, SharesAt sharesAt) {
    using Border = std::pair<std::size_t, Shares>;
    double largest = 0;
    const auto visit = [&](std::size_t index) {
        const Shares shares = sharesAt(index);
        largest = std::max(largest, std::abs(shares.data - shares.law));
        return Border(index, shares);
    };
    std::vector<std::pair<Border, Border>> stretches = {{visit(first), visit(last)}};
    for (std::size_t next = 0; next < stretches.size() && largest < limit; ++next) {
        const auto [left, right] = stretches[next];
        if (right.first - left.first < 2 ||
            std::max(left.second.data - right.second.law, left.second.law - right.second.data) <= largest)
            continue;
        const Border middle = visit((left.first + right.first) / 2);
        stretches.insert(stretches.end(), {{left, middle}, {middle, right}});
    }
    return largest;
}

/// The fit with the least KS distance, of those that start at a value of `tails`. Each bound that is tried
/// leaves fewer values than the last by at least the share `spacing`.
template <class Fit, class Tails>
Sliced<std::optional<Fit>> bestTail(Tails tails, double spacing, Progress& progress) {
    std::optional<Fit> best;
    double most = HUGE_VAL;
    for (std::size_t i = 0; i < tails.size(); ++i) {
        const auto count = double(tails.countFrom(i));
        if (count > most)
            continue;
        most = count * (1 - spacing);
        co_await progress.pause();
        if (best && (count < 10 || tails.isInLastDecade(i)))
            break;
        if (const std::optional<Fit> fit = tails.fit(tails.low(i), best ? best->ks : anyDistance))
            best = fit;
    }
    co_return best;
}

} // namespace lavina
