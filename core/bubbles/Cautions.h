#pragma once

#include "core/bubbles/Settings.h"

#include <QLocale>
#include <QStringList>

namespace lavina::bubbles {

/// A sentence or two for each way in which a run is outside its law's range.
struct Cautions {
    QStringList remarks; ///< the smallest bubbles are somewhat off
    QStringList warnings;
};

/// `diameters` are those of Recipe::diameters().
Cautions cautionsAbout(const Settings& settings, Range diameters, const QLocale& locale);

} // namespace lavina::bubbles
