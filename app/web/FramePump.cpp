#include "app/web/FramePump.h"

#include "core/base/Executor.h"

#include <QBackingStore>
#include <QCoreApplication>
#include <QWindow>

namespace lavina::web {

FramePump::FramePump(QWidget& window) : QObject(&window), m_window(window) {
    window.installEventFilter(this);
    window.windowHandle()->installEventFilter(this);
    Executor::current().findChild<QTimer*>()->installEventFilter(this);
}

bool FramePump::eventFilter(QObject* watched, QEvent* event) {
    // A slice of work begins. Its frame is asked for now, so that it comes before the next slice.
    if (event->type() == QEvent::Timer && watched->parent() == &Executor::current())
        m_window.windowHandle()->requestUpdate();
    if (event->type() != QEvent::UpdateRequest || m_painting)
        return false;
    if (watched == &m_window)
        m_window.windowHandle()->requestUpdate();
    else
        paint();
    return true;
}

void FramePump::paint() {
    // The window is opaque. Knowing that, Qt neither clears it nor divides by its alpha.
    if (auto* pixels = dynamic_cast<QImage*>(m_window.backingStore()->paintDevice()))
        pixels->reinterpretAsFormat(QImage::Format_RGBX8888);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QCoreApplication::removePostedEvents(&m_window, QEvent::UpdateRequest);
    m_painting = true;
    QEvent request(QEvent::UpdateRequest);
    QCoreApplication::sendEvent(&m_window, &request);
    m_painting = false;
    // Qt hands the page a part row by row, which takes longer than the whole in one piece.
    m_window.backingStore()->flush(m_window.rect());
}

} // namespace lavina::web
