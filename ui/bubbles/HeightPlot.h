#pragma once

#include "ui/bubbles/Instruments.h"
#include "ui/render/Plot.h"

#include <QCoreApplication>

namespace lavina::bubbles {

/// The followed bubble's height over time, as far as it has come.
class HeightPlot {
    Q_DECLARE_TR_FUNCTIONS(HeightPlot)

public:
    static Plot of(const Glass& glass, const Instruments& instruments);
};

} // namespace lavina::bubbles
