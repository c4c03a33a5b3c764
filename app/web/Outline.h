#pragma once

#include <QJsonArray>

namespace lavina::web {

/// What a screen reader would find in the visible windows: role, name, value, state and place. To the page
/// the program is one canvas, so this is how a script finds a control. A dialog follows its parent.
QJsonArray outline();

} // namespace lavina::web
