#include "ui/bubbles/GlassView.h"

#include "ui/render/Callout.h"
#include "ui/render/Format.h"
#include "ui/render/GridImage.h"
#include "ui/widgets/Guard.h"
#include "ui/widgets/Restyle.h"

#include <QMouseEvent>

namespace lavina::bubbles {

GlassView::GlassView(QWidget* parent) : QWidget(parent), m_glass(std::make_shared<Glass>(Settings(), 0)) {
    setAccessibleName(tr("Glass"));
    setAccessibleDescription(tr("Arrow keys choose a place, and Enter releases a bubble there."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    onRestyle(this, [this] { m_scene.reset(); });
}

void GlassView::setGlass(std::shared_ptr<const Glass> glass) {
    m_glass = std::move(glass);
    if (m_hovered) {
        const auto same =
            std::ranges::lower_bound(m_glass->bubbles(), m_hovered->number, {}, &Bubble::number);
        if (same == m_glass->bubbles().end() || *same != *m_hovered || same->hasPopped(m_glass->time()))
            m_hovered.reset();
    }
    if (!m_hovered)
        findHovered();
    update();
}

void GlassView::setSpeedText(const QString& text) {
    m_speedText = text;
    update();
}

GlassScene& GlassView::scene() const {
    if (!m_scene || !m_scene->isFor(m_glass->settings(), size(), devicePixelRatioF()))
        m_scene.emplace(m_glass->settings(), size(), devicePixelRatioF(), font());
    return *m_scene;
}

QStringList GlassView::hoverLines() const {
    if (!m_hovered)
        return {};
    return {tr("Diameter: %1 mm").arg(realText(m_hovered->diameter * 1e3)),
            tr("Speed: %1 cm/s").arg(realText(m_hovered->speed * 100)),
            tr("Depth: %1 cm").arg(fixedText(m_hovered->depthAt(m_glass->time()) * 100, 1))};
}

QImage GlassView::picture() const {
    const double ratio = std::max(devicePixelRatioF(), 2.0);
    QImage image = newImage(size() * ratio, QImage::Format_RGB32);
    image.setDevicePixelRatio(ratio);
    GlassScene sharp(m_glass->settings(), size(), ratio, font());
    QPainter painter(&image);
    painter.setFont(font());
    paintContents(painter, sharp);
    painter.end();
    image.setDevicePixelRatio(1);
    return image;
}

void GlassView::paintContents(QPainter& painter, GlassScene& scene) const {
    const int thinning = scene.paint(painter, m_glass->bubbles(), m_glass->time());
    painter.setRenderHint(QPainter::Antialiasing);
    paintRace(painter, scene);
    painter.setFont(font());

    const int margin = fontMetrics().height() / 3;
    const QRect inside = rect().adjusted(2 * margin, margin, -2 * margin, -margin);
    painter.setPen(colors().text);
    painter.drawText(inside, Qt::AlignLeft | Qt::AlignTop, tr("%1 s").arg(fixedText(m_glass->time(), 2)));
    painter.setPen(colors().muted);
    painter.drawText(inside, Qt::AlignRight | Qt::AlignTop, m_speedText);
    if (thinning > 1)
        painter.drawText(inside, Qt::AlignRight | Qt::AlignBottom,
                         tr("1 in %1 drawn").arg(countText(thinning)));
}

/// Each lane has its diameter below the glass and, once its bubble has popped, its place above.
void GlassView::paintRace(QPainter& painter, const GlassScene& scene) const {
    const std::vector<Bubble> race = m_glass->recipe().lastRace();
    if (race.empty())
        return;
    // In a narrow glass the labels first shrink, then fan out.
    constexpr double labelWidth = 1.7; // lines of text
    const double room = scene.liquid().width() / double(race.size());
    const double shrinking = std::clamp(room / (labelWidth * fontMetrics().height()), 0.75, 1.0);
    const double em = shrinking * fontMetrics().height();
    const double lane = std::max(room, labelWidth * em);
    QFont labelFont = font();
    labelFont.setPixelSize(qRound(shrinking * fontInfo().pixelSize()));
    painter.setFont(labelFont);
    const double left = scene.liquid().center().x() - lane * double(race.size()) / 2;
    const double below = scene.outline().bottom() + scene.sag() + 0.2 * em;
    const auto popsLast = std::ranges::max(race, {}, &Bubble::popTime);
    for (std::size_t i = 0; i < race.size(); ++i) {
        const Bubble& bubble = race[i];
        const double x = left + lane * (double(i) + 0.5);
        painter.setPen(colors().text);
        painter.drawText(QRectF(x, below, 0, 0), Qt::AlignHCenter | Qt::TextDontClip,
                         realText(bubble.diameter * 1e3, 2));
        if (!bubble.hasPopped(m_glass->time()))
            continue;
        const auto ahead =
            std::ranges::count_if(race, [&](const Bubble& b) { return b.popTime() < bubble.popTime(); });
        const QColor badge = bubble == popsLast ? colors().released : colors().accent;
        const QPointF center(x, scene.outline().top() - scene.sag() - 0.85 * em);
        painter.setPen(Qt::NoPen);
        painter.setBrush(badge);
        painter.drawEllipse(center, 0.7 * em, 0.7 * em);
        painter.setPen(inkOn(badge.rgb()));
        painter.drawText(QRectF(center, center), Qt::AlignCenter | Qt::TextDontClip, countText(ahead + 1));
    }
    painter.setPen(colors().text);
    painter.drawText(QRectF(left + lane * double(race.size()) + 0.2 * em, below, 0, 0), Qt::TextDontClip,
                     tr("mm"));
}

void GlassView::paintEvent(QPaintEvent*) {
    paintGuarded(*this, [this](QPainter& painter) { paint(painter); });
}

void GlassView::paint(QPainter& painter) const {
    paintContents(painter, scene());
    const double em = fontMetrics().height();
    const bool focused = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(focused ? QPen(colors().accent, 3) : QPen(colors().gridLine, 1));
    painter.drawRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));

    painter.setPen(QPen(colors().text, em / 9));
    if (m_pointer && m_byKeyboard) {
        for (const QPointF arm : {QPointF(0.6 * em, 0), QPointF(0, 0.6 * em)})
            painter.drawLine(*m_pointer - arm, *m_pointer + arm);
    }
    if (m_hovered) {
        const QPointF center = positionOf(m_hovered->x, m_hovered->depthAt(m_glass->time()));
        const double radius = m_hovered->diameter * scene().pixelsPerMetre() / 2 + em / 4;
        painter.drawEllipse(center, radius, radius);
        paintCallout(painter, rect(), center, radius, hoverLines().join('\n'));
    }
}

void GlassView::findHovered() {
    m_hovered.reset();
    if (!m_pointer)
        return;
    const GlassScene& shown = scene();
    double least = 0.5 * fontMetrics().height(); // from a bubble's rim, so that tiny ones can be hit
    for (const Bubble& bubble : m_glass->bubbles()) {
        const QPointF offset = shown.position(bubble.x, bubble.depthAt(m_glass->time())) - *m_pointer;
        const double distance =
            std::sqrt(QPointF::dotProduct(offset, offset)) - bubble.diameter * shown.pixelsPerMetre() / 2;
        if (distance < least && !bubble.hasPopped(m_glass->time())) {
            least = distance;
            m_hovered = bubble;
        }
    }
}

void GlassView::pointAt(std::optional<QPointF> position, bool byKeyboard) {
    m_pointer = position;
    m_byKeyboard = byKeyboard;
    findHovered();
    update();
    emit hoverChanged();
}

void GlassView::click(QPointF position) {
    const QPointF metres = (position - scene().liquid().topLeft()) / scene().pixelsPerMetre();
    emit clicked(metres.x(), metres.y());
}

void GlassView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && scene().outline().contains(event->position()))
        click(event->position());
}

