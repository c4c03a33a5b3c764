#pragma once

#include "core/base/Parameters.h"

namespace lavina {
class SliderSpin;
}

namespace lavina::sandpile {

class SandpileModel;

/// Turns one of dials() on the living pile, and follows it while the rule has that dial.
SliderSpin* dialSlider(SandpileModel& model, const Parameter& dial);

} // namespace lavina::sandpile
