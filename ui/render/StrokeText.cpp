#include "ui/render/StrokeText.h"

#include <QPainter>
#include <QPainterPath>

namespace lavina {
namespace {

constexpr double glyphHeight = 10;
constexpr double glyphGap = 2.5;

/// From x = 0, and from y = 0 at the top of a digit.
QPainterPath strokesOf(QChar character) {
    QPainterPath path;
    const auto line = [&](const QPolygonF& points) { path.addPolygon(points); };
    const auto arc = [&](const QRectF& box, double from, double sweep) {
        path.arcMoveTo(box, from);
        path.arcTo(box, from, sweep);
    };
    switch (character.unicode()) {
    case u'0':
        path.addRoundedRect(0, 0, 6, 10, 3, 4);
        break;
    case u'1':
        line({{0, 2}, {3, 0}, {3, 10}});
        break;
    case u'2':
        arc({0, 0, 6, 5.5}, 165, -205);
        path.lineTo(0, 10);
        path.lineTo(6, 10);
        break;
    case u'3':
        arc({0.3, 0, 5.4, 4.6}, 155, -245);
        arc({0, 4.6, 6, 5.4}, 90, -245);
        break;
    case u'4':
        line({{4.7, 10}, {4.7, 0}, {0, 7}, {6.3, 7}});
        break;
    case u'5':
        arc({0, 3.7, 6, 6.3}, -150, 285);
        path.lineTo(1.2, 0);
        path.lineTo(5.5, 0);
        break;
    case u'6':
        path.addEllipse(0, 4, 6, 6);
        arc({0, 0, 9, 14}, 90, 90);
        break;
    case u'7':
        line({{0, 0}, {6, 0}, {2, 10}});
        break;
    case u'8':
        path.addEllipse(QRectF(0.4, 0, 5.2, 4.6));
        path.addEllipse(QRectF(0, 4.6, 6, 5.4));
        break;
    case u'9':
        path.addEllipse(0, 0, 6, 6);
        arc({-3, -4, 9, 14}, 0, -90);
        break;
    case u'.':
        line({{0, 9.7}, {0, 10}});
        break;
    case u'c':
        arc({0, 3, 6, 7}, 45, 270);
        break;
    case u'm':
        line({{0, 3}, {0, 10}});
        for (const double left : {0, 4}) {
            arc({left, 3, 4, 4}, 180, -180);
            path.lineTo(left + 4, 10);
        }
        break;
    case u'×':
        line({{0, 3}, {5, 8}});
        line({{5, 3}, {0, 8}});
        break;
    default:
        break;
    }
    return path;
}

} // namespace

void paintStrokeText(QPainter& painter, QPointF right, double height, const QString& text) {
    QPainterPath line;
    double width = 0;
    for (const QChar character : text) {
        const QPainterPath glyph = strokesOf(character);
        line.addPath(glyph.translated(width, 0));
        width += glyph.boundingRect().right() + glyphGap;
    }
    painter.save();
    painter.translate(right);
    painter.scale(height / glyphHeight, height / glyphHeight);
    painter.translate(glyphGap - width, -glyphHeight / 2);
    painter.strokePath(line, QPen(painter.pen().color(), 1.1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

} // namespace lavina
