#include "core/bubbles/Settings.h"

namespace lavina::bubbles {

namespace {

using Table = ParameterTable<Settings>;

constexpr Range glassLimits{0.001, 10}; // m
constexpr Range rateLimits{0, 2000};    // bubbles a second

template <double Liquid::*property>
Table::Entry ofLiquid(Parameter parameter) {
    return {std::move(parameter), [](const Settings& s) { return s.liquid.*property; },
            [](Settings& s, double value) {
                s.liquid.*property = value;
                s.liquid = liquidWith(s.liquid.density, s.liquid.dynamicViscosity, s.liquid.surfaceTension);
            }};
}

} // namespace

const Table& parameters() {
    using enum Parameter::Kind;
    static const Table table{
        {liquidParameter(),
         [](const Settings& s) { return liquidIndex([&s](const Liquid& l) { return l == s.liquid; }); },
         [](Settings& s, double index) { s.liquid = liquids()[std::size_t(index)]; }},
        ofLiquid<&Liquid::density>({.key = "density",
                                    .range = {100, 20000},
                                    .option = {"KG_PER_M3", "Instead of the liquid's own"},
                                    .control = {QT_TRANSLATE_NOOP("Parameters", "Density"),
                                                QT_TRANSLATE_NOOP("Parameters", "kg/m³")}}),
        ofLiquid<&Liquid::dynamicViscosity>({.key = "dynamic_viscosity",
                                             .range = {1e-4, 100},
                                             .option = {"PA_S", "Instead of the liquid's own"},
                                             .control = {QT_TRANSLATE_NOOP("Parameters", "Viscosity"),
                                                         QT_TRANSLATE_NOOP("Parameters", "mPa·s"), 1e3}}),
        ofLiquid<&Liquid::surfaceTension>({.key = "surface_tension",
                                           .range = {0.001, 1},
                                           .option = {"N_PER_M", "Instead of the liquid's own"},
                                           .control = {QT_TRANSLATE_NOOP("Parameters", "Surface tension"),
                                                       QT_TRANSLATE_NOOP("Parameters", "mN/m"), 1e3}}),
        Table::of<&Settings::law>(
            {.key = "law",
             .kind = Choice,
             .range = {0, allLaws.size() - 1},
             .names = {"mendelson", "tomiyama-pure", "tomiyama-contaminated"},
             .option = {"NAME", "{names} ({default})"},
             .control = {.label = QT_TRANSLATE_NOOP("Parameters", "Law"),
                         .titles = {QT_TRANSLATE_NOOP("Parameters", "Mendelson"),
                                    QT_TRANSLATE_NOOP("Parameters", "Tomiyama, pure"),
                                    QT_TRANSLATE_NOOP("Parameters", "Tomiyama, contaminated")}}}),
        Table::of<&Settings::height>({.key = "height",
                                      .range = glassLimits,
                                      .option = {"METRES", "Of the liquid in the glass ({default})"},
                                      .control = {QT_TRANSLATE_NOOP("Parameters", "Height"),
                                                  QT_TRANSLATE_NOOP("Parameters", "cm"), 100}}),
        Table::of<&Settings::width>({.key = "width",
                                     .range = glassLimits,
                                     .option = {"METRES", "Of the glass ({default})"},
                                     .control = {QT_TRANSLATE_NOOP("Parameters", "Width"),
                                                 QT_TRANSLATE_NOOP("Parameters", "cm"), 100}}),
        Table::of<&Settings::minDiameter>({.key = "min_diameter",
                                           .range = diameterLimits,
                                           .option = {"METRES", "The smallest bubble ({default})"},
                                           .control = {QT_TRANSLATE_NOOP("Parameters", "Smallest"),
                                                       QT_TRANSLATE_NOOP("Parameters", "mm"), 1e3}}),
        Table::of<&Settings::maxDiameter>({.key = "max_diameter",
                                           .range = diameterLimits,
                                           .option = {"METRES", "The largest bubble ({default})"},
                                           .control = {QT_TRANSLATE_NOOP("Parameters", "Largest"),
                                                       QT_TRANSLATE_NOOP("Parameters", "mm"), 1e3}}),
        Table::of<&Settings::minRate>(
            {.key = "min_rate",
             .kind = Whole,
             .range = rateLimits,
             .option = {"COUNT", "The fewest bubbles in a second, {range} ({default})"},
             .control = {QT_TRANSLATE_NOOP("Parameters", "Fewest")}}),
        Table::of<&Settings::maxRate>(
            {.key = "max_rate",
             .kind = Whole,
             .range = rateLimits,
             .option = {"COUNT", "The most bubbles in a second, {range} ({default})"},
             .control = {QT_TRANSLATE_NOOP("Parameters", "Most")}}),
    };
    return table;
}

} // namespace lavina::bubbles
