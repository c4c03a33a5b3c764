#pragma once

#include "tests/support/Models.h"
#include "ui/Labs.h"
#include "ui/shell/MainWindow.h"

#include <QAbstractButton>
#include <QAction>
#include <QFileDialog>
#include <QLineEdit>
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
T& child(const QObject& parent, QAnyStringView name = {}) {
    T* found = parent.findChild<T*>(name.toString());
    if (!found)
        qFatal("There is no %s called \"%s\"", T::staticMetaObject.className(), qPrintable(name.toString()));
    return *found;
}

inline void trigger(const MainWindow& window, const QString& action) {
    child<QAction>(window, action).trigger();
}

/// Lets sizes settle. Each round carries a change one level further through the nested layouts.
inline void layOut() {
    for (int depth = 0; depth < 12; ++depth)
        QCoreApplication::processEvents();
}

/// The dialog of this kind that is open on `window`, if any.
template <class Dialog>
Dialog* openDialog(const QWidget& window) {
    const QList<Dialog*> dialogs = window.findChildren<Dialog*>();
    const auto open = std::ranges::find_if(dialogs, &Dialog::isVisible);
    return open == dialogs.end() ? nullptr : *open;
}

template <class Dialog>
Dialog& awaitDialog(const QWidget& window) {
    if (!QTest::qWaitFor([&window] { return openDialog<Dialog>(window) != nullptr; }, patience))
        qFatal("No %s appeared", Dialog::staticMetaObject.className());
    return *openDialog<Dialog>(window);
}

/// Lets a dialog that has just closed deliver its answer and go.
inline void deliverAnswer() {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

/// Waits for a message box, presses `button`, and gives what the box said.
inline QString answer(const QWidget& window, QMessageBox::StandardButton button) {
    const auto& box = awaitDialog<QMessageBox>(window);
    const QString text = box.text();
    box.button(button)->click();
    deliverAnswer();
    return text;
}

/// Waits for a file dialog, types `name` and accepts. An empty name cancels.
inline void chooseFile(const QWidget& window, const QString& name) {
    QDialog& dialog = awaitDialog<QFileDialog>(window);
    child<QLineEdit>(dialog, "fileNameEdit").setText(name);
    name.isEmpty() ? dialog.reject() : dialog.accept();
    deliverAnswer();
}

} // namespace lavina::test
