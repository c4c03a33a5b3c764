#pragma once

#include <QtContainerFwd>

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
/// Their names, in the same order.
QStringList liquidIds();
/// Null if no liquid has that name.
const Liquid* findLiquid(std::string_view name);

} // namespace lavina