void GlassView::mouseMoveEvent(QMouseEvent* event) {
    setCursor(scene().outline().contains(event->position()) ? Qt::CrossCursor : Qt::ArrowCursor);
    pointAt(event->position(), false);
}

void GlassView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QPointF direction((key == Qt::Key_Right) - (key == Qt::Key_Left),
                            (key == Qt::Key_Down) - (key == Qt::Key_Up));
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space;
    if (direction.isNull() && !enter) {
        QWidget::keyPressEvent(event);
        return;
    }
    const QRectF liquid = scene().liquid();
    const double step = fontMetrics().height() * (event->modifiers() & Qt::ShiftModifier ? 3 : 0.5);
    const QPointF wanted =
        m_pointer.value_or(QPointF(liquid.center().x(), liquid.bottom())) + step * direction;
    const QPointF inside(std::clamp(wanted.x(), liquid.left(), liquid.right()),
                         std::clamp(wanted.y(), liquid.top(), liquid.bottom()));
    pointAt(inside, true);
    if (enter)
        click(inside);
}

void GlassView::leaveEvent(QEvent*) {
    if (!m_byKeyboard)
        pointAt(std::nullopt, false);
}

void GlassView::focusOutEvent(QFocusEvent* event) {
    if (m_byKeyboard)
        pointAt(std::nullopt, false);
    QWidget::focusOutEvent(event);
}

} // namespace lavina::bubbles
