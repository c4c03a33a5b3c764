#pragma once

#include "core/sandpile/rules/btw/Odometer.h"

#include <functional>

namespace lavina::sandpile {

/// Turns any guess into the true odometer, provided that it is nowhere negative and right on the border. A
/// poor one only costs time. `report` is given the share done, every few milliseconds, and may throw.
void correctOdometer(const Pour& pour, Odometer& odometer, const std::function<void(double)>& report);

} // namespace lavina::sandpile
