#pragma once

#include <QStringList>

// Names in files and lessons, beside those of parameters().
namespace lavina::sandpile {

inline const QString labName = "sandpile";
/// In the order of Brush.
inline const QStringList brushNames = {"add", "remove", "set"};

} // namespace lavina::sandpile
