#pragma once

#include "core/bubbles/Glass.h"
#include "ui/render/Plot.h"

#include <QCoreApplication>

namespace lavina::bubbles {

/// Speed against diameter.
class SpeedPlot {
    Q_DECLARE_TR_FUNCTIONS(SpeedPlot)

public:
    /// What is shown beside the user's own measurements. Leaving a layer out keeps an answer hidden.
    struct Layers {
        bool laws;
        bool bubbles;
    };

    static Plot of(const Glass& glass, Layers layers, const std::vector<Measurement>& own);

private:
    static Series bubblesIn(const Glass& glass);
};

} // namespace lavina::bubbles
