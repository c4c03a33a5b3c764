#pragma once

#include "core/sandpile/medium/Rule.h"
#include "core/sandpile/medium/Trace.h"

namespace lavina::test {

/// A flake on `cell` of a classic pile.
inline sandpile::Trace classicTrace(const sandpile::Heights& heights, int criticalHeight, Cell cell) {
    const sandpile::Setup setup{heights.rows(), heights.cols(), criticalHeight};
    return {*setup.rule().make(setup, heights, {}), cell, {}};
}

} // namespace lavina::test
