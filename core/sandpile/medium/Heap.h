#pragma once

#include "core/sandpile/medium/Cascade.h"

#include <cmath>

namespace lavina::sandpile {

/// Whole flakes on any topology. A rule says where a toppling cell sends them.
class Heap : public Cascade {
public:
    Heights heights() const final { return m_heights; }
    std::size_t bytes() const final { return Cascade::bytes() + m_heights.size(); }
    std::vector<Hop> hops() const final {
        std::vector<Hop> hops;
        Copyable<Cascade> copy = traceable();
        static_cast<Heap&>(*copy).m_hops = &hops;
        if (!front().empty())
            copy->step();
        return hops;
    }

protected:
    /// Each flake that moves vanishes with the chance `loss`.
    Heap(const Setup& setup, Heights stable, const Toppled& toppled, double loss)
        : Cascade(setup, toppled), m_heights(std::move(stable)), m_criticalHeight(setup.criticalHeight),
          m_loss(std::uint64_t(std::ceil(loss * 0x1p32))) {
        m_mass = massOf(m_heights);
    }

    void land(Cell cell) final {
        ++m_mass;
        receive(cell);
    }

    /// A time step begins with this, so that no cell feels what another gives it at the same moment.
    void takeFrom(std::span<const Cell> cells, int flakes) {
        for (const Cell cell : cells) {
            if ((m_heights[cell] -= flakes) >= m_criticalHeight)
                ignite(cell);
        }
    }

    /// Sends a cell's flake of this number on its way.
    void send(Cell from, int flake, Topology::Way way) {
        const Cell to = topology().follow(from, way);
        const bool lost = to.row < 0 || (m_loss > 0 && to != from && diceFor(from, flake).happens(m_loss));
        if (m_hops) [[unlikely]]
            m_hops->push_back({from, way, lost ? Topology::sink : to});
        if (lost) [[unlikely]] {
            ++m_avalanche.lost;
            --m_mass;
        } else {
            receive(to);
        }
    }

private:
    void receive(Cell cell) {
        if (++m_heights[cell] == m_criticalHeight)
            ignite(cell);
    }

    Heights m_heights;
    int m_criticalHeight;
    std::uint64_t m_loss; ///< in 2³² parts
    std::vector<Hop>* m_hops = nullptr;
};

} // namespace lavina::sandpile
