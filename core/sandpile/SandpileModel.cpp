#include "core/sandpile/SandpileModel.h"

#include "core/sandpile/Names.h"
#include "core/sandpile/medium/Choices.h"
#include "core/sandpile/medium/SetupFile.h"
#include "core/sandpile/records/PinFile.h"
#include "core/sandpile/rules/btw/CentralPile.h"

namespace lavina::sandpile {
namespace {

using Pile = SandpileExperiment;

constexpr Pace::Limits flakePace{.slowest = 1, .fastest = 100'000, .initial = 30, .wholeUnits = true};

std::unique_ptr<Experiment> firstPile() {
    Progress progress;
    return std::make_unique<Pile>(Pile::started({.seed = freshSeed()}, progress).get());
}

Sliced<std::unique_ptr<Experiment>> readPile(const Fields& fields, Progress& progress) {
    Pile pile = co_await Pile::fromFields(fields, progress);
    co_return std::make_unique<Pile>(std::move(pile));
}

Sliced<Pile> pileInMask(TextSource source, const Pile& old, Progress& progress) {
    Setup setup = applies(old.setup().rule(), "shape") ? old.setup() : withRule(old.setup(), 0);
    setup.mask = co_await readMask(source, progress);
    setup.shape = Shape::Mask;
    setup.rows = setup.mask.cells->rows();
    setup.cols = setup.mask.cells->cols();
    co_return co_await old.restarted(fitted(setup, setup), progress);
}

bool liesOnGrid(const std::vector<Cell>& cells, const Setup& setup) {
    return std::ranges::all_of(cells, [&setup](Cell cell) {
        return cell.row >= 0 && cell.row < setup.rows && cell.col >= 0 && cell.col < setup.cols;
    });
}

/// The pile of `grains` on a table with an empty rim.
Sliced<Pile> centralPileOf(std::int64_t grains, Seed seed, Progress& progress) {
    const CentralPile central = co_await centralPile(grains, progress);
    const Heights& pile = central.heights;
    const int rim = std::min(pile.rows() / 40 + 1, (maxSide - pile.rows()) / 2);
    Grid<double> table(pile.rows() + 2 * rim, pile.cols() + 2 * rim);
    for (int row = 0; row < pile.rows(); ++row)
        std::ranges::copy(pile.row(row), &table(row + rim, rim));
    const Setup setup{.drive = Drive::Center, .seed = seed};
    co_return co_await Pile::loaded(setup, table, progress);
}

} // namespace

SandpileModel::SandpileModel(QObject* parent)
    : LabModel(labName, flakePace, firstPile(), readPile, parent), m_announced(frame()) {
    connect(this, &LabModel::frameReady, this, &SandpileModel::announceFrame);
    connect(&m_waves, &Follower::changed, this, &SandpileModel::followCurve);
    connect(&m_curves, &Curves::pinsEdited, this, &LabModel::touchDesk);
    announceFrame();
}

void SandpileModel::followCurve() {
    Curve curve = frame()->curve();
    m_waves.details().addWavesTo(curve.statistics);
    m_curves.follow(std::move(curve), lineage());
}

QCborArray SandpileModel::storedPins() const {
    return pinsCbor(m_curves.pins());
}

void SandpileModel::restorePins(const std::vector<Fields>& pins) {
    m_curves.restore(pinsFrom(pins));
}

void SandpileModel::announceFrame() {
    m_waves.follow(frame());
    m_spectrum.follow(frame());
    followCurve();
    const Frame before = std::exchange(m_announced, frame());
    if (before->setup().ruleIndex != m_announced->setup().ruleIndex)
        emit ruleChanged();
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

void SandpileModel::keep(Frame frame) {
    m_kept = std::move(frame);
    emit keptChanged();
}

void SandpileModel::nextAvalanche() {
    if (isRunning())
        stop();
    play<Pile>(words().nextAvalanche, [](Pile& pile, const Deadline& deadline) {
        return pile.dropUntil(deadline, [](const Drop& drop) { return drop.avalanche.size == 0; });
    });
}

void SandpileModel::dropFlakes(qint64 count) {
    runFor(words().dropExactly, double(count));
}

void SandpileModel::dropAt(Cell cell) {
    if (frame()->setup().rule().traits().look == Look::Profile) // grains land only at the wall
        return step();
    play<Pile>(words().dropOne, [cell, landed = false](Pile& pile, const Deadline& deadline) mutable {
        return !pile.contains(cell) || pile.dropAt(cell, landed, deadline);
    });
}

void SandpileModel::skipWarmup() {
    runUntil<Pile>(tr("Skip warm-up"), [](Pile& pile, const Deadline& deadline) {
        const auto warmingUp = [&pile](const Drop&) { return pile.pile().warmingUp(); };
        return !pile.pile().warmingUp() || pile.dropUntil(deadline, warmingUp);
    });
}

void SandpileModel::restartStatistics() {
    edit<Pile>(tr("Restart the statistics"),
               [](Pile& pile, Progress& progress) { return pile.restartStatistics(progress); });
}

void SandpileModel::paint(const Stroke& stroke) {
    edit<Pile>(tr("Brush"), [stroke](Pile& pile, Progress& progress) {
        // The grid may have been replaced by a smaller one since the stroke began.
        if (!liesOnGrid(*stroke.cells, pile.setup()))
            throw Cancelled();
        return pile.edit(stroke, progress);
    });
}

void SandpileModel::setDrive(Drive drive) {
    edit<Pile>(tr("Change the drop mode"), [drive](Pile& pile, Progress&) { pile.setDrive(drive); });
}

void SandpileModel::setDial(double value) {
    const auto& dial = frame()->setup().rule().traits().dial;
    if (!dial)
        return;
    m_dialStroke += Clock::secondsSince(std::exchange(m_dialTurned, Clock::now())) > 1;
    const auto turn = [value = std::clamp(value, dial->range.min, dial->range.max),
                       rule = frame()->setup().ruleIndex](Pile& pile, Progress& progress) {
        if (pile.setup().ruleIndex != rule)
            throw Cancelled();
        return pile.tune(value, progress);
    };
    edit<Pile>(tr("Change: %1").arg(dial->label()), turn, m_dialStroke);
}

void SandpileModel::loadMask(const TextSource& source) {
    replace<Pile>("mask", tr("Load a mask"), [source](const Pile& old, Progress& progress) {
        return pileInMask(source, old, progress);
    });
}

void SandpileModel::addGrid(const TextSource& source) {
    replace<Pile>({}, tr("Add a grid"),
                  [source](const Pile& old, Progress& progress) { return old.plus(source, progress); });
}

void SandpileModel::invert() {
    stop();
    replace<Pile>({}, tr("Inverse"),
                  [](const Pile& old, Progress& progress) { return old.inverse(progress); });
}

void SandpileModel::loadGrid(const TextSource& source) {
    replace<Pile>("grid", tr("Load a grid"), [source](const Pile& old, Progress& progress) {
        return Pile::loaded(old.setup(), source, progress);
    });
}

void SandpileModel::dropList(const TextSource& source) {
    edit<Pile>(tr("Drop flakes"), [source](Pile& pile, Progress& progress) -> Sliced<> {
        auto cells = co_await pile.readDropList(source, progress);
        const Drops drops = Drops::at(std::move(cells));
        co_await pile.drop(drops, progress);
    });
}

void SandpileModel::restart(const QString& topic, const QString& label, std::function<void(Setup&)> change) {
    replace<Pile>(topic, label, [change = std::move(change)](const Pile& old, Progress& progress) {
        Setup setup = old.setup();
        change(setup);
        return old.restarted(fitted(setup, old.setup()), progress);
    });
}

void SandpileModel::reset() {
    restart("reset", tr("Reset"), [](Setup&) {});
}

void SandpileModel::setRows(int rows) {
    restart("rows", tr("Change N"), [rows](Setup& setup) { setup.rows = rows; });
}

void SandpileModel::setCols(int cols) {
    restart("cols", tr("Change M"), [cols](Setup& setup) { setup.cols = cols; });
}

void SandpileModel::setSide(int side) {
    restart("sides", tr("Change N and M"), [side](Setup& setup) { setup.rows = setup.cols = side; });
}

void SandpileModel::setCriticalHeight(int criticalHeight) {
    restart("critical height", tr("Change HM"),
            [criticalHeight](Setup& setup) { setup.criticalHeight = criticalHeight; });
}

void SandpileModel::setStart(Start start) {
    restart("start", tr("Change the start"), [start](Setup& setup) { setup.start = start; });
}

void SandpileModel::setSeed(Seed seed) {
    restart("seed", tr("Change the seed"), [seed](Setup& setup) { setup.seed = seed; });
}

void SandpileModel::setRule(int index) {
    restart("rule", tr("Change the rule"), [index](Setup& setup) {
        setup = withRule(setup, std::clamp(index, 0, int(rules().size()) - 1));
    });
}

void SandpileModel::setLattice(Lattice lattice) {
    restart("lattice", tr("Change the lattice"), [lattice](Setup& setup) {
        if (applies(setup.rule(), "lattice"))
            setup = withLattice(setup, lattice);
    });
}

void SandpileModel::setBorder(int index, Side side) {
    restart(sideKeys.at(std::size_t(index)), tr("Change a side"), [index, side](Setup& setup) {
        if (applies(setup.rule(), "sides"))
            setup = withSide(setup, index, side);
    });
}

void SandpileModel::setShape(Shape shape) {
    restart("shape", tr("Change the shape"), [shape](Setup& setup) {
        if (!applies(setup.rule(), "shape") || shape == Shape::Mask)
            return;
        setup.shape = shape;
        setup.mask = {};
    });
}

void SandpileModel::paintMask(const SharedCells& cells, bool inside) {
    restart({}, tr("Paint the shape"), [cells, inside](Setup& setup) {
        if (!applies(setup.rule(), "shape") || !liesOnGrid(*cells, setup))
            throw Cancelled();
        Grid<std::uint8_t> mask = Topology(setup).filled(1);
        std::ranges::replace(mask, outside, 0);
        for (const Cell cell : *cells)
            mask[cell] = inside ? 1 : 0;
        setup.shape = Shape::Mask;
        setup.mask = {std::make_shared<const Grid<std::uint8_t>>(std::move(mask))};
    });
}

void SandpileModel::showIdentity() {
    stop();
    restart("identity", tr("Identity"), [](Setup& setup) {
        setup = withRule(setup, 0);
        setup.dial = 0;
        setup.rows = std::min(setup.rows, largestGroupSide(setup));
        setup.cols = std::min(setup.cols, largestGroupSide(setup));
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
    const Setup setup = readSetup(lesson.chosen(), freshSeed());
    const QString heights = lesson.has("heights") ? lesson.lines("heights") : QString();
    lesson.requireAllRead();
    checkStart(setup);
    // Earlier curves are no part of the lesson, and may give its answer away.
    const auto setAside = [this, before = lineage()] {
        if (lineage() == before)
            return;
        m_curves.setAside();
        keep(nullptr);
    };
    connect(this, &LabModel::edited, this, setAside, Qt::SingleShotConnection);
    replace<Pile>("lesson", tr("Lesson"), [setup, heights](const Pile&, Progress& progress) {
        return heights.isEmpty() ? Pile::started(setup, progress)
                                 : Pile::loaded(setup, TextSource::fromText(heights, labName), progress);
    });
}

} // namespace lavina::sandpile
