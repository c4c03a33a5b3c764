// The rice pile: grains land beside a wall, and a site passes one on while its slope exceeds its threshold,
// which is 1 or 2 and is drawn again after each toppling.
#include "core/base/Error.h"
#include "core/sandpile/medium/Cascade.h"
#include "core/sandpile/medium/Rule.h"

namespace lavina::sandpile {
namespace {

constexpr int steepest = 2;

struct Site {
    int slope = 0;
    int threshold = steepest;

    static Site of(std::uint8_t byte) { return {byte % 4, byte / 4}; }
    /// A slope that holds, with a threshold drawn from those that allow it.
    static Site drawn(int slope, Random& random) {
        return {slope, std::max(slope, 1 + int(random.below(2)))};
    }
    std::uint8_t byte() const { return std::uint8_t(slope + 4 * threshold); }
    bool holds() const { return slope <= threshold; }
};

class RicePile final : public Cascade {
public:
    RicePile(const Setup& setup, const State& state) : Cascade(setup, {}) {
        for (const std::uint8_t byte : state) {
            const int slope = m_sites.emplace_back(Site::of(byte)).slope;
            m_height += slope;
            m_mass += slope * std::ssize(m_sites);
        }
    }
    std::unique_ptr<Medium> clone() const override { return std::make_unique<RicePile>(*this); }
    std::size_t bytes() const override { return Cascade::bytes() + m_sites.size() * sizeof(Site); }

    Cell drive(Random&) override { return {}; }
    std::int64_t gauge() const override { return m_height; }

    Heights heights() const override {
        return row([this](Site site) { return site.slope + (site.holds() ? 0 : setup().criticalHeight); });
    }
    std::optional<Grid<double>> values() const override {
        Grid<double> grains(1, setup().cols);
        for (int col = setup().cols - 1, height = 0; col >= 0; --col)
            grains(0, col) = height += m_sites[std::size_t(col)].slope;
        return grains;
    }
    State state() const override { return row(&Site::byte); }
    State edited(Heights levels) const override {
        std::ranges::transform(levels, m_sites, levels.begin(), [](int slope, Site old) {
            return Site{slope, std::max(slope, old.threshold)}.byte();
        });
        return levels;
    }

private:
    template <class Convert>
    Grid<std::uint8_t> row(Convert convert) const {
        Grid<std::uint8_t> bytes(1, setup().cols);
        std::ranges::transform(m_sites, bytes.begin(), convert);
        return bytes;
    }

    void land(Cell) override {
        ++m_mass;
        ++m_height;
        steepen(0);
    }

    void topple(std::span<const Cell> cells) override {
        const int last = setup().cols - 1;
        for (const Cell cell : cells) {
            Site& site = m_sites[std::size_t(cell.col)];
            site = {site.slope - (cell.col == last ? 1 : 2), 1 + diceFor(cell).below(2)};
            if (!site.holds())
                ignite(cell);
        }
        for (const Cell cell : cells) {
            if (cell.col > 0)
                steepen(cell.col - 1);
            else
                --m_height;
            if (cell.col < last) {
                steepen(cell.col + 1);
            } else {
                ++m_avalanche.lost;
                --m_mass;
            }
        }
    }

    void steepen(int col) {
        if (Site& site = m_sites[std::size_t(col)]; site.slope++ == site.threshold)
            ignite({0, col});
    }

    std::vector<Site> m_sites;
    std::int64_t m_height = 0; ///< at the wall
};

class OsloRule final : public Rule {
public:
    OsloRule()
        : Rule({.name = "oslo",
                .look = Look::Profile,
                .usual = {.rows = 1,
                          .criticalHeight = steepest + 1,
                          .sides = {Side::Closed, Side::Open, Side::Closed, Side::Closed}},
                .handySide = 32}) {}

