#pragma once

#include "core/sandpile/medium/Medium.h"

namespace lavina::sandpile {

/// One flake's move in a time step.
struct Hop {
    Cell from;
    Topology::Way way;
    Cell to; ///< the sink if the flake is lost
};

/// A medium that lists the cells which topple next. It keeps the time and measures the avalanche, so a rule
/// says only what a hit and a time step do.
class Cascade : public Medium {
public:
    void hit(Cell cell, Dice dice) final;
    bool relax(std::int64_t budget) final;
    /// Takes one time step. The front must not be empty.
    void step();
    const std::vector<Cell>& front() const { return m_front; }
    /// The moves of the next time step, if the rule moves whole flakes. It takes a copy of the medium.
    virtual std::vector<Hop> hops() const { return {}; }

    std::size_t bytes() const override;
    Copyable<Cascade> traceable() const final;
    std::int64_t untoppled() const final { return m_untoppled; }
    Toppled toppled() const final;

protected:
    Cascade(const Setup& setup, const Toppled& toppled);

    virtual void land(Cell cell) = 0;
    /// Topples these cells at the same moment.
    virtual void topple(std::span<const Cell> cells) = 0;

    /// For the two above to call, once for each cell that topples in the next step.
    void ignite(Cell cell) { m_front.push_back(cell); }
    /// For one of up to 8 flakes that leave a cell in this time step.
    Dice diceFor(Cell cell, int flake = 0) const {
        return m_stepDice.of(8 * std::uint64_t(cell.row * topology().cols() + cell.col) + unsigned(flake));
    }

private:
    static constexpr std::uint8_t never = 0;
    static constexpr std::uint8_t longAgo = 1;

    std::vector<Cell> m_front;
    std::vector<Cell> m_toppling;
    /// The stamp of the last avalanche that toppled each cell.
    Grid<std::uint8_t> m_stamps;
    std::uint8_t m_stamp = longAgo;
    std::int64_t m_untoppled = 0;
    Cell m_origin;
    Dice m_dice;
    Dice m_stepDice;
};

} // namespace lavina::sandpile
