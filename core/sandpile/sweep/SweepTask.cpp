#include "core/sandpile/sweep/SweepTask.h"

#include "core/sandpile/Sandpile.h"
#include "core/sandpile/medium/Choices.h"

#include <QRegularExpression>

namespace lavina::sandpile {
namespace {

/// Streams of pcg32 with neighbouring numbers resemble each other, so the numbers are scattered.
std::uint64_t taskStream(SweepTask task, std::uint64_t purpose) {
    const std::uint64_t number = std::uint64_t(task.replica) << 16 | std::uint64_t(task.side) << 1 | purpose;
    const std::uint64_t product = number * 0x9E3779B97F4A7C15;
    return product ^ (product >> 32);
}

} // namespace

std::vector<int> SweepPlan::parseSides(const QString& list) {
    static const QRegularExpression separators("[,; ]");
    std::vector<int> result;
    for (const QString& side : list.split(separators, Qt::SkipEmptyParts))
        result.push_back(side.toInt());
    std::ranges::sort(result);
    if (result.empty() || result.size() > maxSides || result.front() < minSide || result.back() > maxSide ||
        std::ranges::adjacent_find(result) != result.end())
        return {};
    return result;
}

QString SweepPlan::sidesText() const {
    QStringList parts;
    for (const int side : sides)
        parts.append(QString::number(side));
    return parts.join(',');
}

Setup SweepPlan::setupOf(int side) const {
    Setup setup = kind;
    setup.seed = seed;
    setup.cols = side;
    if (applies(setup.rule(), "rows"))
        setup.rows = side;
    return setup;
}

void SweepPlan::check() const {
    for (const int side : sides)
        sandpile::check(setupOf(side));
}

Setup kindOf(const Setup& setup) {
    Setup kind = setup.rule().traits().usual;
    kind.ruleIndex = setup.ruleIndex;
    kind = withLattice(kind, setup.lattice);
    kind.sides = setup.sides;
    kind.shape = setup.shape;
    kind.mask = setup.mask;
    kind.dial = setup.dial;
    kind.drive = setup.drive;
    return kind;
}

bool SweepPlan::extends(const SweepPlan& other) const {
    return drops == other.drops && replicas == other.replicas && seed == other.seed && kind == other.kind &&
           std::ranges::includes(sides, other.sides);
}

std::vector<SweepTask> SweepPlan::tasks() const {
    std::vector<SweepTask> result;
    for (auto side = sides.rbegin(); side != sides.rend(); ++side) {
        for (int replica = 1; replica <= replicas; ++replica)
            result.push_back({*side, replica});
    }
    return result;
}

Sliced<TaskResult> runTask(const SweepPlan& plan, SweepTask task, FitChoice fit, Progress& progress) {
    const Setup setup = plan.setupOf(task.side);
    Relaxed start;
    start.state = co_await Sandpile::startOf(setup, taskStream(task, startStream), progress);
    Sandpile pile(setup, start, taskStream(task, dropStream));
    const FitRanges standard = FitRanges::standard(setup.rule().fitLimits(setup, pile.medium().topology()));
    const FitRange range = fit.over(standard[Quantity::Size]);
    const Histogram& sizes = pile.statistics().counted.size;
    if (sizes.slotLow(range.min) != range.min || sizes.slotHigh(range.max) != range.max)
        pile.countInRange({range});
    const Drops drops{plan.drops, setup.drive};
    co_await pile.run(drops, progress);
    TaskResult result{pile.statistics(), pile.meanHeight()};
    co_return result;
}

} // namespace lavina::sandpile
