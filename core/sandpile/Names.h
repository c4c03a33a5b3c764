#pragma once

#include <QStringList>

// The names that options, files and lessons use, each list in the order of its enum.
namespace lavina::sandpile {

inline const QString labName = "sandpile";
inline const QStringList startNames = {"empty", "full", "critical", "identity", "custom"};
inline const QStringList driveNames = {"random", "center"};
inline const QStringList brushNames = {"add", "remove", "set"};

} // namespace lavina::sandpile
