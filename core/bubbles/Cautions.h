#pragma once

#include "core/bubbles/Recipe.h"

#include <QLocale>
#include <QStringList>

namespace lavina::bubbles {

/// A sentence or two for each way in which the run is outside its law's range.
QStringList cautionsAbout(const Recipe& recipe, const QLocale& locale);

} // namespace lavina::bubbles
