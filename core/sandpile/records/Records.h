#pragma once

#include "core/sandpile/medium/Heights.h"
#include "core/stats/BlockMean.h"
#include "core/stats/Histogram.h"

// What is written down about a pile while flakes fall on it.
namespace lavina::sandpile {

/// One finished drop: a row of the events table.
struct Drop {
    std::int64_t number = 0; ///< from 1; 0 stands for no drop
    Cell cell;
    Avalanche avalanche;
    std::int64_t mass = 0; ///< flakes on the grid afterwards
    bool warmup = false;

    bool operator==(const Drop&) const = default;
};

/// Over the whole history. startMass + edited + added − lost is the mass, exactly.
struct Totals {
    std::int64_t startMass = 0;
    std::int64_t startTopplings = 0; ///< in relaxing a loaded grid, and in no other count
    std::int64_t edited = 0;         ///< flakes that the brush added, less those it removed
    std::int64_t added = 0;          ///< by the drops: a flake each, but any number of trees
    std::int64_t drops = 0;
    std::int64_t warmupDrops = 0;
    std::int64_t avalanches = 0; ///< those of warm-up included
    std::int64_t topplings = 0;
    std::int64_t lost = 0;

    std::int64_t mass() const { return startMass + edited + added - lost; }
    bool operator==(const Totals&) const = default;
};

struct Histograms {
    Histogram size;
    Histogram area;
    Histogram duration;

    void add(const Avalanche& avalanche) {
        size.add(avalanche.size);
        area.add(avalanche.area);
        duration.add(avalanche.duration);
    }
    std::size_t bytes() const { return size.bytes() + area.bytes() + duration.bytes(); }
};

/// Since the start or the last edit.
struct Statistics {
    Histograms counted;
    Histograms warmup;
    BlockMean size;              ///< of every drop after warm-up, zeros included
    std::int64_t aimedDrops = 0; ///< those that did not fall at random
    Drop lastDrop;
    Drop lastAvalanche;
    Drop largest; ///< warm-up included
    /// Of Medium::gauge() after each drop that `size` counts. Files of the first release lack it.
    std::optional<double> gaugeSum = 0;
};

/// The Medium::gauge(), which for a heap is its mass, after 0, stride, 2 × stride, ... drops. The stride
/// doubles whenever the samples are too many.
struct MassSeries {
    static constexpr std::size_t maxSamples = 512;

    std::int64_t stride = 1;
    std::vector<std::int64_t> samples;

    void add(std::int64_t drops, std::int64_t mass) {
        if ((drops & (stride - 1)) != 0)
            return;
        samples.push_back(mass);
        if (samples.size() <= maxSamples)
            return;
        for (std::size_t i = 0; 2 * i < samples.size(); ++i)
            samples[i] = samples[2 * i];
        samples.resize(maxSamples / 2 + 1);
        stride *= 2;
    }
};

} // namespace lavina::sandpile
