#pragma once

#include "core/bubbles/Glass.h"
#include "ui/render/Plot.h"

#include <QCoreApplication>

namespace lavina::bubbles {

/// Speed against diameter.
class SpeedPlot {
    Q_DECLARE_TR_FUNCTIONS(SpeedPlot)

public:
    /// Without `theory` there are only the bubbles so far, which gives no answer away.
    static Plot of(const Glass& glass, bool theory);
};

} // namespace lavina::bubbles
