#include "app/web/PageFilter.h"

#include "ui/platform/web/Page.h"

#include <QAbstractSpinBox>
#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QKeyEvent>
#include <QScreen>
#include <QWindow>

namespace lavina::web {
namespace {

void keepOnScreen(QDialog& dialog) {
    constexpr QMargins frame(6, 30, 6, 6);
    const QRect room = dialog.screen()->geometry() - frame;
    QRect place({}, dialog.size().boundedTo(room.size()).expandedTo(dialog.minimumSize()));
    place.moveCenter(room.center());
    place.moveTo(std::max(place.x(), 0), std::max(place.y(), room.y()));
    dialog.setGeometry(place);
}

/// In a browser a number box gets its letters from the input method, where no shortcut sees them.
bool resendAsKey(QObject* box, const QInputMethodEvent& input) {
    const QString& text = input.commitString();
    if (text.size() != 1 || !text[0].isLetter())
        return false;
    QKeyEvent key(QEvent::KeyPress, text[0].toUpper().unicode(), Qt::NoModifier, text);
    QCoreApplication::sendEvent(box, &key);
    return true;
}

} // namespace

PageFilter::PageFilter(QWidget& window) : QObject(&window), m_window(window) {
    qApp->installEventFilter(this);
    connect(qApp, &QApplication::focusChanged, this, [](QWidget*, const QWidget* focused) {
        page().call<void>("allowKeyboard", focused && focused->testAttribute(Qt::WA_InputMethodEnabled));
    });
    for (QAction* action : window.actions())
        followWindow(QActionEvent(QEvent::ActionAdded, action));
    followWindow(QEvent(QEvent::WindowTitleChange));
}

bool PageFilter::eventFilter(QObject* watched, QEvent* event) {
    if (watched == &m_window)
        followWindow(*event);
    else if (event->type() == QEvent::Show && qobject_cast<QDialog*>(watched))
        keepOnScreen(*static_cast<QDialog*>(watched));
    else if (event->type() == QEvent::InputMethod && qobject_cast<QAbstractSpinBox*>(watched))
        return resendAsKey(watched, *static_cast<QInputMethodEvent*>(event));
    return false;
}

void PageFilter::followWindow(const QEvent& event) {
    switch (event.type()) {
    case QEvent::ActionAdded:
        if (QAction* action = static_cast<const QActionEvent&>(event).action();
            action->objectName() == "quit")
            action->setVisible(false);
        break;
    case QEvent::WindowTitleChange:
    case QEvent::ModifiedChange:
        if (const QWindow* handle = m_window.windowHandle())
            Value::global("document").set("title", handle->title().toEcmaString());
        break;
    case QEvent::WindowStateChange:
        page().call<void>("setFullScreen", m_window.isFullScreen());
        break;
    default:
        break;
    }
}

} // namespace lavina::web
