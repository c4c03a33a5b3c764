#pragma once

#include "ui/widgets/Restyle.h"

#include <QLabel>

namespace lavina {

/// A heading over some controls.
inline QLabel* sectionLabel(const QString& text) {
    auto* label = new QLabel("<b>" + text.toHtmlEscaped() + "</b>");
    styled(label, [label] { label->setContentsMargins(0, label->fontMetrics().height() / 3, 0, 0); });
    return label;
}

} // namespace lavina
