#include "core/sandpile/records/Bookmark.h"

#include <limits>

namespace lavina::sandpile {

Bookmark Bookmark::of(const Drop& drop, const Heights& before, int criticalHeight) {
    Checkpoint checkpoint{
        BitPile(before, criticalHeight, true), Random(0, 0), {.drops = drop.number - 1}, {}};
    return {drop, std::make_shared<const Checkpoint>(std::move(checkpoint)), drop.avalanche.size};
}

Sliced<Heights> Bookmark::before(const Progress& progress) const {
    const std::int64_t between = drop.number - 1 - from->totals.drops;
    if (between == 0)
        co_return from->lattice.heights();
    BitPile lattice = from->lattice;
    Random random = from->random;
    for (std::int64_t i = 0; i < between; ++i) {
        lattice.add(from->drops.cell(from->next + i, lattice.rows(), lattice.cols(), random));
        do {
            co_await progress.pause();
        } while (!lattice.relax(topplingsPerCheck));
    }
    co_return lattice.heights();
}

Sliced<Replay> Replay::of(const Bookmark& bookmark, const Progress& progress) {
    Heights before = co_await bookmark.before(progress);
    Trace trace =
        co_await traceDrop(before, bookmark.from->lattice.criticalHeight(), bookmark.drop.cell, progress);
    Replay replay{bookmark.drop, std::move(before), std::move(trace)};
    co_return replay;
}

Sliced<> traceUntil(Trace& trace, std::int64_t steps, const Progress& progress) {
    while (!trace.finished() && trace.avalanche().duration < steps) {
        co_await progress.pause();
        trace.step();
    }
}

Sliced<Trace> traceDrop(Heights stable, int criticalHeight, Cell cell, const Progress& progress) {
    Trace trace(std::move(stable), criticalHeight, cell);
    co_await traceUntil(trace, std::numeric_limits<std::int64_t>::max(), progress);
    co_return trace;
}

} // namespace lavina::sandpile
