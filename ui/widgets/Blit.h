#pragma once

#include <QPaintEngine>
#include <QPainter>

namespace lavina {

/// As QPainter::drawImage(). A browser's window has its colours in another order than Qt's pictures, and Qt
/// would blend an opaque one onto it, which takes several times as long as swapping the colours first.
inline void blit(QPainter& painter, QPointF corner, QImage image) {
    const auto* target = dynamic_cast<const QImage*>(painter.paintEngine()->paintDevice());
    if (target && target->format() == QImage::Format_RGBA8888 && image.format() == QImage::Format_RGB32)
        image.convertTo(QImage::Format_RGBX8888);
    painter.drawImage(corner, image);
}

} // namespace lavina
