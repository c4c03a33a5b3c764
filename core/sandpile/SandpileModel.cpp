#include "core/sandpile/SandpileModel.h"

#include "core/base/Error.h"
#include "core/sandpile/Names.h"
#include "core/sandpile/rules/btw/CentralPile.h"
#include "core/sandpile/rules/btw/HeightsFile.h"
#include "core/sandpile/rules/btw/Identity.h"

namespace lavina::sandpile {
namespace {

using Pile = SandpileExperiment;

constexpr Pace::Limits flakePace{.slowest = 1, .fastest = 100'000, .initial = 30, .wholeUnits = true};

std::unique_ptr<Experiment> firstPile() {
    Progress progress;
    return std::make_unique<Pile>(Pile::started({.seed = freshSeed()}, progress).get());
}

Sliced<std::unique_ptr<Experiment>> readPile(const Fields& fields, Progress&) {
    co_return std::make_unique<Pile>(Pile::fromFields(fields));
}

void requireAvailable(const Setup& setup) {
    if (!startIsAvailable(setup))
        throw InputError(
            SandpileModel::tr("The identity is available up to %1 × %1 cells. Choose a smaller grid or "
                              "another start.")
                .arg(maxIdentitySide));
}

Sliced<Pile> pileFrom(TextSource source, Setup setup, Progress& progress) {
    const Grid<std::int32_t> heights = co_await readHeights(source, progress);
    co_return co_await Pile::loaded(setup, heights, progress);
}

/// The pile of `grains` on a table with an empty rim.
Sliced<Pile> centralPileOf(std::int64_t grains, Seed seed, Progress& progress) {
    const CentralPile central = co_await centralPile(grains, progress);
    const Heights& pile = central.heights;
    const int rim = std::min(pile.rows() / 40 + 1, (maxSide - pile.rows()) / 2);
    Grid<std::int32_t> table(pile.rows() + 2 * rim, pile.cols() + 2 * rim);
    for (int row = 0; row < pile.rows(); ++row)
        std::ranges::copy(pile.row(row), &table(row + rim, rim));
    const Setup setup{.drive = Drive::Center, .seed = seed};
    co_return co_await Pile::loaded(setup, table, progress);
}

} // namespace

SandpileModel::SandpileModel(QObject* parent)
    : LabModel(labName, flakePace, firstPile(), readPile, parent), m_announced(frame()) {
    connect(this, &LabModel::frameReady, this, &SandpileModel::announceFrame);
    announceFrame();
}

void SandpileModel::announceFrame() {
    m_curves.follow(frame()->curve(), lineage());
    m_census.follow(*frame(), lineage());
    const Frame before = std::exchange(m_announced, frame());
    if (std::exchange(m_announcedLineage, lineage()) != lineage())
        return;
    const Drop& drop = m_announced->pile().statistics().lastDrop;
    const std::int64_t fallen = m_announced->pile().totals().drops - before->pile().totals().drops;
    if (fallen > 1)
        emit batch(fallen);
    else if (fallen == 1 && drop.avalanche.size > 0)
        emit avalanche(drop);
    else if (fallen == 0 && m_announced->traced() && !before->traced())
        emit traced();
}

void SandpileModel::nextAvalanche() {
    if (isRunning())
        stop();
    play<Pile>(tr("Next avalanche"), [](Pile& pile, const Deadline& deadline) {
        return pile.dropUntil(deadline, [](const Drop& drop) { return drop.avalanche.size == 0; });
    });
}

void SandpileModel::dropFlakes(qint64 count) {
    runFor(tr("Drop flakes"), double(count));
}

void SandpileModel::dropAt(Cell cell) {
    play<Pile>(tr("Drop a flake"), [cell, landed = false](Pile& pile, const Deadline& deadline) mutable {
        return !pile.startHeights().contains(cell) || pile.dropAt(cell, landed, deadline);
    });
}

void SandpileModel::skipWarmup() {
    runUntil<Pile>(tr("Skip warm-up"), [](Pile& pile, const Deadline& deadline) {
        const auto warmingUp = [&pile](const Drop&) { return pile.pile().warmingUp(); };
        return !pile.pile().warmingUp() || pile.dropUntil(deadline, warmingUp);
    });
}

void SandpileModel::paint(const Stroke& stroke) {
    edit<Pile>(tr("Brush"), [stroke](Pile& pile, Progress& progress) {
        // The grid may have been replaced by a smaller one since the stroke began.
        if (!std::ranges::all_of(*stroke.cells,
                                 [&](Cell cell) { return pile.startHeights().contains(cell); }))
            throw Cancelled();
        return pile.edit(stroke, progress);
    });
}

void SandpileModel::setDrive(Drive drive) {
    edit<Pile>(tr("Change the drop mode"), [drive](Pile& pile, Progress&) { pile.setDrive(drive); });
}

void SandpileModel::loadGrid(const TextSource& source) {
    replace<Pile>("grid", tr("Load a grid"), [source](const Pile& old, Progress& progress) {
        return pileFrom(source, old.setup(), progress);
    });
}

void SandpileModel::dropList(const TextSource& source) {
    edit<Pile>(tr("Drop flakes"), [source](Pile& pile, Progress& progress) -> Sliced<> {
        auto cells = co_await readCells(source, pile.setup().rows, pile.setup().cols, progress);
        const Drops drops = Drops::at(std::move(cells));
        co_await pile.drop(drops, progress);
    });
}

void SandpileModel::restart(const QString& topic, const QString& label, std::function<void(Setup&)> change) {
    replace<Pile>(topic, label, [change = std::move(change)](const Pile& old, Progress& progress) {
        Setup setup = old.setup();
        change(setup);
        requireAvailable(setup);
        return old.restarted(setup, progress);
    });
}

void SandpileModel::reset() {
    restart("reset", tr("Reset"), [](Setup&) {});
}

void SandpileModel::setRows(int rows) {
    restart("rows", tr("Change N"),
            [rows](Setup& setup) { setup.rows = std::clamp(rows, minSide, maxSide); });
}

void SandpileModel::setCols(int cols) {
    restart("cols", tr("Change M"),
            [cols](Setup& setup) { setup.cols = std::clamp(cols, minSide, maxSide); });
}

void SandpileModel::setSide(int side) {
    restart("sides", tr("Change N and M"),
            [side](Setup& setup) { setup.rows = setup.cols = std::clamp(side, minSide, maxSide); });
}

void SandpileModel::setCriticalHeight(int criticalHeight) {
    restart("critical height", tr("Change HM"), [criticalHeight](Setup& setup) {
        setup.criticalHeight = std::clamp(criticalHeight, minCriticalHeight, maxCriticalHeight);
    });
}

void SandpileModel::setStart(Start start) {
    restart("start", tr("Change the start"), [start](Setup& setup) { setup.start = start; });
}

void SandpileModel::setSeed(Seed seed) {
    restart("seed", tr("Change the seed"), [seed](Setup& setup) { setup.seed = seed; });
}

void SandpileModel::showIdentity() {
    stop();
    restart("identity", tr("Identity"), [](Setup& setup) {
        setup.rows = std::min(setup.rows, maxIdentitySide);
        setup.cols = std::min(setup.cols, maxIdentitySide);
        setup.start = Start::Identity;
    });
}

void SandpileModel::showCentralPile(qint64 grains) {
    stop();
    replace<Pile>("central pile", tr("Central pile"), [grains](const Pile& old, Progress& progress) {
        return centralPileOf(std::clamp<std::int64_t>(grains, 1, maxGrains), old.setup().seed, progress);
    });
}

void SandpileModel::setUpFrom(const Fields& lesson) {
    const Setup setup = parameters().read(lesson.chosen(), {.seed = freshSeed()});
    const QString heights = lesson.has("heights") ? lesson.lines("heights") : QString();
    lesson.requireAllRead();
    requireAvailable(setup);
    // Earlier curves are no part of the lesson, and may give its answer away.
    const auto setAside = [this, before = lineage()] {
        if (lineage() != before)
            m_curves.setAside();
    };
    connect(this, &LabModel::edited, this, setAside, Qt::SingleShotConnection);
    replace<Pile>("lesson", tr("Lesson"), [setup, heights](const Pile&, Progress& progress) {
        return heights.isEmpty() ? Pile::started(setup, progress)
                                 : pileFrom(TextSource::fromText(heights, labName), setup, progress);
    });
}

} // namespace lavina::sandpile
