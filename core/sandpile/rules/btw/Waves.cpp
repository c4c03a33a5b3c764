// The true odometer is the least one that is nowhere negative and leaves no cell unstable (the least action
// principle). A guess gets there in two runs of waves. A wave is all the cells that can topple once, in turn.
//
// 1. Waves start at unstable cells until there are none. Now the odometer is nowhere too low.
// 2. Waves start at the border and at cells that never toppled, and every cell that a wave misses takes one
//    toppling back, which keeps the grid stable. If the odometer were still too high, no wave could enter the
//    region where it is most so. Once a wave reaches every cell, it is therefore exact.
//
// A wave changes heights only along its front, and differs little from the one before. So it is kept, with
// the order in which its cells topple, and only mended along the front. The work then grows with the slope of
// the guess's error, where plain toppling pays for its volume.

#include "core/sandpile/rules/btw/Waves.h"

#include <array>
#include <cmath>
#include <limits>
#include <utility>

namespace lavina::sandpile {
namespace {

constexpr std::int64_t notInWave = std::numeric_limits<std::int64_t>::max();
constexpr int endlessFlakes = 1 << 30;

/// Flakes are counted over all the copies of a site, so that mirror lines need no special case.
struct WaveSite {
    std::int64_t turn = notInWave; ///< its place in the wave
    int spare = -endlessFlakes;    ///< flakes beyond the critical height, when its turn comes
    std::uint8_t copies = 1;
    bool isBorder = true;
    bool onFront = false;
};

/// The sites of a wedge, each of which lists its neighbours.
struct WedgeSites {
    struct alignas(32) Site : WaveSite {
        std::array<int, 4> neighbours;
    };
    const std::array<int, 4>& neighbours(int index) const { return all[index].neighbours; }

    std::vector<Site> all;
};

/// The cells of a whole grid and its frame, row by row. Beyond the frame lies only more of the frame.
struct GridSites {
    using Site = WaveSite;
    std::array<int, 4> neighbours(int index) const {
        if (all[index].isBorder) [[unlikely]] {
            const int last = int(all.size()) - 1;
            return {std::max(index - stride, 0), std::max(index - 1, 0), std::min(index + 1, last),
                    std::min(index + stride, last)};
        }
        return {index - stride, index - 1, index + 1, index + stride};
    }

    std::vector<Site> all;
    int stride;
};

template <class Sites>
class Waves {
public:
    Waves(Sites sites, std::span<int> odometer, Progress& progress, Range shares)
        : m_sites(std::move(sites)), m_odometer(odometer), m_progress(progress), m_shares(shares) {}

    Sliced<> toppleUntilStable();
    Sliced<> takeBackSurplus();

private:
    using Site = typename Sites::Site;

    void spread();
    void topple();
    void retreat();
    /// Passes flakes from `site` to a neighbour, if that is outside the wave.
    bool feed(const Site& site, int next) {
        Site& neighbour = m_sites.all[next];
        if (neighbour.turn != notInWave)
            return false;
        neighbour.spare += site.copies;
        if (neighbour.spare >= 0)
            m_joining.push_back(next);
        return true;
    }
    void addToFront(int index) {
        if (!std::exchange(m_sites.all[index].onFront, true))
            m_front.push_back(index);
    }
    void checkNowAndThen(std::int64_t step) {
        if (step % 32768 == 0)
            m_progress.check();
    }
    Progress::Pause pause(double done) {
        m_done = std::max(m_done, done);
        return m_progress.pause(std::lerp(m_shares.min, m_shares.max, m_done));
    }

