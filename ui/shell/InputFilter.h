#pragma once

#include <QObject>

class QKeyEvent;
class QWidget;

namespace lavina {

/// Two application-wide rules. A window's one-letter shortcuts work in both cases, wherever the focus is,
/// and on a Russian layout. The wheel changes no control that lacks the focus.
class InputFilter : public QObject {
public:
    /// Serves the actions that have been added to `window`.
    explicit InputFilter(QWidget* window);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool triggerLetter(QWidget* receiver, const QKeyEvent& key) const;

    QWidget* m_window;
};

} // namespace lavina
