#pragma once

#include "core/bubbles/Settings.h"

#include <span>

namespace lavina::bubbles {

/// A ready set-up, and how it is best watched.
struct Scene {
    Settings settings;
    double speed;           // simulated seconds a second
    double step;            // s
    double flash;           // s between the strobe's flashes
    double releaseDiameter; // m
};

/// In the order of the parameter "scene". The first is the classic exercise.
std::span<const Scene> scenes();

} // namespace lavina::bubbles
