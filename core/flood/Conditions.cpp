#include "core/flood/Conditions.h"

namespace lavina::flood {

const ParameterTable<Conditions>& parameters() {
    using Table = ParameterTable<Conditions>;
    static const Table table{
        {liquidParameter(),
         [](const Conditions& c) {
             return liquidIndex([&c](const Liquid& l) { return l.kinematicViscosity() == c.viscosity; });
         },
         [](Conditions& c, double index) {
             c.viscosity = liquids()[std::size_t(index)].kinematicViscosity();
         }},
        Table::of<&Conditions::viscosity>(
            {.key = "viscosity",
             .range = {0, 1e6},
             .option = {"M2_PER_S", "Instead, the kinematic viscosity"},
             .control = {QT_TRANSLATE_NOOP("Parameters", "Viscosity"),
                         QT_TRANSLATE_NOOP("Parameters", "mm²/s"), 1e6, Range{0.1, 1e7}}}),
        Table::of<&Conditions::roughness>(
            {.key = "roughness",
             .range = {0, 1},
             .option = {"N", "Manning's n; about 0.03 for a river bed ({default})"},
             .control = {QT_TRANSLATE_NOOP("Parameters", "Roughness")}}),
        Table::of<&Conditions::rain>(
            {.key = "rain",
             .range = {0, 1},
             .option = {"M_PER_S", "Rain on every cell; 36 mm an hour is 1e-5 ({default})"},
             .control = {QT_TRANSLATE_NOOP("Parameters", "Rain"), QT_TRANSLATE_NOOP("Parameters", "mm/h"),
                         3.6e6, Range{0, 10'000}}}),
        Table::of<&Conditions::infiltration>(
            {.key = "infiltration",
             .range = {0, 1},
             .option = {"M_PER_S", "Seepage into the ground, which counts as lost ({default})"},
             .control = {QT_TRANSLATE_NOOP("Parameters", "Seepage"), QT_TRANSLATE_NOOP("Parameters", "mm/h"),
                         3.6e6, Range{0, 10'000}}}),
        Table::of<&Conditions::openBorder>(
            {.key = "open_border",
             .kind = Parameter::Kind::Switch,
             .names = {"closed", "open"},
             .option = {"KIND", "closed, or open to let liquid leave the map ({default})", "border"},
             .control = {QT_TRANSLATE_NOOP("Parameters", "Open border")}}),
    };
    return table;
}

} // namespace lavina::flood
