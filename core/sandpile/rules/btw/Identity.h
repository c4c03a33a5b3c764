#pragma once

#include "core/base/Sliced.h"
#include "core/sandpile/medium/Heights.h"

namespace lavina::sandpile {

/// The identity of the sandpile group: stab(2·full − stab(2·full)), where `full` is one flake short of
/// `criticalHeight` everywhere.
Sliced<Heights> identityHeights(int rows, int cols, int criticalHeight, Progress& progress);

} // namespace lavina::sandpile
