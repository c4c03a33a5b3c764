#pragma once

#include "core/base/Sliced.h"
#include "core/sandpile/rules/Heights.h"

namespace lavina::sandpile {

constexpr int maxIdentitySide = 1024;

/// The identity of the sandpile group: stab(2·full − stab(2·full)), where `full` is one flake short of
/// `criticalHeight` everywhere. Sides run from minSide to maxIdentitySide.
Sliced<Heights> identityHeights(int rows, int cols, int criticalHeight, Progress& progress);

} // namespace lavina::sandpile
