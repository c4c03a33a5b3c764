// The sandpile's part of an experiment file, as docs/file-format.md describes it.
#include "core/io/Fields.h"
#include "core/sandpile/Names.h"
#include "core/sandpile/SandpileExperiment.h"
#include "core/sandpile/medium/Choices.h"
#include "core/sandpile/medium/SetupFile.h"
#include "core/sandpile/records/StatisticsFile.h"

#include <QCborArray>

namespace lavina::sandpile {
namespace {

QByteArray packedCells(const std::vector<Cell>& cells) {
    std::vector<std::uint16_t> numbers;
    for (const Cell cell : cells)
        numbers.insert(numbers.end(), {std::uint16_t(cell.row), std::uint16_t(cell.col)});
    return packed(numbers);
}

std::vector<Cell> cellsFrom(const Fields& fields, const Setup& setup) {
    const auto numbers = fields.array<std::uint16_t>("cells");
    fields.require(numbers.size() % 2 == 0, "cells");
    std::vector<Cell> cells;
    for (std::size_t i = 0; i < numbers.size(); i += 2) {
        fields.require(numbers[i] < setup.rows && numbers[i + 1] < setup.cols, "cells");
        cells.push_back({numbers[i], numbers[i + 1]});
    }
    return cells;
}

State cellStateFrom(const Fields& fields, const char* key, const Setup& setup) {
    State state = fields.grid<std::uint8_t>(key, setup.rows, setup.cols * setup.rule().traits().bytesPerCell);
    fields.require(setup.rule().accepts(setup, state), key);
    return state;
}

QCborArray journalCbor(const Journal& journal) {
    QCborArray commands;
    for (const Journal::Command& command : journal.commands()) {
        if (const auto* stroke = std::get_if<Stroke>(&command)) {
            commands.append(QCborMap{{"brush", brushNames[int(stroke->brush)]},
                                     {"height", stroke->height},
                                     {"cells", packedCells(*stroke->cells)}});
        } else if (const auto* tuning = std::get_if<Tuning>(&command)) {
            commands.append(QCborMap{{"from", tuning->from}, {"to", tuning->to}});
        } else if (const auto& drops = std::get<Drops>(command); drops.listed) {
            commands.append(QCborMap{{"cells", packedCells(*drops.listed)}});
        } else {
            commands.append(QCborMap{{"drive", parameters()["drive"].names[int(drops.drive)]},
                                     {"count", qint64(drops.count)}});
        }
    }
    return commands;
}

double dialFrom(const Fields& fields, const char* key, Setup setup) {
    const auto& dial = setup.rule().traits().dial;
    fields.require(dial.has_value(), key);
    setup.dial = fields.real(key, dial->range.min, dial->range.max);
    fields.require(isSound(setup), key);
    return setup.dial;
}

Journal journalFrom(const Fields& fields, const Medium& medium, std::int64_t dropsLeft) {
    const Setup& setup = medium.setup();
    const auto isInside = [&medium](Cell cell) { return medium.topology().contains(cell); };
    Journal journal;
    for (const Fields& command : fields.list("journal")) {
        if (command.has("to")) {
            journal.add(Tuning{dialFrom(command, "from", setup), dialFrom(command, "to", setup)});
            continue;
        }
        if (command.has("brush")) {
            journal.add(Stroke{Brush(command.choice("brush", brushNames)),
                               int(command.integer("height", 0, outside)),
                               std::make_shared<const std::vector<Cell>>(cellsFrom(command, setup))});
            continue;
        }
        const Drops drops = command.has("drive")
                                ? Drops{command.integer("count", 1, maxCount),
                                        Drive(command.choice("drive", parameters()["drive"].names))}
                                : Drops::at(cellsFrom(command, setup));
        fields.require(drops.listed ? std::ranges::all_of(*drops.listed, isInside)
                                    : drops.drive == Drive::Random || isInside(medium.center()),
                       "journal");
        dropsLeft -= drops.count;
        fields.require(dropsLeft >= 0, "journal");
        journal.add(drops);
    }
    fields.require(dropsLeft == 0, "journal");
    return journal;
}

Sandpile pileFrom(const Fields& fields, const Setup& setup) {
    Toppled toppled;
    if (fields.has("toppled")) {
        toppled = fields.grid<std::uint8_t>("toppled", setup.rows, setup.cols);
        fields.require(std::ranges::max(toppled) <= 1, "toppled");
    }
    AnyMedium medium = setup.rule().make(setup, cellStateFrom(fields, "heights", setup), toppled);

    const Totals totals = totalsFrom(fields.map("totals"));
    fields.require(medium->mass() == totals.mass(), "totals");

    const auto draws = std::uint64_t(fields.integer("draws", 0, 4 * maxCount));
    const std::int64_t warmupLeft =
        fields.has("warmup_left") ? fields.integer("warmup_left", 0, maxCount) : medium->untoppled();
    return Sandpile({std::move(medium), draws, warmupLeft, totals, statisticsFrom(fields, setup, totals),
                     massesFrom(fields, totals)});
}

} // namespace

Sliced<QCborMap> SandpileExperiment::toCbor(Progress& progress) const {
    if (m_pile.inAvalanche()) {
        SandpileExperiment finished = *this;
        co_await finished.finish(progress);
        co_return co_await finished.toCbor(progress);
    }
    State beforeLast;
    State beforeLargest;
    if (m_last)
        beforeLast = (co_await m_last.before(progress))->state();
    if (m_largest)
        beforeLargest = (co_await m_largest.before(progress))->state();
    co_return wholeDropsCbor(beforeLast, beforeLargest);
}

QCborMap SandpileExperiment::wholeDropsCbor(const State& beforeLast, const State& beforeLargest) const {
    QCborMap map = setupCbor(m_setup, m_setup.isClassic() && !m_journal.firstDial());
    const QCborMap state{{"start_heights", packed(m_start->state)},
                         {"journal", journalCbor(m_journal)},
                         {"heights", packed(m_pile.medium().state())},
                         {"draws", qint64(m_pile.random().position())},
                         {"totals", totalsCbor(m_pile.totals())}};
    for (const QCborMap& part : {state, statisticsCbor(m_pile.statistics()), massesCbor(m_pile.masses())}) {
        for (const auto& [key, value] : part)
            map.insert(key, value);
    }
    if (m_pile.medium().untoppled() > 0)
        map[QLatin1String("toppled")] = packed(m_pile.medium().toppled());
    else if (m_pile.warmingUp())
        map[QLatin1String("warmup_left")] = qint64(m_pile.warmupLeft());
    const auto addPileBefore = [&map](QLatin1String key, const State& before) {
        if (!before.empty())
            map[key][QLatin1String("before")] = packed(before);
    };
    addPileBefore(QLatin1String("last_avalanche"), beforeLast);
    addPileBefore(QLatin1String("largest_avalanche"), beforeLargest);
    return map;
}

Sliced<SandpileExperiment> SandpileExperiment::fromFields(Fields fields, Progress& progress) {
    const Setup setup = storedSetup(fields);
    Sandpile pile = pileFrom(fields, setup);
    auto start = std::make_shared<const Relaxed>(
        Relaxed{cellStateFrom(fields, "start_heights", setup), pile.totals().startTopplings});
    const MeanSizes meanSizes = co_await setup.rule().meanSizes(setup, progress);
    SandpileExperiment experiment(setup, std::move(start), std::move(pile), meanSizes);
    experiment.m_journal = journalFrom(fields, experiment.m_pile.medium(), experiment.m_pile.totals().drops);

    const auto bookmark = [&](const char* key, const Drop& drop) {
        if (drop.number == 0)
            return Bookmark();
        return Bookmark::of(drop,
                            setup.rule().make(setup, cellStateFrom(fields.map(key), "before", setup), {}),
                            experiment.m_pile.dice());
    };
    experiment.m_last = bookmark("last_avalanche", experiment.m_pile.statistics().lastAvalanche);
    experiment.m_largest = bookmark("largest_avalanche", experiment.m_pile.statistics().largest);
    fields.requireAllRead();
    co_return experiment;
}

} // namespace lavina::sandpile
