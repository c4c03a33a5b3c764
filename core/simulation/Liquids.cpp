#include "core/simulation/Liquids.h"

#include <algorithm>

namespace lavina {

std::span<const Liquid> liquids() {
    static constexpr Liquid table[] = {
        {"water", 998, 1.0e-3, 72.6e-3},   {"champagne", 1000, 2.2e-3, 50e-3}, {"oil", 910, 81e-3, 33e-3},
        {"glycerol", 1260, 934e-3, 63e-3}, {"honey", 1420, 10, 55e-3},
    };
    return table;
}

const Liquid* findLiquid(std::string_view name) {
    const auto all = liquids();
    const auto found = std::ranges::find(all, name, &Liquid::name);
    return found == all.end() ? nullptr : &*found;
}

const Parameter& liquidParameter() {
    static const Parameter parameter = [] {
        QStringList names;
        for (const Liquid& liquid : liquids())
            names << QString::fromUtf8(liquid.name);
        return Parameter{.key = "liquid",
                         .kind = Parameter::Kind::Choice,
                         .range = {0, double(names.size() - 1)},
                         .names = names,
                         .isPreset = true,
                         .option = {"NAME", "{names} ({default})"},
                         .control = {.label = QT_TRANSLATE_NOOP("Parameters", "Liquid"),
                                     .titles = {QT_TRANSLATE_NOOP("Parameters", "Water"),
                                                QT_TRANSLATE_NOOP("Parameters", "Champagne"),
                                                QT_TRANSLATE_NOOP("Parameters", "Olive oil"),
                                                QT_TRANSLATE_NOOP("Parameters", "Glycerol"),
                                                QT_TRANSLATE_NOOP("Parameters", "Honey")}}};
    }();
    return parameter;
}

double liquidIndex(const std::function<bool(const Liquid&)>& fits) {
    const auto found = std::ranges::find_if(liquids(), fits);
    return found == liquids().end() ? -1 : double(found - liquids().begin());
}

} // namespace lavina
