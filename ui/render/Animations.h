#pragma once

#include "core/sandpile/SandpileExperiment.h"

namespace lavina {
class Output;
}

// Animated GIFs. They are drawn from the journal, so nothing has to be switched on beforehand.
namespace lavina::sandpile {

/// The front's way through one avalanche.
Sliced<> writeAvalancheGif(Output& output, const Bookmark& avalanche, Progress& progress);

/// The pile from its start to now, at evenly spaced flakes, each with its avalanche highlighted.
Sliced<> writeRunGif(Output& output, const SandpileExperiment& experiment, Progress& progress);

} // namespace lavina::sandpile
