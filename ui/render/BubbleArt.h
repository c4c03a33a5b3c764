#pragma once

#include "core/bubbles/Ascent.h"

#include <QHash>
#include <QImage>

class QPainter;

// What single bubbles look like. None of it changes a result.
namespace lavina::bubbles {

struct BubbleShape {
    double aspect = 1; ///< height over width
    double sway = 0;   ///< m to the right of the straight path
    double tilt = 0;   ///< degrees, clockwise
};

/// Large bubbles are flattened, and in a thin liquid they zigzag. `state` is the bubble's at `age`.
BubbleShape shapeOf(const Liquid& liquid, const Bubble& bubble, const Ascent::State& state, double age);

/// A bubble on the page.
struct BubbleFigure {
    QPointF center;
    QSizeF size;
    double tilt = 0; ///< degrees, clockwise
};

void paintBubble(QPainter& painter, const BubbleFigure& figure);
void paintBubble(QPainter& painter, const BubbleFigure& figure, const QPen& rim);

/// Paints thousands of bubbles quickly, and without their tilt.
class BubbleStamps {
public:
    /// `ratio` is device pixels a unit of the page.
    explicit BubbleStamps(double ratio) : m_ratio(ratio) {}

    void stamp(QPainter& painter, const BubbleFigure& figure);

private:
    double m_ratio;
    QHash<int, QImage> m_sprites;
};

} // namespace lavina::bubbles
