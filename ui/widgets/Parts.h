#pragma once

#include <QWidget>

// The pieces of a page that users and lessons can put away. One that also hides itself does so with
// conceal().
namespace lavina {

struct Part {
    QString id; ///< in view states, and so in lessons and files
    QString title;
    bool isPanel = false; ///< it can fill the window
    QWidget* widget = nullptr;
};

void markPart(const Part& part);

/// Marks a group of controls, or a strip, and returns it.
template <class Widget>
Widget* asPart(Widget* widget, const char* id, const QString& title) {
    markPart({id, title, false, widget});
    return widget;
}

/// Marks a picture, a chart or a table, and returns it.
template <class Widget>
Widget* asPanel(Widget* widget, const char* id, const QString& title) {
    markPart({id, title, true, widget});
    return widget;
}

/// Whether the user or a lesson has hidden it, or a part that holds it.
bool isPutAway(const QWidget& widget);

/// Those below `root`, each before the parts within it.
QList<Part> partsIn(const QWidget& root);

} // namespace lavina
