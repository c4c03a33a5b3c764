#include "ui/render/BubbleArt.h"

#include "ui/render/GridImage.h"
#include "ui/render/Palette.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace lavina::bubbles {
namespace {

/// 0 up to `from`, 1 from `to` on, and linear between them.
double onset(double value, double from, double to) {
    return std::clamp((value - from) / (to - from), 0.0, 1.0);
}

} // namespace

BubbleShape shapeOf(const Liquid& liquid, const Bubble& bubble, const Ascent::State& state, double age) {
    constexpr double zigzagEotvos = 0.437; // that of 1.8 mm in water (Duineveld)
    constexpr double zigzagsASecond = 6.5;
    constexpr double widestSway = 2e-3; // m
    const double eotvos = eotvosNumber(liquid, state.diameter);
    const double reynolds = reynoldsNumber(liquid, state.diameter, state.speed);
    // Wellek's flattening needs inertia: a bubble that creeps through honey is round at any size.
    const double aspect = 1 / (1 + 0.163 * std::pow(eotvos, 0.757) * onset(reynolds, 1, 10));
    const double strength = onset(eotvos, zigzagEotvos, 1.5 * zigzagEotvos) * onset(reynolds, 200, 400);
    if (strength == 0)
        return {aspect};
    const double angle = 2 * std::numbers::pi * zigzagsASecond * age;
    const double side = bubble.number % 2 == 0 ? strength : -strength;
    return {aspect, side * std::min(state.diameter / 2, widestSway) * std::sin(angle),
            side * 15 * std::cos(angle) * onset(age, 0, 0.5 / zigzagsASecond)};
}

void paintBubble(QPainter& painter, const BubbleFigure& figure, const QPen& rim) {
    const QColor shine = colors().shine;
    const double radius = figure.size.width() / 2;
    const double aspect = figure.size.height() / figure.size.width();
    const bool tiny = radius < 3;
    QRadialGradient gradient({}, radius, QPointF(-0.15, -0.2) * radius);
    gradient.setStops({{0, translucent(shine, tiny ? 0.9 : 0.14)},
                       {0.65, translucent(shine, 0.3)},
                       {1, translucent(shine, 0.85)}});
    QBrush body(gradient);
    body.setTransform(QTransform::fromScale(1, aspect));
    const QTransform page = painter.transform();
    painter.translate(figure.center);
    painter.rotate(figure.tilt);
    painter.setBrush(body);
    painter.setPen(rim);
    painter.drawEllipse(QPointF(), radius - rim.widthF() / 2, radius * aspect - rim.widthF() / 2);
    if (!tiny) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(translucent(shine, 0.95));
        painter.drawEllipse(QPointF(-0.34, -0.4 * aspect) * radius, 0.2 * radius, 0.16 * radius * aspect);
    }
    painter.setTransform(page);
}

void paintBubble(QPainter& painter, const BubbleFigure& figure) {
    // A full rim would turn fine fizz into dark specks.
    const double width = figure.size.width();
    const double rim = std::max(std::min(1.1, width / 7), width / 28);
    paintBubble(painter, figure, QPen(translucent(colors().bubble, 0.85), rim));
}

/// Copies a ready picture of nearly that size, in one of four vertical offsets so that slow bubbles glide.
void BubbleStamps::stamp(QPainter& painter, const BubbleFigure& figure) {
    constexpr int offsets = 4;
    constexpr int aspects = 20;
    constexpr int largestSprite = 160; // device pixels
    const double pixels = figure.size.width() * m_ratio;
    const int halves = pixels < 16 ? int(std::lround(2 * pixels))
                                   : 2 * int(std::lround(std::min<double>(pixels, largestSprite)));
    const int aspect = std::max(1, int(std::lround(aspects * figure.size.height() / figure.size.width())));
    const QPoint half(halves / 4 + 2, halves * aspect / (4 * aspects) + 2);
    const QPointF device = figure.center * m_ratio;
    const double row = std::floor(device.y());
    const int offset = pixels < 32 ? int((device.y() - row) * offsets) : 0;

    QImage& sprite = m_sprites[(halves * (aspects + 1) + aspect) * offsets + offset];
    if (sprite.isNull()) {
        sprite = newImage({2 * half.x(), 2 * half.y()}, QImage::Format_ARGB32_Premultiplied);
        sprite.setDevicePixelRatio(m_ratio);
        sprite.fill(Qt::transparent);
        QPainter spritePainter(&sprite);
        spritePainter.setRenderHint(QPainter::Antialiasing);
        paintBubble(spritePainter, {(half + QPointF(0, (offset + 0.5) / offsets)) / m_ratio,
                                    QSizeF(1, double(aspect) / aspects) * halves / 2 / m_ratio});
    }
    if (pixels <= largestSprite) {
        painter.drawImage((QPointF(std::round(device.x()), row) - half) / m_ratio, sprite);
    } else {
        const QPointF reach = QPointF(half) * figure.size.width() / largestSprite;
        painter.drawImage(QRectF(figure.center - reach, figure.center + reach), sprite);
    }
}

} // namespace lavina::bubbles
