#include "core/flood/Simulation.h"

namespace lavina::flood {

Simulation::Simulation(const InitialState& start, int threads)
    : m_state{start.terrain, start.conditions, Flow(start.depth)}, m_solver(threads) {
    m_state.startVolume = books().volume;
    // On a large map, sampling every step would take a tenth of the time.
    m_state.ledger.stride = std::min(1 + terrain().insideCells() / 30'000, 16);
    endChange();
}

std::vector<Sample> Simulation::series() const {
    std::vector<Sample> samples = m_state.ledger.samples;
    if (const Sample now = books(); samples.empty() || samples.back() != now)
        samples.push_back(now);
    return samples;
}

bool Simulation::advanceTo(double time, const Deadline& deadline, Until until) {
    Flow& stepped = m_state.stepped;
    const CellSize cellSize = terrain().cellSize();
    const auto arrived = [&] { return this->time() >= time || (until == Until::TimeOrSettled && settled()); };
    while (!arrived()) {
        const double dt = m_solver.survey(terrain(), conditions(), stepped);
        if (std::isinf(dt)) {
            m_state.settling.quietPeriods = Settling::quietPeriodsNeeded;
            if (arrived())
                break;
        }
        if (stepped.time + dt > time) {
            auto copy = std::make_shared<Flow>(stepped);
            m_solver.step(terrain(), conditions(), *copy, time - stepped.time);
            copy->time = time;
            m_between = std::move(copy);
            break;
        }
        m_between.reset();
        m_solver.step(terrain(), conditions(), stepped, dt);
        if (stepped.steps % m_state.ledger.stride == 0)
            m_state.ledger.add(measure(stepped, cellSize));
        m_state.settling.observe(stepped, cellSize);
        if (deadline.expired())
            return arrived();
    }
    return true;
}

void Simulation::setConditions(const Conditions& conditions) {
    beginChange();
    m_state.conditions = conditions;
    endChange();
}

void Simulation::setTerrain(std::shared_ptr<const Terrain> terrain) {
    beginChange();
    m_state.terrain = std::move(terrain);
    endChange();
}

void Simulation::setDepths(const std::vector<std::pair<Cell, double>>& depths) {
    beginChange();
    Flow& flow = m_state.stepped;
    for (const auto& [cell, depth] : depths) {
        const double gain = (depth - flow.depth[cell]) * terrain().cellSize().area();
        (gain > 0 ? flow.added : flow.lost).add(std::abs(gain));
        flow.setDepth(cell, depth);
    }
    endChange();
}

void Simulation::beginChange() {
    if (m_between)
        m_state.stepped = *m_between;
    m_between.reset();
    m_state.ledger.add(books());
}

void Simulation::endChange() {
    m_state.settling.restart(m_state.stepped, terrain().cellSize());
    m_state.ledger.add(m_state.settling.mark);
}

} // namespace lavina::flood
