#pragma once

#include "core/sandpile/records/Curves.h"

#include <QColor>

class QMenu;

// How the curves that are kept for comparison are named, renamed, coloured and removed.
namespace lavina::sandpile {

/// With what tells it from the other `curves`, and with its exponent for a quantity.
QString nameOfCurve(const Curves& curves, const Curve& curve, std::optional<Quantity> exponentOf = {});
QColor pinColor(std::size_t index);

/// Adds the entries for pins to `menu`. They name each with its exponent for the quantity that is `shown`.
void addPinMenus(QMenu& menu, Curves& curves, const std::function<Quantity()>& shown);

} // namespace lavina::sandpile
