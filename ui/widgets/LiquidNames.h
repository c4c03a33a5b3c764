#pragma once

#include <QStringList>

namespace lavina {

/// What the window calls each of liquids(), in the same order and in the user's language.
QStringList liquidNames();

} // namespace lavina
