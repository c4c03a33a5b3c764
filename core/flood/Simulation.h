#pragma once

#include "core/base/Deadline.h"
#include "core/flood/Settling.h"
#include "core/flood/Solver.h"

namespace lavina::flood {

/// Where an experiment begins. The depth has the terrain's shape and is 0 outside; sources and drains are
/// inside.
struct InitialState {
    std::shared_ptr<const Terrain> terrain;
    Grid<double> depth;
    Conditions conditions = {};
};

/// A flood in progress. The solver's steps do not depend on the times that are asked for: a time between
/// two steps is reached on a copy, so frames, saves and resumes never change the result.
class Simulation {
public:
    /// All that decides the future.
    struct State {
        std::shared_ptr<const Terrain> terrain;
        Conditions conditions;
        /// After the last whole step.
        Flow stepped;
        double startVolume = 0; // m³
        Ledger ledger = {};
        Settling settling = {};
    };

    explicit Simulation(const InitialState& start, int threads = 0);
    explicit Simulation(State state, int threads = 0) : m_state(std::move(state)), m_solver(threads) {}

    const State& state() const { return m_state; }
    Solver& solver() { return m_solver; }
    const Solver& solver() const { return m_solver; }
    const Terrain& terrain() const { return *m_state.terrain; }
    const Conditions& conditions() const { return m_state.conditions; }
    /// The liquid at time().
    const Flow& flow() const { return m_between ? *m_between : m_state.stepped; }
    double time() const { return flow().time; }
    Sample books() const { return measure(flow(), terrain().cellSize()); }
    /// From the start up to time().
    std::vector<Sample> series() const;
    bool settled() const { return m_state.settling.settled(); }

    enum class Until { Time, TimeOrSettled };
    /// Returns false if the deadline came first. Every call makes headway.
    bool advanceTo(double time, const Deadline& deadline = {}, Until until = Until::Time);

    // Changes act at time(), and keep the books.
    void setConditions(const Conditions& conditions);
    /// Takes ground of the same shape, with the same cells outside. Each cell keeps its liquid.
    void setTerrain(std::shared_ptr<const Terrain> terrain);
    /// The differences count as added or lost.
    void setDepths(const std::vector<std::pair<Cell, double>>& depths);

private:
    void beginChange();
    void endChange();

    State m_state;
    std::shared_ptr<const Flow> m_between;
    Solver m_solver;
};

} // namespace lavina::flood
