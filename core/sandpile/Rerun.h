#pragma once

#include "core/io/CsvWriter.h"
#include "core/sandpile/SandpileExperiment.h"
#include "core/sandpile/records/WaveCounter.h"
#include "core/stats/Spectrum.h"

namespace lavina::sandpile {

/// What is too costly to measure in every run.
enum class Detail { Waves, Spectrum };

/// The frequencies, in cycles a time step, between which the spectrum's slope is taken.
constexpr double slopeFrom = 0.005;
constexpr double slopeTo = 0.1;

/// Of the drops that the statistics count.
struct Details {
    /// Puts the waves beside the other quantities.
    void addWavesTo(Statistics& statistics) const;

    std::int64_t uncounted = 0; ///< the drops before those
    std::int64_t drops = 0;
    Histogram waves = {};
    BlockSums waveOctaves = {};
    Spectrum spectrum = {}; ///< of the topplings in each time step, avalanches end to end
};

/// Runs an experiment's journal again, to measure one Detail. It can follow the experiment as that goes on.
class Rerun {
public:
    Rerun(const SandpileExperiment& experiment, Detail detail);
    /// Of the whole experiment.
    static Sliced<Details> detailsOf(const SandpileExperiment& experiment, Detail detail, Progress& progress);

    /// Returns false if the deadline came before the journal's end. `experiment` must continue those of
    /// earlier calls.
    bool advance(const SandpileExperiment& experiment, const Deadline& deadline);
    Details details() const;

private:
    void drop(const Drops& drops, const Deadline& deadline);
    void startWaves();

    Detail m_detail;
    Sandpile m_pile;
    std::size_t m_command = 0;
    std::int64_t m_next = 0; ///< within that command's drops
    std::optional<WaveCounter> m_waves;
    Spectrum m_spectrum;
};

/// A row for each time step of each avalanche, warm-up included, up to `maxRows`.
Sliced<> writeActivity(CsvWriter& csv, const SandpileExperiment& experiment, std::int64_t maxRows,
                       Progress& progress);
Sliced<> writeSpectrum(CsvWriter& csv, const SandpileExperiment& experiment, Progress& progress);

} // namespace lavina::sandpile
