#pragma once

#include <QString>

// Floods range from a spoonful to a reservoir, so the window chooses units that keep numbers short.
namespace lavina::flood {

struct Unit {
    double size; ///< in SI units
    QString name;
};

// Each gives the unit that suits an amount in SI units.
Unit lengthUnit(double metres);
Unit areaUnit(double squareMetres);
Unit volumeUnit(double cubicMetres);
Unit timeUnit(double seconds);

/// Such as "2.5 mL".
QString amountText(double amount, const Unit& unit, int digits = 3);
inline QString amountText(double amount, Unit (*unitFor)(double), int digits = 3) {
    return amountText(amount, unitFor(amount), digits);
}

} // namespace lavina::flood
