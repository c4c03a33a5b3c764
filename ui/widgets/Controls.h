#pragma once

#include "core/base/Range.h"

#include <QStringList>

#include <functional>

class QBoxLayout;
class QComboBox;
class QFormLayout;
class QPushButton;
class QWidget;

// What the labs build their columns of controls from. `name` becomes the object's name.
namespace lavina {

class SliderSpin;

template <class Widget>
Widget* named(Widget* widget, const char* name, const QString& help = {}) {
    widget->setObjectName(name);
    widget->setToolTip(help);
    return widget;
}

QPushButton* buttonOf(const char* name, const QString& text, std::function<void()> clicked);
/// Tight, and without margins.
QFormLayout* formOn(QWidget* widget);

QComboBox* comboOf(const char* name, const QStringList& items);

/// Adds `combo` below a title, which is its accessible name.
QComboBox* addTitled(QBoxLayout* column, QComboBox* combo, bool titleIsSecondary = false);

/// For a real number. The travel is logarithmic, from `smallest` on if the range begins at 0.
SliderSpin* addSlider(QBoxLayout* column, const char* name, const QString& title, const QString& unit,
                      Range range, double smallest = 0);

} // namespace lavina
