#pragma once

#include "core/sandpile/records/Journal.h"
#include "core/sandpile/records/Records.h"
#include "core/sandpile/rules/btw/BitPile.h"
#include "core/sandpile/rules/btw/Trace.h"

namespace lavina::sandpile {

/// A stable pile, and the flakes that fell on it next.
struct Checkpoint {
    BitPile lattice;
    Random random;
    Totals totals;
    Drops drops;
    std::int64_t next = 0; ///< the index in `drops` of the first of them
};

/// A way back to a past avalanche. The fast kernels only count, so whatever shows an avalanche repeats the
/// few drops since a checkpoint and then traces that one.
struct Bookmark {
    Drop drop;
    std::shared_ptr<const Checkpoint> from;
    std::int64_t topplings = 0; ///< from the checkpoint to the end of the drop, or more

    /// For an avalanche whose pile is known.
    static Bookmark of(const Drop& drop, const Heights& before, int criticalHeight);

    explicit operator bool() const { return from != nullptr; }
    bool operator==(const Bookmark& other) const { return drop == other.drop && from == other.from; }
    /// The pile just before the flake landed.
    Sliced<Heights> before(const Progress& progress) const;
};

/// An avalanche with all its detail.
struct Replay {
    Drop drop;
    Heights before;
    Trace trace; ///< finished

    static Sliced<Replay> of(const Bookmark& bookmark, const Progress& progress);
};

/// Steps `trace` on until it has taken `steps` time steps or is finished.
Sliced<> traceUntil(Trace& trace, std::int64_t steps, const Progress& progress);
/// The whole avalanche, if any, that a flake on `cell` would start.
Sliced<Trace> traceDrop(Heights stable, int criticalHeight, Cell cell, const Progress& progress);

} // namespace lavina::sandpile
