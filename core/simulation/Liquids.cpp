#include "core/simulation/Liquids.h"

#include <QStringList>

#include <algorithm>

namespace lavina {

std::span<const Liquid> liquids() {
    static constexpr Liquid table[] = {
        {"water", 998, 1.0e-3, 72.6e-3},   {"champagne", 1000, 2.2e-3, 50e-3}, {"oil", 910, 81e-3, 33e-3},
        {"glycerol", 1260, 934e-3, 63e-3}, {"honey", 1420, 10, 55e-3},
    };
    return table;
}

QStringList liquidIds() {
    QStringList names;
    for (const Liquid& liquid : liquids())
        names << QString::fromUtf8(liquid.name);
    return names;
}

const Liquid* findLiquid(std::string_view name) {
    const auto all = liquids();
    const auto found = std::ranges::find(all, name, &Liquid::name);
    return found == all.end() ? nullptr : &*found;
}

} // namespace lavina
