#pragma once

#include "core/base/Deadline.h"
#include "core/sandpile/records/Journal.h"
#include "core/sandpile/records/Records.h"
#include "core/sandpile/rules/btw/BitPile.h"

#include <functional>

namespace lavina::sandpile {

/// Hears of each finished drop, and returns false if no more should fall.
using DropSink = std::function<bool(const Drop&)>;

/// The engine: a lattice, its generator and its records, as one value.
class Sandpile {
public:
    /// `random` decides where random flakes land.
    Sandpile(const Heights& stable, int criticalHeight, Random random);
    /// Resumes a saved state.
    Sandpile(BitPile stable, Random random, Totals totals, Statistics statistics, MassSeries masses);

    /// Drops the flakes of `drops` from index `next` on, and counts `next` up for each that lands. Returns
    /// false if the deadline came first, perhaps in the middle of an avalanche; the next call finishes
    /// that before anything else.
    bool run(const Drops& drops, std::int64_t& next, const Deadline& deadline, const DropSink& sink = {});
    /// Drops them all, and reports the share that has fallen.
    Sliced<> run(const Drops& drops, Progress& progress);
    /// Only completes an unfinished avalanche.
    bool finish(const Deadline& deadline, const DropSink& sink = {});

    /// Restarts the statistics, and the warm-up unless the result is recurrent. The pile must be stable.
    void edit(const Stroke& stroke);

    const BitPile& lattice() const { return m_lattice; }
    const Random& random() const { return m_random; }
    /// These leave out an unfinished drop.
    const Totals& totals() const { return m_totals; }
    const Statistics& statistics() const { return m_statistics; }
    const MassSeries& masses() const { return m_masses; }

    bool inAvalanche() const { return m_falling; }
    /// Of the latest flake, finished or not.
    std::optional<Cell> landing() const;
    bool warmingUp() const { return m_warmingUp; }
    std::size_t bytes() const;

private:
    void restartStatistics();
    const Drop& record();

    BitPile m_lattice;
    Random m_random;
    Totals m_totals;
    Statistics m_statistics;
    MassSeries m_masses;
    Cell m_landing;
    bool m_falling = false;
    bool m_warmingUp;
};

} // namespace lavina::sandpile
