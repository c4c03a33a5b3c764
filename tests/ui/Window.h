#pragma once

#include "tests/support/Models.h"
#include "ui/Labs.h"
#include "ui/shell/MainWindow.h"

#include <QAbstractButton>
#include <QAction>
#include <QMessageBox>
#include <QSettings>

namespace lavina::test {

/// The real window as a new user gets it, shown and active.
inline std::unique_ptr<MainWindow> openWindow() {
    QSettings().clear();
    auto window = std::make_unique<MainWindow>(allLabs());
    window->resize(1280, 720);
    window->show();
    window->activateWindow();
    if (!QTest::qWaitForWindowActive(window.get(), patience))
        qFatal("The window never became active");
    return window;
}

template <class T>
T& child(const QObject& parent, const QString& name = {}) {
    T* found = parent.findChild<T*>(name);
    if (!found)
        qFatal("There is no %s called \"%s\"", T::staticMetaObject.className(), qPrintable(name));
    return *found;
}

inline void trigger(const MainWindow& window, const QString& action) {
    child<QAction>(window, action).trigger();
}

/// Waits for a message box, presses `button`, and gives what the box said.
inline QString answer(const QWidget& window, QMessageBox::StandardButton button) {
    QMessageBox* box = nullptr;
    const auto shown = [&] { return (box = window.findChild<QMessageBox*>()) && box->isVisible(); };
    if (!QTest::qWaitFor(shown, patience))
        return {};
    const QString text = box->text();
    box->button(button)->click();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    return text;
}

} // namespace lavina::test
