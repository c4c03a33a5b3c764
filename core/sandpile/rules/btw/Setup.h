#pragma once

#include "core/base/Parameters.h"
#include "core/base/Random.h"
#include "core/base/Sliced.h"
#include "core/sandpile/rules/Heights.h"

namespace lavina::sandpile {

/// `Custom` heights come from a file, the clipboard or a central pile.
enum class Start { Empty, Full, Critical, Identity, Custom };
enum class Drive { Random, Center };

/// The streams of a seed. Sweep tasks use those above.
constexpr std::uint64_t startStream = 0;
constexpr std::uint64_t dropStream = 1;

struct Setup {
    int rows = 100;
    int cols = 100;
    int criticalHeight = minCriticalHeight;
    Start start = Start::Critical;
    Drive drive = Drive::Random;
    Seed seed = 0;

    bool operator==(const Setup&) const = default;
};

const ParameterTable<Setup>& parameters();

/// False for an identity that is too large to compute.
bool startIsAvailable(const Setup& setup);

/// The heights of an available start other than Custom.
Sliced<Heights> startHeights(const Setup& setup, Progress& progress);

} // namespace lavina::sandpile
