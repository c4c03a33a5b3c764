#pragma once

#include "core/sandpile/medium/Dice.h"
#include "core/sandpile/medium/Heights.h"

#include <array>
#include <optional>
#include <span>

namespace lavina::sandpile {

/// Drops that fall in a row and are recorded together. One that topples nothing is only counted.
class Shower {
public:
    static constexpr std::int64_t mostDrops = 128;

    struct Entry {
        std::int64_t number;
        Cell cell;
        Avalanche avalanche;
        std::int64_t mass;
        std::int64_t waves;
    };

    /// Begins after so many drops, whose gauges have this sum.
    void begin(std::int64_t dropsBefore, double gaugeSumBefore) {
        number = dropsBefore;
        gaugeSum = gaugeSumBefore;
        topplings = 0;
        m_count = 0;
    }

    /// Takes the drop that `medium` has just finished.
    template <class Medium>
    void note(const Medium& medium, Cell landing) {
        ++number;
        cell = landing;
        mass = medium.mass();
        gauge = medium.gauge();
        gaugeSum += double(gauge);
        if (const Avalanche& avalanche = medium.avalanche(); avalanche.size > 0) {
            m_avalanches[m_count++] = {number, cell, avalanche, mass, medium.waves()};
            topplings += avalanche.size;
        }
    }

    /// The body of Medium::rain().
    template <class Medium>
    std::optional<Cell> fallOn(Medium& medium, std::int64_t drops, Random& random, Dice dice) {
        for (; drops > 0 && topplings < topplingsPerCheck; --drops) {
            const Cell landing = medium.drive(random);
            medium.hit(landing, dice.of(std::uint64_t(number) + 1));
            if (!medium.relax(topplingsPerCheck))
                return landing;
            note(medium, landing);
        }
        return std::nullopt;
    }

    std::span<const Entry> avalanches() const { return {m_avalanches.data(), m_count}; }

    // Of the last drop.
    std::int64_t number = 0;
    Cell cell;
    std::int64_t mass = 0;
    std::int64_t gauge = 0;

    /// It goes on from drop to drop, so that its rounding does not depend on where a shower ends.
    double gaugeSum = 0;
    std::int64_t topplings = 0;

private:
    std::size_t m_count = 0;
    std::array<Entry, mostDrops> m_avalanches;
};

} // namespace lavina::sandpile
