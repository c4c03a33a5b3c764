#include "ui/widgets/ProjectorStyle.h"

#include <QApplication>
#include <QStyleOption>
#include <QToolButton>
#include <QToolTip>

namespace lavina {
namespace {

/// Fusion draws outlines in a darker shade of the window, which is invisible if that is dark already.
template <class Option>
Option brightened(Option option) {
    option.palette.setColor(QPalette::Window, colors().muted);
    option.palette.setColor(QPalette::Button, colors().ghost);
    return option;
}

/// A tool button, but not the heading of a fold.
bool isSwitch(const QWidget* widget) {
    const auto* button = qobject_cast<const QToolButton*>(widget);
    return button && button->arrowType() == Qt::NoArrow;
}

QPalette widgetPalette(const Palette& p, bool dark) {
    QPalette result(dark ? p.window.lighter(135) : p.window.lighter(102), p.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        result.setColor(role, p.text);
        result.setColor(QPalette::Disabled, role, p.ghost);
    }
    result.setColor(QPalette::Base, p.background);
    result.setColor(QPalette::Disabled, QPalette::Base, p.window);
    result.setColor(QPalette::AlternateBase, p.window);
    result.setColor(QPalette::ToolTipBase, p.background);
    result.setColor(QPalette::PlaceholderText, p.muted);
    result.setColor(QPalette::Highlight, p.accent);
    result.setColor(QPalette::Disabled, QPalette::Highlight, p.ghost);
    result.setColor(QPalette::HighlightedText, p.background);
    result.setColor(QPalette::Link, p.accent);
    result.setColor(QPalette::LinkVisited, p.accent);
    return result;
}

} // namespace

void applyTheme(Theme theme) {
    setTheme(theme);
    if (!dynamic_cast<ProjectorStyle*>(QApplication::style()))
        QApplication::setStyle(new ProjectorStyle);
    const QPalette palette = widgetPalette(colors(), theme == Theme::Dark);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

int ProjectorStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                              QStyleHintReturn* more) const {
    if (hint == SH_Slider_AbsoluteSetButtons)
        return Qt::LeftButton;
    return hint == SH_Slider_PageSetButtons ? int(Qt::NoButton)
                                            : QProxyStyle::styleHint(hint, option, widget, more);
}

int ProjectorStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    const int usual = QProxyStyle::pixelMetric(metric, option, widget);
    switch (metric) {
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
    case PM_SliderLength:
    case PM_SliderThickness:
        return std::max(usual, QFontMetrics(QApplication::font()).height() * 5 / 6);
    default:
        return usual;
    }
}

void ProjectorStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                   const QWidget* widget) const {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    if (button && theme() == Theme::Dark &&
        (element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton)) {
        const QStyleOptionButton bright = brightened(*button);
        QProxyStyle::drawPrimitive(element, &bright, painter, widget);
    } else if (element == PE_PanelButtonTool && option->state & State_On && isSwitch(widget)) {
        QStyleOption tinted = *option;
        tinted.palette.setColor(QPalette::Button, blend(colors().window.rgb(), colors().accent.rgb(), 80));
        QProxyStyle::drawPrimitive(element, &tinted, painter, widget);
    } else {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void ProjectorStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                        QPainter* painter, const QWidget* widget) const {
    const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (slider && theme() == Theme::Dark && control == CC_Slider) {
        const QStyleOptionSlider bright = brightened(*slider);
        QProxyStyle::drawComplexControl(control, &bright, painter, widget);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

} // namespace lavina
