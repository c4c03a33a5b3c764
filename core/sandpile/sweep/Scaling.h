#pragma once

#include "core/sandpile/sweep/Sweep.h"

namespace lavina::sandpile {

/// Finite-size scaling says ⟨sᵏ⟩ ∝ L^(D·(1 + k − τ)). Both steps from the moments to D and τ are plain least
/// squares: each moment's logarithm against ln L, and then those slopes against k.
struct Scaling {
    std::array<Estimate, momentOrders.size()> slopes;
    Estimate dimension; ///< D
    Estimate exponent;  ///< τ
};

/// Whether the side has moments, and they are above 0.
bool hasMoments(const SideResult& result);
/// From the sides that hasMoments(). Empty unless there are two.
std::optional<Scaling> scalingOf(const std::vector<SideResult>& results);

} // namespace lavina::sandpile