    Sites m_sites;
    /// Lacks m_waves for the sites in the wave, so that a wave need not visit them.
    std::span<int> m_odometer;
    Progress& m_progress;
    Range m_shares;
    std::vector<int> m_front; ///< holds every site in the wave that has a neighbour outside
    std::vector<int> m_joining;
    std::vector<int> m_leaving;
    std::int64_t m_turns = 0;
    int m_waves = 0;
    int m_inWave = 0;
    double m_done = 0;
};

/// Lets in every site that has enough flakes, and those that it gives enough.
template <class Sites>
void Waves<Sites>::spread() {
    for (std::size_t i = 0; i < m_joining.size(); ++i) {
        const int index = m_joining[i];
        Site& site = m_sites.all[index];
        if (site.turn != notInWave || site.spare < 0)
            continue;
        site.turn = m_turns++;
        m_odometer[index] -= m_waves;
        ++m_inWave;
        bool exposed = false;
        for (const int next : m_sites.neighbours(index))
            exposed |= feed(site, next);
        if (exposed)
            addToFront(index);
        checkNowAndThen(m_turns);
    }
    m_joining.clear();
}

/// Topples the whole wave once: a flake crosses each edge of the front.
template <class Sites>
void Waves<Sites>::topple() {
    std::size_t kept = 0;
    for (const int index : m_front) {
        Site& site = m_sites.all[index];
        int lost = 0;
        if (site.turn != notInWave) {
            for (const int next : m_sites.neighbours(index))
                lost += feed(site, next);
        }
        site.onFront = lost > 0;
        if (!site.onFront)
            continue;
        m_front[kept++] = index;
        site.spare -= lost * site.copies;
        if (site.spare < 0)
            m_leaving.push_back(index);
    }
    m_front.resize(kept);
    ++m_waves;
}

/// Takes out every site that has too few flakes at its turn, and those that depended on it.
template <class Sites>
void Waves<Sites>::retreat() {
    while (!m_leaving.empty()) {
        const int index = m_leaving.back();
        m_leaving.pop_back();
        Site& site = m_sites.all[index];
        if (site.turn == notInWave)
            continue;
        for (const int next : m_sites.neighbours(index)) {
            Site& neighbour = m_sites.all[next];
            if (neighbour.turn == notInWave) {
                neighbour.spare -= site.copies;
                continue;
            }
            addToFront(next);
            if (neighbour.turn > site.turn) { // now it comes first
                site.spare += site.copies;
                neighbour.spare -= site.copies;
                if (neighbour.spare < 0)
                    m_leaving.push_back(next);
            }
        }
        site.turn = notInWave;
        m_odometer[index] += m_waves;
        --m_inWave;
        if (site.spare >= 0)
            m_joining.push_back(index);
    }
}

template <class Sites>
Sliced<> Waves<Sites>::toppleUntilStable() {
    for (int index = 0; index < std::ssize(m_sites.all); ++index) {
        if (m_sites.all[index].spare >= 0)
            m_joining.push_back(index);
    }
    spread();
    for (const double first = m_inWave; m_inWave > 0; spread()) {
        co_await pause(0.5 - 0.5 * m_inWave / first);
        topple();
        retreat();
    }
    m_waves = 0;
}

template <class Sites>
Sliced<> Waves<Sites>::takeBackSurplus() {
    // A site's count falls by one a wave at most, so it needs no look before it could have reached 0.
    std::vector<std::vector<int>> calendar(1024);
    const auto watch = [&](int index, int topplings) {
        if (topplings > 0) {
            const int wait = std::min(topplings, int(calendar.size()) - 1);
            calendar[(m_waves + wait) % calendar.size()].push_back(index);
        } else {
            m_sites.all[index].spare = endlessFlakes;
            m_joining.push_back(index);
        }
    };
    const int all = int(m_sites.all.size());
    for (int index = 0; index < all; ++index) {
        checkNowAndThen(index);
        watch(index, m_sites.all[index].isBorder ? 0 : m_odometer[index]);
    }

    spread();
    for (const double first = all - m_inWave; m_inWave < all; spread()) {
        co_await pause(1 - 0.5 * (all - m_inWave) / first);
        topple();
        retreat();
        // Taking a toppling back outside the wave is the same as toppling the wave and lowering every count.
        for (const int index : std::exchange(calendar[m_waves % calendar.size()], {}))
            watch(index, m_odometer[index] - (m_sites.all[index].turn == notInWave ? m_waves : 0));
    }
}

WedgeSites sitesAfter(const Pour& pour, const Odometer& odometer, const Progress& progress) {
    const Wedge& wedge = pour.wedge;
    WedgeSites sites;
    sites.all.reserve(odometer.size());
    wedge.forEach([&](Cell cell, int index) {
        progress.check();
        const auto [row, col] = cell;
        WedgeSites::Site& site = sites.all.emplace_back();
        site.copies = std::uint8_t(wedge.copies(cell));
        site.isBorder = Wedge::isBorder(cell);
        if (site.isBorder) {
            site.neighbours.fill(index);
            if (row >= 0 || col >= 0)
                site.neighbours[0] = wedge.site({std::max(row, 0), std::max(col, 0)});
        } else {
            site.neighbours = {wedge.site({row - 1, col}), wedge.site({row, col - 1}),
                               wedge.site({row, col + 1}), wedge.site({row + 1, col})};
            site.spare = int(heightAfter(pour, odometer, cell) - pour.criticalHeight) * site.copies;
        }
    });
    return sites;
}

GridSites sitesAfter(const Heights& load, int criticalHeight, const FramedOdometer& odometer) {
    GridSites sites{std::vector<WaveSite>(odometer.size()), odometer.cols()};
    for (int row = 0; row < load.rows(); ++row) {
        for (int col = 0; col < load.cols(); ++col)
            sites.all[(row + 1) * sites.stride + col + 1] = {
                .spare = heightAfter(load, odometer, {row, col}) - criticalHeight, .isBorder = false};
    }
    return sites;
}

} // namespace

Sliced<> correctOdometer(const Pour& pour, Odometer& odometer, Progress& progress, Range shares) {
    Waves<WedgeSites> waves(sitesAfter(pour, odometer, progress), odometer, progress, shares);
    co_await waves.toppleUntilStable();
    co_await waves.takeBackSurplus();
}

Sliced<> correctOdometer(const Heights& load, int criticalHeight, FramedOdometer& odometer,
                         Progress& progress, Range shares) {
    Waves<GridSites> waves(sitesAfter(load, criticalHeight, odometer), odometer, progress, shares);
    co_await waves.toppleUntilStable();
    co_await waves.takeBackSurplus();
}

} // namespace lavina::sandpile
