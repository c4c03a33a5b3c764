#include "core/sandpile/records/Bookmark.h"

#include <limits>

namespace lavina::sandpile {

Bookmark Bookmark::of(const Drop& drop, const Heights& before, int criticalHeight) {
    Checkpoint checkpoint{
        Lattice(before, criticalHeight, true), Random(0, 0), {.drops = drop.number - 1}, {}};
    return {drop, std::make_shared<const Checkpoint>(std::move(checkpoint)), drop.avalanche.size};
}

Heights Bookmark::before(const Check& check) const {
    const std::int64_t between = drop.number - 1 - from->totals.drops;
    if (between == 0)
        return from->lattice.heights();
    Lattice lattice = from->lattice;
    Random random = from->random;
    for (std::int64_t i = 0; i < between; ++i) {
        lattice.add(from->drops.cell(from->next + i, lattice.rows(), lattice.cols(), random));
        do {
            check();
        } while (!lattice.relax(topplingsPerCheck));
    }
    return lattice.heights();
}

Replay Replay::of(const Bookmark& bookmark, const Check& check) {
    Heights before = bookmark.before(check);
    Trace trace = traceDrop(before, bookmark.from->lattice.criticalHeight(), bookmark.drop.cell, check);
    return {bookmark.drop, std::move(before), std::move(trace)};
}

void traceUntil(Trace& trace, std::int64_t steps, const Check& check) {
    while (!trace.finished() && trace.avalanche().duration < steps) {
        check();
        trace.step();
    }
}

Trace traceDrop(Heights stable, int criticalHeight, Cell cell, const Check& check) {
    Trace trace(std::move(stable), criticalHeight, cell);
    traceUntil(trace, std::numeric_limits<std::int64_t>::max(), check);
    return trace;
}

} // namespace lavina::sandpile
