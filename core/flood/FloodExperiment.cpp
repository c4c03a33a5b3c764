#include "core/flood/FloodExperiment.h"

#include "core/simulation/SimulatedTime.h"

namespace lavina::flood {

FloodExperiment::FloodExperiment(const InitialState& start, std::string scene, int threads)
    : FloodExperiment(Simulation(start, threads), start.depth, std::move(scene)) {}

FloodExperiment::FloodExperiment(Simulation simulation, Grid<double> startDepth, std::string scene)
    : m_simulation(std::move(simulation)),
      m_startDepth(std::make_shared<Grid<double>>(std::move(startDepth))), m_scene(std::move(scene)) {}

InitialState FloodExperiment::start() const {
    return {m_simulation.state().terrain, *m_startDepth, m_simulation.conditions()};
}

void FloodExperiment::apply(const Dab& dab) {
    const Terrain& terrain = m_simulation.terrain();
    const double change =
        dab.brush == Dab::Brush::Pour || dab.brush == Dab::Brush::Raise ? dab.amount : -dab.amount;
    if (dab.brush == Dab::Brush::Raise || dab.brush == Dab::Brush::Dig) {
        Grid<double> heights = terrain.heights().toGrid();
        for (const Cell cell : dab.cells)
            if (terrain.isInside(cell))
                heights[cell] = std::clamp(heights[cell] + change, allowed::height.min, allowed::height.max);
        m_simulation.setTerrain(std::make_shared<Terrain>(heights, terrain.cellSize(), terrain.placement()));
        return;
    }
    std::vector<std::pair<Cell, double>> depths;
    for (const Cell cell : dab.cells)
        if (terrain.isInside(cell))
            depths.emplace_back(cell, std::max(0.0, m_simulation.flow().depth[cell] + change));
    if (m_simulation.time() > 0)
        return m_simulation.setDepths(depths);
    InitialState changed = start();
    for (const auto& [cell, depth] : depths)
        changed.depth[cell] = depth;
    *this = FloodExperiment(changed, m_scene);
}

bool FloodExperiment::advance(double& seconds, const Deadline& deadline) {
    const double end = timeAfter(m_simulation.time(), seconds, allowed::time.max);
    const auto until = std::isinf(seconds) ? Simulation::Until::TimeOrSettled : Simulation::Until::Time;
    const bool arrived = m_simulation.advanceTo(end, deadline, until);
    if (arrived)
        seconds = 0;
    else if (until == Simulation::Until::Time)
        seconds = end - m_simulation.time();
    return arrived;
}

std::size_t FloodExperiment::bytes() const {
    // Two flows of three fields each, the ground, and the depths at the start and at the last comparison.
    return 9 * m_simulation.flow().depth.bytes() + Ledger::capacity * sizeof(Sample) +
           m_simulation.solver().bytes();
}

bool FloodExperiment::prepareFrame(const Experiment*) {
    m_frameBooks = m_simulation.books();
    return true;
}

} // namespace lavina::flood
