#pragma once

#include <QWidget>

#include <functional>

// Widgets live through a change of theme, text size and presentation mode. Qt passes on the palette and the
// font; whatever a widget derives from them, from colors() or from isPresenting(), it sets in styled().
namespace lavina {

/// Calls `apply` after each such change, for as long as `owner` lives.
void onRestyle(QObject* owner, std::function<void()> apply);

/// Calls `apply` now, too.
void styled(QObject* owner, const std::function<void()>& apply);

/// Makes the calls, in the order in which they were asked for.
void restyle();

/// In presentation mode, a page shows only its main sliders, its view switch, its picture and its charts.
bool isPresenting();
void setPresenting(bool presenting);

/// Hides `widget` in presentation mode, and returns it.
template <class Widget>
Widget* secondary(Widget* widget) {
    if (isPresenting()) // showing it now, before it has a parent, would open a window
        widget->hide();
    onRestyle(widget, [widget] { widget->setVisible(!isPresenting()); });
    return widget;
}

} // namespace lavina
