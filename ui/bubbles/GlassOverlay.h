#pragma once

#include "ui/bubbles/Instruments.h"
#include "ui/render/GlassScene.h"

#include <QCoreApplication>

namespace lavina::bubbles {

/// Paints what lies over the picture of a glass, in the painter's font.
class GlassOverlay {
    Q_DECLARE_TR_FUNCTIONS(GlassOverlay)

public:
    GlassOverlay(QPainter& painter, const GlassScene& scene, const Glass& glass);

    /// Each lane has its diameter below the glass and, once its bubble has popped, its speed and place.
    void paintRace() const;
    void paintInstruments(const Instruments& instruments) const;
    void paintRing(const Bubble& bubble, const QColor& color) const;

private:
    void paintMarks(Marks marks, const std::optional<Bubble>& timed) const;
    void paintStrobe(const Bubble& bubble, double interval) const;

    QPainter& m_painter;
    const GlassScene& m_scene;
    const Glass& m_glass;
    double m_em;
};

/// With three significant digits or more, and steady while it runs.
QString stopwatchText(double seconds);

} // namespace lavina::bubbles
