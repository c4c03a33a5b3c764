#include "ui/flood/Units.h"

#include "ui/render/Format.h"

#include <QCoreApplication>

namespace lavina::flood {
namespace {

struct UnitWords {
    Q_DECLARE_TR_FUNCTIONS(FloodUnits)
};

/// The largest of `units`, which are in rising order, that `amount` holds `least` of.
Unit fittingUnit(double amount, std::initializer_list<Unit> units, double least = 1) {
    const Unit* chosen = units.begin();
    for (const Unit& unit : units)
        if (std::abs(amount) >= least * unit.size * (1 - 1e-9) || (amount == 0 && unit.size == 1))
            chosen = &unit;
    return *chosen;
}

} // namespace

Unit lengthUnit(double metres) {
    return fittingUnit(metres, {{1e-3, UnitWords::tr("mm")},
                                {1e-2, UnitWords::tr("cm")},
                                {1, UnitWords::tr("m")},
                                {1e3, UnitWords::tr("km")}});
}

Unit areaUnit(double squareMetres) {
    return fittingUnit(squareMetres,
                       {{1e-4, UnitWords::tr("cm²")}, {1, UnitWords::tr("m²")}, {1e6, UnitWords::tr("km²")}});
}

Unit volumeUnit(double cubicMetres) {
    return fittingUnit(cubicMetres, {{1e-6, UnitWords::tr("mL")},
                                     {1e-3, UnitWords::tr("L")},
                                     {1, UnitWords::tr("m³")},
                                     {1e9, UnitWords::tr("km³")}});
}

Unit timeUnit(double seconds) {
    return fittingUnit(seconds,
                       {{1, UnitWords::tr("s")},
                        {60, UnitWords::tr("min")},
                        {3600, UnitWords::tr("h")},
                        {86'400, UnitWords::tr("d", "days")}},
                       5);
}

QString amountText(double amount, const Unit& unit, int digits) {
    return realText(amount / unit.size, digits) + u'\u00A0' + unit.name;
}

} // namespace lavina::flood
