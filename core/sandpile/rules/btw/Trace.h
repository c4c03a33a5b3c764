#pragma once

#include "core/sandpile/rules/Heights.h"

#include <vector>

namespace lavina::sandpile {

/// One drop, run a time step at a time with everything that a view may want to show. BitPile gives the
/// same result faster, but only counts.
class Trace {
public:
    /// The flake has landed on `cell` of the stable pile `before`, and nothing has toppled yet.
    Trace(Heights before, int criticalHeight, Cell cell);

    bool finished() const { return m_front.empty(); }
    /// Takes one time step, unless finished.
    void step();

    const Heights& heights() const { return m_heights; }
    /// How often each cell has toppled so far. One drop topples a cell at most 2048 times.
    const Grid<std::uint16_t>& topplings() const { return m_topplings; }
    /// The cells that topple in the next step.
    const std::vector<Cell>& front() const { return m_front; }
    /// The figures so far.
    const Avalanche& avalanche() const { return m_avalanche; }

    /// Where the flake landed.
    Cell cell() const { return m_cell; }
    /// Corners, both inside, of the box round every cell that has gained or lost a flake.
    Cell topLeft() const { return m_topLeft; }
    Cell bottomRight() const { return m_bottomRight; }

private:
    Heights m_heights;
    Grid<std::uint16_t> m_topplings;
    int m_criticalHeight;
    Cell m_cell;
    Cell m_topLeft;
    Cell m_bottomRight;
    std::vector<Cell> m_front;
    std::vector<Cell> m_next;
    Avalanche m_avalanche;
};

} // namespace lavina::sandpile
