#include "ui/shell/Icons.h"

#include "ui/render/Palette.h"

#include <QPainter>

namespace lavina {

QIcon glyphIcon(Glyph glyph) {
    QPixmap pixmap(96, 96);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(6, 6); // the shapes are on a 16 × 16 grid
    const QColor ink = glyph == Glyph::Run ? colors().accent : colors().text;
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    switch (glyph) {
    case Glyph::Step:
        painter.drawPolygon(QPolygonF({{2.5, 3}, {10, 8}, {2.5, 13}}));
        painter.drawRect(QRectF(11, 3, 2.2, 10));
        break;
    case Glyph::Run:
        painter.drawPolygon(QPolygonF({{3, 1.5}, {14, 8}, {3, 14.5}}));
        break;
    case Glyph::Stop:
        painter.drawRoundedRect(QRectF(3, 3, 10, 10), 1, 1);
        break;
    case Glyph::Pause:
        painter.drawRect(QRectF(3.5, 2.5, 3.2, 11));
        painter.drawRect(QRectF(9.3, 2.5, 3.2, 11));
        break;
    case Glyph::Reset:
        painter.drawPolygon(QPolygonF({{1.6, 1.6}, {7, 7}, {1.6, 7}}));
        painter.setPen(QPen(ink, 2, Qt::SolidLine, Qt::FlatCap));
        painter.drawArc(QRectF(3.2, 3, 10, 10), 145 * 16, -300 * 16);
        break;
    }
    painter.end();
    return pixmap;
}

} // namespace lavina
