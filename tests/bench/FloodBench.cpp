#include "core/flood/Simulation.h"
#include "tests/bench/Comparison.h"
#include "tests/support/PlainFlood.h"

namespace lavina::bench {

namespace {

constexpr int floodSide = 512;

/// A lake over gentle ground, with a mound of water in its middle. Unless `wet`, only the mound is there.
flood::InitialState moundOfWater(bool wet) {
    Grid<double> ground(floodSide, floodSide);
    Grid<double> depth(floodSide, floodSide);
    for (int r = 0; r < floodSide; ++r) {
        for (int c = 0; c < floodSide; ++c) {
            const double distance = std::hypot(r - floodSide / 2, c - floodSide / 2);
            const double mound = 0.3 * std::exp(-distance * distance / 3200);
            ground(r, c) = 0.2 * std::sin(0.05 * r) * std::cos(0.04 * c);
            depth(r, c) = wet ? 1 + mound - ground(r, c) : distance < 50 ? mound : 0;
        }
    }
    return {std::make_shared<flood::Terrain>(ground, flood::CellSize{}), depth, {.roughness = 0.03}};
}

void stepPlainly(benchmark::State& state, bool wet) {
    test::PlainFlood plain(moundOfWater(wet));
    for ([[maybe_unused]] const auto iteration : state)
        plain.step(plain.survey());
    state.SetItemsProcessed(state.iterations() * floodSide * floodSide);
}

void stepSolver(benchmark::State& state, bool wet) {
    constexpr int steps = 50;
    const flood::InitialState start = moundOfWater(wet);
    flood::Solver solver(1);
    for ([[maybe_unused]] const auto iteration : state) {
        flood::Flow flow{flood::Field(start.depth)};
        for (int i = 0; i < steps; ++i)
            flow = solver.step(*start.terrain, start.conditions, flow,
                               solver.survey(*start.terrain, start.conditions, flow));
    }
    state.SetItemsProcessed(state.iterations() * steps * floodSide * floodSide);
}

bool compareFlood(const std::string& name, bool wet) {
    return compare({"flood/512x512/" + name, [=](benchmark::State& state) { stepPlainly(state, wet); },
                    [=](benchmark::State& state) { stepSolver(state, wet); }, 0, 3});
}

const bool floodAdded = compareFlood("wet", true) && compareFlood("mostly-dry", false);

} // namespace

} // namespace lavina::bench
