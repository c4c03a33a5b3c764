#include "core/sandpile/Lattice.h"
#include "core/sandpile/StartStates.h"
#include "tests/bench/Comparison.h"
#include "tests/bench/TextbookSandpile.h"

namespace lavina::bench {

namespace {

using namespace sandpile;

struct LatticeDrops {
    LatticeDrops(const Heights& start, int criticalHeight) : lattice(start, criticalHeight, false) {}
    Avalanche drop(Cell cell) {
        lattice.add(cell);
        while (!lattice.relax(100'000)) {
        }
        return lattice.avalanche();
    }
    Lattice lattice;
};

template <class Pile>
void dropFlakes(benchmark::State& state, int side, int flakes) {
    Random random(1, 0);
    Progress progress;
    const Heights start = criticalHeights(side, side, 4, random, progress);
    std::int64_t topplings = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        Pile pile(start, 4);
        Random drops(1, 1);
        for (int i = 0; i < flakes; ++i) {
            const int row = int(drops.below(side));
            Avalanche avalanche = pile.drop({row, int(drops.below(side))});
            benchmark::DoNotOptimize(avalanche);
            topplings += avalanche.size;
        }
    }
    state.SetItemsProcessed(topplings);
}

bool compareDrops(int side, int flakes, double target) {
    return compare({"drops/" + std::to_string(side) + "x" + std::to_string(side),
                    [=](benchmark::State& state) { dropFlakes<TextbookSandpile>(state, side, flakes); },
                    [=](benchmark::State& state) { dropFlakes<LatticeDrops>(state, side, flakes); }, target});
}

const bool dropsAdded =
    compareDrops(100, 100'000, 5) && compareDrops(512, 6000, 3) && compareDrops(1024, 2000, 3);

} // namespace

} // namespace lavina::bench
