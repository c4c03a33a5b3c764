#pragma once

#include <QPaintEngine>
#include <QPainter>

#include <span>

namespace lavina {

/// As QPainter::drawImage(). A browser's window has its colours in another order than Qt's pictures, and Qt
/// would blend an opaque one onto it, which takes several times as long as swapping the colours first.
inline void blit(QPainter& painter, QPointF corner, QImage image) {
    const auto* target = dynamic_cast<const QImage*>(painter.paintEngine()->paintDevice());
    if (target && target->format() == QImage::Format_RGBX8888 && image.format() == QImage::Format_RGB32) {
        if (auto* pixels = reinterpret_cast<QRgb*>(image.bits())) {
            for (QRgb& pixel : std::span(pixels, std::size_t(image.sizeInBytes()) / sizeof(QRgb)))
                pixel = (pixel & 0xFF00FF00) | (pixel >> 16 & 0xFF) | (pixel & 0xFF) << 16;
            image.reinterpretAsFormat(QImage::Format_RGBX8888);
        }
    }
    painter.drawImage(corner, image);
}

} // namespace lavina
