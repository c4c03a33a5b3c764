#pragma once

#include "core/flood/Simulation.h"

#include <string_view>

namespace lavina::flood {

/// A ready-made start, with the pace that suits it.
struct Scene {
    /// As written in options and lessons; never translated.
    std::string_view name;
    Start (*make)();
    double stepInterval; // s
    double speed;        // simulated seconds a second
};

/// The window opens on the first.
std::span<const Scene> scenes();
/// Null if no scene has that name.
const Scene* findScene(std::string_view name);

/// Dry, level ground.
Start flatStart(int rows, int cols, CellSize cellSize);

} // namespace lavina::flood
