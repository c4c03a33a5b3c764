#include "core/sandpile/records/Bookmark.h"

#include <limits>

namespace lavina::sandpile {

Bookmark Bookmark::of(const Drop& drop, AnyMedium before, Dice dice) {
    Checkpoint checkpoint{
        std::move(before), Random(0, 0), dice, {.drops = drop.number - 1}, Drops::at({drop.cell})};
    return {drop, std::make_shared<const Checkpoint>(std::move(checkpoint)), drop.avalanche.size};
}

Sliced<AnyMedium> Bookmark::before(const Progress& progress) const {
    AnyMedium medium = from->medium;
    Random random = from->random;
    for (std::int64_t index = from->next, number = from->totals.drops + 1;; ++index, ++number) {
        const Cell cell = from->drops.next(index, *medium, random);
        if (number == drop.number)
            co_return medium;
        medium->hit(cell, from->dice.of(std::uint64_t(number)));
        do {
            co_await progress.pause();
        } while (!medium->relax(topplingsPerCheck));
    }
}

Sliced<Replay> Replay::of(const Bookmark& bookmark, const Progress& progress) {
    const AnyMedium before = co_await bookmark.before(progress);
    Replay replay{bookmark.drop, before->heights(), bookmark.traceFrom(*before)};
    co_await traceUntil(replay.trace, std::numeric_limits<std::int64_t>::max(), progress);
    co_return replay;
}

Sliced<> traceUntil(Trace& trace, std::int64_t steps, const Progress& progress) {
    while (!trace.finished() && trace.avalanche().duration < steps) {
        co_await progress.pause();
        trace.step();
    }
}

Sliced<Trace> traceDrop(const Medium& stable, Cell cell, Dice dice, const Progress& progress) {
    Trace trace(stable, cell, dice);
    co_await traceUntil(trace, std::numeric_limits<std::int64_t>::max(), progress);
    co_return trace;
}

} // namespace lavina::sandpile
