#pragma once

#include "core/base/Parameters.h"

#include <span>
#include <string_view>

namespace lavina {

/// An everyday liquid at room temperature. The values are approximate.
struct Liquid {
    /// As written in options and files; never translated.
    std::string_view name;
    double density;          // kg/m³
    double dynamicViscosity; // Pa·s
    double surfaceTension;   // N/m

    /// In m²/s.
    constexpr double kinematicViscosity() const { return dynamicViscosity / density; }
    bool operator==(const Liquid&) const = default;
};

constexpr double gravity = 9.81; // m/s²

/// From thin to thick, so water is first.
std::span<const Liquid> liquids();
/// Null if no liquid has that name.
const Liquid* findLiquid(std::string_view name);

/// The preset that chooses one of them.
const Parameter& liquidParameter();
/// Its value for the first liquid that `fits`.
double liquidIndex(const std::function<bool(const Liquid&)>& fits);

} // namespace lavina
