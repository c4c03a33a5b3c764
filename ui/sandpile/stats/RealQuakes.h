#pragma once

#include "ui/render/Plot.h"

#include <QCoreApplication>

namespace lavina::sandpile {

/// The Earth's quakes in an average year, as the U.S. Geological Survey counts them.
struct RealQuakes {
    Q_DECLARE_TR_FUNCTIONS(RealQuakes)

public:
    /// For a cumulative plot. Magnitude 4 is size 1, and each magnitude more breaks ten times the area.
    static Series series();
    /// The counts themselves, with the credit.
    static QString caption();
};

} // namespace lavina::sandpile
