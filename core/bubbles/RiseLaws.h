#pragma once

#include "core/simulation/Liquids.h"

#include <array>

namespace lavina::bubbles {

enum class Law { Mendelson, TomiyamaPure, TomiyamaContaminated };

constexpr std::array<Law, 3> allLaws{Law::Mendelson, Law::TomiyamaPure, Law::TomiyamaContaminated};

/// The terminal speed in m/s of a bubble of `diameter` m. The same to the last bit on every machine.
double riseSpeed(Law law, const Liquid& liquid, double diameter);

/// The law that holds for all sizes in `liquid`. Only water is clean enough for a bubble's surface to flow.
Law lawFor(const Liquid& liquid);

double reynoldsNumber(const Liquid& liquid, double diameter, double speed);
double eotvosNumber(const Liquid& liquid, double diameter);

struct Measurement {
    double diameter; // m
    double speed;    // m/s
};

/// In pure water, read from figure 1 of Duineveld (1995).
constexpr std::array<Measurement, 5> duineveldsMeasurements{
    {{0.66e-3, 0.137}, {1.0e-3, 0.2605}, {1.2e-3, 0.308}, {1.5e-3, 0.353}, {1.81e-3, 0.3625}}};

} // namespace lavina::bubbles
