#pragma once

#include <QWidget>

namespace lavina::web {

/// Paints a window in the browser's frames, and nowhere else. Left to itself, Qt asks for a frame only after
/// it has painted, so that a slice of work comes between the two, and every second picture is never shown.
class FramePump : public QObject {
public:
    /// `window` must have been shown.
    explicit FramePump(QWidget& window);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void paint();

    QWidget& m_window;
    bool m_painting = false;
};

} // namespace lavina::web