    Words words() const override {
        return {
            .title = Words::tr("Rice pile (Oslo)"),
            .sentence = Words::tr("Grains land at the wall. One rolls on where the step is too high: "
                                  "above 1 or above 2, by chance."),
            .theory = Words::tr("Every grain has to roll the whole length, so the mean size is exact. The "
                                "exponent 14/9 is from large simulations."),
            .drops = Words::tr("Grains"),
            .dropsAxis = Words::tr("grains dropped"),
            .speed = [](int count) { return Words::tr("%Ln grain(s)/s", nullptr, count); },
            .dropOne = Words::tr("Drop a grain"),
            .eventsTable = Words::tr("Events: a row for each grain"),
            .tools = {Words::tr("Drops a grain"), Words::tr("Steepens"), Words::tr("Flattens"),
                      Words::tr("Sets slopes")},
            .figures = Words::tr("Size: topplings. Area: sites that toppled. Duration: time steps. "
                                 "Lost: grains over the edge."),
            .meanSize = Words::tr("Topplings per grain"),
            .warmup = Words::tr("The pile is still growing. Nothing is counted until L² grains have fallen."),
            .meanHeight = Words::tr("Height at the wall"),
            .brushLevel = Words::tr("Brush slope")};
    }

    AnyMedium make(const Setup& setup, State state, const Toppled&) const override {
        return std::make_unique<RicePile>(setup, state);
    }
    bool accepts(const Setup&, const State& state) const override {
        return std::ranges::all_of(state, [](std::uint8_t byte) {
            const Site site = Site::of(byte);
            return site.threshold >= 1 && site.threshold <= steepest && site.holds();
        });
    }
    int triggerLevel(const Setup&) const override { return 0; }

    // One grain on the steepest pile leaves an exact draw from the states of the long run.
    Sliced<std::optional<State>> start(Setup setup, Random& random, Progress& progress) const override {
        State state(1, setup.cols);
        for (std::uint8_t& byte : state)
            byte = Site::drawn(setup.start == Start::Empty ? 0 : steepest, random).byte();
        if (setup.start != Start::Critical)
            co_return state;
        RicePile pile(setup, state);
        const Seed key = random.next();
        pile.hit({}, Dice(key, random.next()));
        while (!pile.relax(topplingsPerCheck))
            co_await progress.pause();
        co_return pile.state();
    }

    GridRules gridRules() const override {
        return {.min = 0, .max = steepest * maxSide, .wholeNumbers = true};
    }
    Sliced<Relaxed> load(Setup setup, const Grid<double>& grid, Progress&) const override {
        if (grid.rows() != 1 || grid.cols() < minSide)
            throw InputError(Words::tr("A rice pile is one row of at least %1 heights.").arg(minSide));
        Random random(setup.seed, startStream);
        Relaxed relaxed{State(1, setup.cols)};
        for (int col = 0; col < setup.cols; ++col) {
            const int slope = int(grid(0, col) - (col + 1 < setup.cols ? grid(0, col + 1) : 0));
            if (slope < 0 || slope > steepest)
                throw InputError(Words::tr("A rice pile falls by 0, 1 or 2 from each height to the next, and "
                                           "to the floor. After height number %1 it falls by %2.")
                                     .arg(col + 1)
                                     .arg(slope));
            relaxed.state(0, col) = Site::drawn(slope, random).byte();
        }
        co_return relaxed;
    }

    // An empty pile is full after about 0.85 L² grains.
    Warmup warmup(const Setup& setup, const Topology&) const override {
        return {Warmup::Until::Drops, std::int64_t(setup.cols) * setup.cols};
    }

    double gaugeUnit(const Setup&, const Topology&) const override { return 1; }
    FitLimits fitLimits(const Setup& setup, const Topology&) const override {
        const std::int64_t length = setup.cols;
        return {length * length / 4, std::max<std::int64_t>(length / 2, 2), length};
    }
    Memory memory(const Setup&) const override { return {.lifeScatter = 0, .drainTime = 0.4}; }
    Sliced<MeanSizes> meanSizes(Setup setup, Progress&) const override { co_return {.random = setup.cols}; }
    std::vector<Prediction> predictions(const Setup&, std::optional<double>) const override {
        return {{Prediction::Of::SizeExponent, Prediction::Kind::EndlessGrid, 14.0 / 9}};
    }
};

} // namespace

const Rule& osloRule() {
    static const OsloRule rule;
    return rule;
}

} // namespace lavina::sandpile
