#pragma once

#include <QString>

class QPainter;
class QPointF;

namespace lavina {

/// Letters a ruler where there are no fonts, as in a command. It knows the digits, the point, c, m and ×,
/// and leaves a gap for anything else. The text ends at `right`, which is level with its middle.
void paintStrokeText(QPainter& painter, QPointF right, double height, const QString& text);

} // namespace lavina
