#include "core/sandpile/medium/Choices.h"

#include "core/base/Error.h"

#include <algorithm>

namespace lavina::sandpile {
namespace {

struct Choices {
    Q_DECLARE_TR_FUNCTIONS(Choices)
};

using SetupTable = ParameterTable<Setup>;

/// Less would let a pile without a sink topple for hours.
constexpr double leastLossAsWayOut = 1e-6;
constexpr std::array sideMembers = {&Sides::top, &Sides::right, &Sides::bottom, &Sides::left};

template <int index>
SetupTable::Entry sideEntry(const char* label) {
    return {{.key = sideKeys[index],
             .kind = Parameter::Kind::Choice,
             .range = {0, int(Side::Periodic)},
             .names = {"open", "closed", "periodic"},
             .control = {.label = label,
                         .titles = {QT_TRANSLATE_NOOP("Parameters", "Open"),
                                    QT_TRANSLATE_NOOP("Parameters", "Closed"),
                                    QT_TRANSLATE_NOOP("Parameters", "Joined")}}},
            [](const Setup& setup) { return double(setup.sides.*sideMembers[index]); },
            [](Setup& setup, double value) { setup.sides.*sideMembers[index] = Side(value); }};
}

QStringList ruleNames() {
    QStringList names;
    for (const Rule* rule : rules())
        names.append(rule->traits().name);
    return names;
}

Setup usualSetup(int ruleIndex, Seed seed) {
    const Rule::Traits& traits = rules()[std::size_t(ruleIndex)]->traits();
    Setup setup = traits.usual;
    setup.ruleIndex = ruleIndex;
    setup.seed = seed;
    setup.dial = traits.dial ? traits.dial->initial : 0;
    return setup;
}

bool offers(const Rule& rule, Start start) {
    return std::ranges::count(rule.traits().starts, start) > 0;
}

// Joined sides must keep the alternation of rows, or of triangles.
bool needsEvenRows(const Setup& setup) {
    return setup.sides.top == Side::Periodic &&
           (setup.lattice == Lattice::Triangular || setup.lattice == Lattice::Honeycomb);
}

bool needsEvenCols(const Setup& setup) {
    return setup.sides.left == Side::Periodic && setup.lattice == Lattice::Honeycomb;
}

bool losesFlakes(const Setup& setup) {
    return applies(setup.rule(), "loss") && setup.dial >= leastLossAsWayOut;
}

} // namespace

const ParameterTable<Setup>& parameters() {
    using Table = SetupTable;
    using enum Parameter::Kind;
    static const Table table{
        Table::of<&Setup::ruleIndex>({.key = "rule",
                                      .kind = Choice,
                                      .range = {0, double(rules().size() - 1)},
                                      .names = ruleNames(),
                                      .option = {"NAME", "{names} ({default})"},
                                      .control = {QT_TRANSLATE_NOOP("Parameters", "Rule")}}),
        Table::of<&Setup::lattice>({.key = "lattice",
                                    .kind = Choice,
                                    .range = {0, int(Lattice::Moore)},
                                    .names = {"square", "triangular", "honeycomb", "moore"},
                                    .option = {"NAME", "{names} ({default})"},
                                    .control = {.label = QT_TRANSLATE_NOOP("Parameters", "Lattice"),
                                                .titles = {QT_TRANSLATE_NOOP("Parameters", "Square (4)"),
                                                           QT_TRANSLATE_NOOP("Parameters", "Triangular (6)"),
                                                           QT_TRANSLATE_NOOP("Parameters", "Honeycomb (3)"),
                                                           QT_TRANSLATE_NOOP("Parameters", "Moore (8)")}}}),
        sideEntry<0>(QT_TRANSLATE_NOOP("Parameters", "Top")),
        sideEntry<1>(QT_TRANSLATE_NOOP("Parameters", "Right")),
        sideEntry<2>(QT_TRANSLATE_NOOP("Parameters", "Bottom")),
        sideEntry<3>(QT_TRANSLATE_NOOP("Parameters", "Left")),
        Table::of<&Setup::shape>({.key = "shape",
                                  .kind = Choice,
                                  .range = {0, int(Shape::Diamond)},
                                  .names = {"rectangle", "disc", "diamond", "mask"},
                                  .option = {"NAME", "{names} ({default})"},
                                  .control = {.label = QT_TRANSLATE_NOOP("Parameters", "Shape"),
                                              .titles = {QT_TRANSLATE_NOOP("Parameters", "Rectangle"),
                                                         QT_TRANSLATE_NOOP("Parameters", "Disc"),
                                                         QT_TRANSLATE_NOOP("Parameters", "Diamond"),
                                                         QT_TRANSLATE_NOOP("Parameters", "Your own")}}}),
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
             .option = {"HM", "A cell topples on reaching this height, {range} ({default}); on another "
                              "lattice from its number of neighbours to 8 more"},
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

std::vector<Parameter> dials() {
    std::vector<Parameter> all;
    for (const Rule* rule : rules()) {
        const auto& dial = rule->traits().dial;
        const auto isSame = [&dial](const Parameter& other) {
            return std::string_view(other.key) == dial->key;
        };
        if (dial && std::ranges::none_of(all, isSame))
            all.push_back(*dial);
    }
    return all;
}

bool applies(const Rule& rule, std::string_view key) {
    const Rule::Traits& traits = rule.traits();
    if (key == "rule" || key == "cols" || key == "start" || key == "seed" ||
        (traits.dial && key == traits.dial->key))
        return true;
    const bool isSide = std::ranges::count(sideKeys, key) > 0;
    return traits.choices.contains(isSide ? "sides" : QString::fromUtf8(key));
}

Parameter parameterIn(const Setup& setup, std::string_view key) {
    Parameter parameter = parameters()[key];
    if (key == "rows" || key == "cols")
        parameter.range.max = setup.rule().traits().largestSide;
    if (key == "critical_height") {
        const double least = neighboursOn(setup.lattice);
        parameter.range = {least, least + maxCriticalHeight - minCriticalHeight};
    }
    return parameter;
}

QString nameIn(const Setup& setup, std::string_view key) {
    const auto& entry = parameters()[key];
    return entry.names[qsizetype(entry.get(setup))];
}

QString sidesText(const Setup& setup) {
    QStringList names;
    for (const char* key : sideKeys)
        names.append(nameIn(setup, key));
    return names.count(names.front()) == names.size() ? names.front() : names.join(',');
}

Setup readSetup(const ParameterSource& source, Seed seed) {
    Setup setup = usualSetup(int(source(parameters()["rule"]).value_or(0)), seed);
    const Rule& rule = setup.rule();
    for (const auto& entry : parameters()) {
        if (!applies(rule, entry.key))
            continue;
        const std::optional<double> value = source(parameterIn(setup, entry.key));
        if (value && entry.key == std::string_view("lattice"))
            setup = withLattice(setup, Lattice(*value));
        else if (value)
            entry.set(setup, *value);
    }
    if (const auto& dial = rule.traits().dial)
        setup.dial = source(*dial).value_or(setup.dial);
    return setup;
}

bool hasGroup(const Setup& setup) {
    return offers(setup.rule(), Start::Identity) && setup.dial == 0;
}

int largestGroupSide(const Setup& setup) {
    return setup.isClassic() ? 1024 : 256;
}

void check(const Setup& setup) {
    const Sides& sides = setup.sides;
    const int largest = setup.rule().traits().largestSide;
    if (std::max(setup.rows, setup.cols) > largest)
        throw InputError(Choices::tr("This rule allows up to %1 × %1 cells.").arg(largest));
    if ((sides.top == Side::Periodic) != (sides.bottom == Side::Periodic) ||
        (sides.left == Side::Periodic) != (sides.right == Side::Periodic))
        throw InputError(
            Choices::tr("A periodic side is joined to the opposite one, so both must be periodic."));
    if (needsEvenRows(setup) && setup.rows % 2 != 0)
        throw InputError(
            Choices::tr("On this lattice a periodic top and bottom need an even number of rows."));
    if (needsEvenCols(setup) && setup.cols % 2 != 0)
        throw InputError(
            Choices::tr("On this lattice a periodic left and right need an even number of columns."));

    const Topology topology(setup);
    if (topology.cells() == 0)
        throw InputError(Choices::tr("The mask leaves no cell inside."));
    if (setup.drive == Drive::Center && !topology.contains({setup.rows / 2, setup.cols / 2}))
        throw InputError(Choices::tr("Flakes cannot land on the centre, since it lies outside the mask."));
    if (setup.rule().traits().look == Look::Flakes && !topology.hasSink() && !losesFlakes(setup))
        throw InputError(
            Choices::tr("The flakes have no way out, so the pile would topple for ever. It needs an "
                        "open side, a cell outside its shape, or a loss of at least 0.000001."));
}

bool isSound(const Setup& setup) {
    try {
        check(setup);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

void checkStart(const Setup& setup) {
    check(setup);
    if (!offers(setup.rule(), setup.start))
        throw InputError(Choices::tr("The start \"%1\" does not apply to the rule \"%2\".")
                             .arg(nameIn(setup, "start"), nameIn(setup, "rule")));
    if (setup.start != Start::Identity)
        return;
    if (!hasGroup(setup))
        throw InputError(Choices::tr("A pile with a loss has no identity. Choose another start."));
    if (std::max(setup.rows, setup.cols) > largestGroupSide(setup))
        throw InputError(
            Choices::tr(
                "The identity is available up to %1 × %1 cells. Choose a smaller grid or another start.")
                .arg(largestGroupSide(setup)));
}

Setup withRule(const Setup& setup, int ruleIndex) {
    if (ruleIndex == setup.ruleIndex)
        return setup;
    Setup next = usualSetup(ruleIndex, setup.seed);
    const Rule& rule = next.rule();
    const auto isShared = [&](const char* key) { return applies(rule, key) && applies(setup.rule(), key); };
    // A grid that the old rule has shrunk gets the usual size back.
    const auto side = [&](int old) {
        const int wanted = old == setup.rule().traits().handySide ? std::max(old, Setup().cols) : old;
        return std::min(wanted, rule.traits().handySide);
    };
    next.cols = side(setup.cols);
    if (applies(rule, "rows"))
        next.rows = isShared("rows") ? side(setup.rows) : next.cols;
    if (isShared("drive"))
        next.drive = setup.drive;
    if (offers(rule, setup.start))
        next.start = setup.start;
    if (isShared("lattice")) {
        next = withLattice(next, setup.lattice);
        next.sides = setup.sides;
        next.shape = setup.shape;
        next.mask = setup.mask;
    }
    if (rule.traits().dial && isShared(rule.traits().dial->key))
        next.dial = setup.dial;
    return next;
}

Setup withLattice(Setup setup, Lattice lattice) {
    if (applies(setup.rule(), "critical_height"))
        setup.criticalHeight += neighboursOn(lattice) - neighboursOn(setup.lattice);
    setup.lattice = lattice;
    return setup;
}

Setup withSide(Setup setup, int index, Side side) {
    Side& opposite = setup.sides.*sideMembers[std::size_t(index + 2) % sideMembers.size()];
    if (side == Side::Periodic || opposite == Side::Periodic)
        opposite = side;
    setup.sides.*sideMembers[std::size_t(index)] = side;
    return setup;
}

Setup fitted(Setup setup, const Setup& previous) {
    const Setup usual = setup.rule().traits().usual;
    for (const char* key : {"rows", "cols", "critical_height"}) {
        const auto& entry = parameters()[key];
        const auto [min, max] = parameterIn(setup, key).range;
        entry.set(setup,
                  applies(setup.rule(), key) ? std::clamp(entry.get(setup), min, max) : entry.get(usual));
    }
    const auto even = [](int length, int before) {
        return length < before && length > minSide ? length - length % 2 : length + length % 2;
    };
    if (needsEvenRows(setup))
        setup.rows = even(setup.rows, previous.rows);
    if (needsEvenCols(setup))
        setup.cols = even(setup.cols, previous.cols);
    return setup;
}

} // namespace lavina::sandpile
