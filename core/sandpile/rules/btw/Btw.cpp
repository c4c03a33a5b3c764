// The snow pile: a cell that reaches HM gives a flake to each neighbour.
#include "core/sandpile/medium/Heap.h"
#include "core/sandpile/medium/MeanSize.h"
#include "core/sandpile/rules/btw/BitPile.h"
#include "core/sandpile/rules/btw/Group.h"
#include "core/sandpile/rules/btw/Recurrence.h"
#include "core/sandpile/rules/btw/Theory.h"

namespace lavina::sandpile {
namespace {

struct OneEachWay {
    static constexpr int flakes(int ways) { return ways; }
    static int way(int /*ways*/, int flake, Dice) { return flake; }
};

/// On any topology.
using SnowHeap = Heap<OneEachWay>;

/// The same on the open square grid, many times as fast.
class ClassicPile final : public Medium {
public:
    ClassicPile(const Setup& setup, const State& state, const Toppled& toppled)
        : Medium(setup, Topology(setup)),
          m_pile(toppled.empty() ? BitPile(state, setup.criticalHeight, false)
                                 : BitPile(state, setup.criticalHeight, toppled)) {
        m_mass = massOf(state);
    }
    std::unique_ptr<Medium> clone() const override { return std::make_unique<ClassicPile>(*this); }
    std::size_t bytes() const override { return m_pile.bytes(); }

    void hit(Cell cell, Dice) override {
        m_pile.add(cell);
        m_avalanche = {};
        m_waves = 0;
        ++m_mass;
    }
    bool relax(std::int64_t budget) override {
        if (m_pile.stable())
            return true;
        const bool stable = m_pile.relax(budget);
        m_mass -= m_pile.avalanche().lost - m_avalanche.lost;
        m_avalanche = m_pile.avalanche();
        m_waves = m_pile.waves();
        return stable;
    }

    // The same again, but knowing the class, so that no call is virtual.
    [[gnu::flatten]] std::optional<Cell> rain(Shower& shower, std::int64_t drops, Random& random,
                                              Dice dice) override {
        return shower.fallOn(*this, drops, random, dice);
    }

    Heights heights() const override { return m_pile.heights(); }
    Copyable<Cascade> traceable() const override {
        return std::make_unique<SnowHeap>(setup(), heights(), Toppled());
    }
    std::int64_t untoppled() const override { return m_pile.untoppled(); }
    Toppled toppled() const override { return m_pile.toppled(); }

private:
    BitPile m_pile;
};

class BtwRule final : public Rule {
public:
    BtwRule()
        : Rule({.name = "btw",
                .choices = {"rows", "critical_height", "drive", "lattice", "sides", "shape"},
                .starts = {Start::Empty, Start::Full, Start::Critical, Start::Identity},
                .dial = lossParameter(),
                .handySide = maxSide,
                .hasWaves = true}) {}

    Words words() const override {
        return {.title = Words::tr("Snow pile"),
                .sentence = Words::tr("A cell that reaches HM flakes gives one to each neighbour."),
                .theory = Words::tr("The mean size is exact on every lattice and shape. The lattices share "
                                    "their true exponents, though fits on small grids differ by 0.1 or so.")};
    }

    AnyMedium make(const Setup& setup, State state, const Toppled& toppled) const override {
        if (setup.isClassic())
            return std::make_unique<ClassicPile>(setup, state, toppled);
        return std::make_unique<SnowHeap>(setup, std::move(state), toppled);
    }

    Sliced<std::optional<State>> start(Setup setup, Random& random, Progress& progress) const override {
        if (setup.start == Start::Identity)
            co_return co_await identityOf(setup, progress);
        if (setup.start == Start::Critical && setup.dial == 0)
            co_return co_await drawRecurrent(setup, random, progress);
        co_return co_await Rule::start(setup, random, progress);
    }

    Sliced<Relaxed> load(Setup setup, const Grid<double>& grid, Progress& progress) const override {
        if (setup.dial > 0)
            return Rule::load(setup, grid, progress);
        return stabilised(setup, Grid<std::int32_t>(grid), progress);
    }

    bool isWarm(const Setup& setup, const State& state) const override {
        return setup.dial == 0 && isRecurrent(setup, state);
    }

    FitLimits fitLimits(const Setup& setup, const Topology& topology) const override {
        const double loss = setup.dial;
        return loss > 0 ? limitsUpTo(0.25 / loss, setup, topology) : Rule::fitLimits(setup, topology);
    }

    // Without loss, where a flake lands decides how many topplings it adds in the long run.
    Memory memory(const Setup& setup) const override {
        Memory memory = Rule::memory(setup);
        const double side = std::min(setup.rows, setup.cols);
        if (setup.dial > 0) {
            memory.lifeScatter = 0.8;
        } else if (setup.drive == Drive::Center) {
            memory.lifeScatter = 0;
            memory.startSpread = {std::min(0.8 / side, 0.008) + 4 / (side * side), std::min(1.5 / side, 0.06),
                                  0.0055 + 0.1 / side};
        } else if (memory.drainTime > 1) {
            memory.lifeScatter = 0.14;
        }
        return memory;
    }

    Sliced<MeanSizes> meanSizes(Setup setup, Progress& progress) const override {
        if (setup.isClassic())
            co_return {expectedMeanSize(setup.rows, setup.cols),
                       expectedSizeAtCenter(setup.rows, setup.cols)};
        co_return co_await solveMeanSizes(setup, neighboursOn(setup.lattice), progress);
    }

    std::vector<Prediction> predictions(const Setup& setup, std::optional<double>) const override {
        if (setup.lattice != Lattice::Square || setup.dial > 0)
            return {};
        return {{Prediction::Of::MeanHeight, Prediction::Kind::EndlessGrid,
                 setup.criticalHeight - minCriticalHeight + bulkDensity}};
    }
};

} // namespace

const Rule& btwRule() {
    static const BtwRule rule;
    return rule;
}

} // namespace lavina::sandpile
