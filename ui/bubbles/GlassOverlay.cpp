#include "ui/bubbles/GlassOverlay.h"

#include "ui/render/Format.h"
#include "ui/render/Palette.h"

#include <QPainter>

namespace lavina::bubbles {

QString stopwatchText(double seconds) {
    const int decimals = seconds >= 100 ? 0 : seconds >= 10 ? 2 : 3;
    return GlassOverlay::tr("%1 s").arg(seconds > 0 && seconds < 0.1 ? realText(seconds)
                                                                     : fixedText(seconds, decimals));
}

GlassOverlay::GlassOverlay(QPainter& painter, const GlassScene& scene, const Glass& glass)
    : m_painter(painter), m_scene(scene), m_glass(glass), m_em(painter.fontMetrics().height()) {}

void GlassOverlay::paintRace() const {
    const std::vector<Bubble> race = m_glass.recipe().lastRace();
    if (race.empty())
        return;
    // In a narrow glass the labels first shrink, then fan out.
    constexpr double labelWidth = 1.7; // lines of text
    const double room = m_scene.liquid().width() / double(race.size());
    const double shrinking = std::clamp(room / (labelWidth * m_em), 0.75, 1.0);
    const double em = shrinking * m_em;
    const double lane = std::max(room, labelWidth * em);
    m_painter.save();
    QFont labelFont = m_painter.font();
    labelFont.setPixelSize(qRound(shrinking * m_painter.fontInfo().pixelSize()));
    m_painter.setFont(labelFont);
    const double left = m_scene.liquid().center().x() - lane * double(race.size()) / 2;
    const double right = left + lane * double(race.size()) + 0.2 * em;
    const double below = m_scene.outline().bottom() + m_scene.sag() + 0.2 * em;
    const auto label = [&](double x, int row, int alignment, const QString& text) {
        m_painter.setPen(colors().text);
        m_painter.drawText(QRectF(x, below + row * em, 0, 0), alignment | Qt::TextDontClip, text);
    };
    const auto popsLast = std::ranges::max(race, {}, &Bubble::popTime);
    for (std::size_t i = 0; i < race.size(); ++i) {
        const Bubble& bubble = race[i];
        const double x = left + lane * (double(i) + 0.5);
        label(x, 0, Qt::AlignHCenter, realText(bubble.diameter * 1e3, 2));
        if (!bubble.hasPopped(m_glass.time()))
            continue;
        const double speed = 100 * bubble.depth / bubble.life;
        label(x, 1, Qt::AlignHCenter, speed < 1 ? fixedText(speed, 2) : realText(speed, 2));
        const auto ahead =
            std::ranges::count_if(race, [&](const Bubble& b) { return b.popTime() < bubble.popTime(); });
        if (ahead == 0)
            label(right, 1, Qt::AlignLeft, tr("cm/s"));
        const QColor badge = bubble == popsLast ? colors().released : colors().accent;
        const QPointF center(x, m_scene.outline().top() - m_scene.sag() - 0.85 * em);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(badge);
        m_painter.drawEllipse(center, 0.7 * em, 0.7 * em);
        m_painter.setPen(inkOn(badge.rgb()));
        m_painter.drawText(QRectF(center, center), Qt::AlignCenter | Qt::TextDontClip, countText(ahead + 1));
    }
    label(right, 0, Qt::AlignLeft, tr("mm"));
    m_painter.restore();
}

void GlassOverlay::paintInstruments(const Instruments& instruments) const {
    if (instruments.marks)
        paintMarks(*instruments.marks, instruments.followed);
    if (!instruments.followed)
        return;
    if (instruments.flash && instruments.followed->origin == Origin::Race) {
        for (const Bubble& racer : m_glass.recipe().lastRace())
            paintStrobe(racer, *instruments.flash);
    } else if (instruments.flash) {
        paintStrobe(*instruments.followed, *instruments.flash);
    }
    if (!instruments.followed->hasPopped(m_glass.time()))
        paintRing(*instruments.followed, colors().released);
}

void GlassOverlay::paintRing(const Bubble& bubble, const QColor& color) const {
    const BubbleFigure figure = m_scene.figureOf(bubble, m_glass.time() - bubble.born);
    const double radius = figure.size.width() / 2 + m_em / 4;
    m_painter.setBrush(Qt::NoBrush);
    m_painter.setPen(QPen(color, m_em / 9));
    m_painter.drawEllipse(figure.center, radius, radius);
}

void GlassOverlay::paintMarks(Marks marks, const std::optional<Bubble>& timed) const {
    const double edge = m_scene.rulerEdge();
    const double right = m_scene.outline().right() + 0.4 * m_em;
    const double top = m_scene.position(0, marks.upper).y();
    const double bottom = m_scene.position(0, marks.lower).y();
    m_painter.setBrush(colors().accent);
    for (const double y : {top, bottom}) {
        m_painter.setPen(QPen(colors().text, m_em / 14, Qt::DashLine));
        m_painter.drawLine(QPointF(edge, y), QPointF(right, y));
        m_painter.setPen(Qt::NoPen);
        m_painter.drawPolygon(QPolygonF{{edge - 0.5 * m_em, y - 0.45 * m_em},
                                        {edge + 0.6 * m_em, y},
                                        {edge - 0.5 * m_em, y + 0.45 * m_em}});
    }
    m_painter.setPen(QPen(colors().accent, m_em / 9));
    m_painter.drawLine(QPointF(right, top), QPointF(right, bottom));
    const double seconds = timed ? timingOf(m_glass.ascent(), *timed, marks, m_glass.time()).seconds : 0;
    m_painter.setPen(colors().text);
    m_painter.drawText(QRectF(right + 0.3 * m_em, (top + bottom) / 2, 0, 0),
                       Qt::AlignVCenter | Qt::TextDontClip,
                       tr("%1 cm").arg(realText(marks.distance() * 100)) + '\n' + stopwatchText(seconds));
}

void GlassOverlay::paintStrobe(const Bubble& bubble, double interval) const {
    const QPen rim(colors().released, m_em / 14);
    for (const double age : flashesOf(bubble, interval, m_glass.time()))
        paintBubble(m_painter, m_scene.figureOf(bubble, age), rim);
}

} // namespace lavina::bubbles
