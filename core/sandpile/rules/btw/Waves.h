#pragma once

#include "core/base/Range.h"
#include "core/sandpile/rules/btw/Odometer.h"

namespace lavina::sandpile {

/// Turns any guess into the true odometer, provided that it is nowhere negative and right on the border. A
/// poor one only costs time. Its progress runs through `shares`.
Sliced<> correctOdometer(const Pour& pour, Odometer& odometer, Progress& progress, Range shares = {0, 1});
/// The same for any `load` on an open grid.
Sliced<> correctOdometer(const Heights& load, int criticalHeight, FramedOdometer& odometer,
                         Progress& progress, Range shares = {0, 1});

} // namespace lavina::sandpile
