#pragma once

#include <QIcon>

namespace lavina {

enum class Glyph { Step, Run, Stop, Pause, Reset };

/// Drawn in the theme's colours, large enough for any screen.
QIcon glyphIcon(Glyph glyph);

} // namespace lavina
