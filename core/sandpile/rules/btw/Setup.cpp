#include "core/sandpile/rules/btw/Setup.h"

#include "core/sandpile/rules/btw/Identity.h"
#include "core/sandpile/rules/btw/StartStates.h"

namespace lavina::sandpile {

const ParameterTable<Setup>& parameters() {
    using Table = ParameterTable<Setup>;
    using enum Parameter::Kind;
    static const Table table{
        Table::of<&Setup::rows>({.key = "rows",
                                 .kind = Whole,
                                 .range = {minSide, maxSide},
                                 .option = {"N", "Rows, {range} ({default})"},
                                 .control = {QT_TRANSLATE_NOOP("Parameters", "Rows N")}}),
        Table::of<&Setup::cols>({.key = "cols",
                                 .kind = Whole,
                                 .range = {minSide, maxSide},
                                 .option = {"M", "Columns, {range} ({default})"},
                                 .control = {QT_TRANSLATE_NOOP("Parameters", "Columns M")}}),
        Table::of<&Setup::criticalHeight>(
            {.key = "critical_height",
             .kind = Whole,
             .range = {minCriticalHeight, maxCriticalHeight},
             .option = {"HM", "A cell topples on reaching this height, {range} ({default})"},
             .control = {QT_TRANSLATE_NOOP("Parameters", "Topples at HM")}}),
        Table::of<&Setup::start>({.key = "start",
                                  .kind = Choice,
                                  .range = {0, int(Start::Identity)},
                                  .names = {"empty", "full", "critical", "identity", "custom"},
                                  .option = {"NAME", "empty, full, critical or identity ({default})"},
                                  .control = {.label = QT_TRANSLATE_NOOP("Parameters", "Start"),
                                              .titles = {QT_TRANSLATE_NOOP("Parameters", "Empty"),
                                                         QT_TRANSLATE_NOOP("Parameters", "Full"),
                                                         QT_TRANSLATE_NOOP("Parameters", "Critical"),
                                                         QT_TRANSLATE_NOOP("Parameters", "Identity"),
                                                         QT_TRANSLATE_NOOP("Parameters", "Loaded")}}}),
        Table::of<&Setup::drive>({.key = "drive",
                                  .kind = Choice,
                                  .range = {0, int(Drive::Center)},
                                  .names = {"random", "center"},
                                  .option = {"NAME", "Where they land: random or center ({default})"},
                                  .control = {.label = QT_TRANSLATE_NOOP("Parameters", "Drop"),
                                              .titles = {QT_TRANSLATE_NOOP("Parameters", "At random"),
                                                         QT_TRANSLATE_NOOP("Parameters", "On the centre")}}}),
        Table::of<&Setup::seed>(seedParameter()),
    };
    return table;
}

bool startIsAvailable(const Setup& setup) {
    return setup.start != Start::Identity || std::max(setup.rows, setup.cols) <= maxIdentitySide;
}

Sliced<Heights> startHeights(const Setup& setup, Progress& progress) {
    if (setup.start == Start::Identity)
        co_return co_await identityHeights(setup.rows, setup.cols, setup.criticalHeight, progress);
    if (setup.start == Start::Critical) {
        Random random(setup.seed, startStream);
        co_return co_await criticalHeights(setup.rows, setup.cols, setup.criticalHeight, random, progress);
    }
    co_return Heights(setup.rows, setup.cols,
                      std::uint8_t(setup.start == Start::Full ? setup.criticalHeight - 1 : 0));
}

} // namespace lavina::sandpile
