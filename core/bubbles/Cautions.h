#pragma once

#include "core/bubbles/Journal.h"

#include <QLocale>
#include <QStringList>

namespace lavina::bubbles {

/// A sentence or two for each way in which the run is outside its law's range.
QStringList cautionsAbout(const Journal& journal, const QLocale& locale);

} // namespace lavina::bubbles
