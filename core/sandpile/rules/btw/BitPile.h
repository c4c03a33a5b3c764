#pragma once

#include "core/sandpile/medium/Heights.h"
#include "core/sandpile/rules/btw/BitPlanes.h"

namespace lavina::sandpile {

/// A pile that takes one flake at a time and measures each avalanche. It is a plain value, and may be
/// copied in the middle of an avalanche.
class BitPile {
public:
    /// `warmingUp` says that no cell has toppled yet; false is for a recurrent state.
    BitPile(const Heights& stable, int criticalHeight, bool warmingUp);
    /// Resumes a warm-up from what toppled() gave.
    BitPile(const Heights& stable, int criticalHeight, const Grid<std::uint8_t>& toppled);

    int rows() const { return m_rows; }
    int cols() const { return m_cols; }
    int criticalHeight() const { return m_criticalHeight; }
    /// The memory that a copy takes.
    std::size_t bytes() const;
    /// Also valid in the middle of an avalanche.
    Heights heights() const;

    /// Begins a drop. The lattice must be stable.
    void add(Cell cell);
    /// Takes whole time steps until the lattice is stable (true), or until about `budget` more
    /// topplings are done (false).
    bool relax(std::int64_t budget);
    bool stable() const { return m_planes.front == 0; }
    /// Of the drop begun last. Complete once the lattice is stable.
    const Avalanche& avalanche() const { return m_planes.avalanche; }
    /// How often its own cell has toppled in it.
    std::int64_t waves() const { return m_planes.waves; }

    /// Cells that have never toppled, so 0 once warm-up is over. Exact whenever the lattice is stable.
    std::int64_t untoppled() const { return m_planes.untoppled; }
    /// 1 where a cell has ever toppled. Exact whenever the lattice is stable.
    Grid<std::uint8_t> toppled() const;

private:
    int m_rows;
    int m_cols;
    int m_criticalHeight;
    BitPlanes m_planes;
};

inline void BitPile::add(Cell cell) {
    m_planes.avalanche = {};
    m_planes.waves = 0;
    const BitPlanes::Place place = m_planes.place(cell);
    BitPlanes::Row& ones = m_planes.at(BitPlanes::Ones, place);
    BitPlanes::Row& twos = m_planes.at(BitPlanes::Twos, place);
    const bool overflows = (ones & twos & place.bit) != 0;
    twos ^= ones & place.bit;
    ones ^= place.bit;
    if (!overflows)
        return;
    if (m_planes.isFilling()) {
        for (const BitPlanes::Plane lacks : {BitPlanes::LacksEight, BitPlanes::LacksFour}) {
            if ((m_planes.at(lacks, place) & place.bit) != 0) {
                m_planes.at(lacks, place) ^= place.bit;
                return;
            }
        }
    }
    m_planes.ignite(cell);
}

inline bool BitPile::relax(std::int64_t budget) {
    if (stable())
        return true;
    const bool warmingUp = untoppled() > 0;
    if (!m_planes.kernel.topple(m_planes, budget))
        return false;
    if (warmingUp)
        m_planes.shedFilling();
    return true;
}

} // namespace lavina::sandpile
