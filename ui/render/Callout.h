#pragma once

#include "ui/render/Palette.h"

#include <QPainter>

namespace lavina {

/// Paints `text` in a box `distance` away from `anchor`, on a side where it stays inside `room`.
inline void paintCallout(QPainter& painter, const QRectF& room, QPointF anchor, double distance,
                         const QString& text) {
    const QFontMetricsF metrics(painter.font());
    const double pad = metrics.height() / 3;
    const QRectF inner = room.adjusted(2 * pad, 2 * pad, -2 * pad, -2 * pad);
    QRectF words = metrics.boundingRect(inner, Qt::TextWordWrap, text).adjusted(0, 0, 1, 0);
    const double away = distance + pad;
    words.moveBottomLeft(anchor + QPointF(away, -away));
    if (words.right() > inner.right())
        words.moveLeft(std::max(inner.left(), anchor.x() - away - words.width()));
    if (words.top() < inner.top())
        words.moveBottom(std::min(inner.bottom(), anchor.y() + away + words.height()));
    painter.setPen(colors().ghost);
    painter.setBrush(translucent(colors().background, 0.94));
    painter.drawRoundedRect(words.adjusted(-pad, -pad, pad, pad), pad, pad);
    painter.setPen(colors().text);
    painter.drawText(words, Qt::TextWordWrap | Qt::TextDontClip, text);
}

} // namespace lavina
