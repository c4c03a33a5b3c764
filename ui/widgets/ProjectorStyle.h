#pragma once

#include "ui/render/Palette.h"

#include <QProxyStyle>

namespace lavina {

/// Fusion, which unlike the native styles obeys a palette, with handles and tick boxes that grow with the
/// font and stay visible in the dark theme, and with a tint on tool buttons that are switched on.
class ProjectorStyle : public QProxyStyle {
public:
    ProjectorStyle() : QProxyStyle("fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* more) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
};

/// Chooses the theme for pictures, and restyles the application's widgets to match.
void applyTheme(Theme theme);

} // namespace lavina
