#pragma once

#include "core/base/Grid.h"
#include "core/base/Range.h"
#include "core/simulation/Liquids.h"

namespace lavina::flood {

/// What options, controls and files may ask for, beside parameters().
namespace allowed {
constexpr Range cellSize{1e-4, 1e6}; // m
constexpr Range height{-1e5, 1e5};   // m
constexpr Range depth{0, 1e5};       // m
constexpr Range sourceRate{0, 1e9};  // m³/s
constexpr Range time{0, 1e12};       // s
constexpr std::size_t gauges = 100;
constexpr std::size_t floats = 2000;
} // namespace allowed

struct Source {
    Cell cell;
    double rate = 0; // m³/s

    bool operator==(const Source&) const = default;
};

/// Everything besides the ground that governs the flow.
struct Conditions {
    double viscosity = liquids().front().kinematicViscosity(); // m²/s
    double roughness = 0;                                      // Manning's n
    double rain = 0;                                           // m/s
    double infiltration = 0;                                   // m/s
    /// Whether liquid leaves into outside cells, or meets a wall there.
    bool openBorder = false;
    std::vector<Source> sources = {};
    std::vector<Cell> drains = {};

    bool hasInflow() const {
        for (const Source& source : sources)
            if (source.rate > 0)
                return true;
        return rain > 0;
    }
    bool operator==(const Conditions&) const = default;
};

const ParameterTable<Conditions>& parameters();

} // namespace lavina::flood
