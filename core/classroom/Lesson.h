#pragma once

#include <QJsonObject>

#include <vector>

namespace lavina {

/// One file of resources/lessons, as docs/teaching.md describes it.
struct Lesson {
    QString id; ///< the file's name without its suffix
    QString lab;
    QJsonObject setup;
    QJsonObject view;
    double speed = 0;

    QString title;
    QString predict;
    QString watch;
    QString explain;
};

/// In the order of their files' names, with their texts in `language`.
std::vector<Lesson> loadLessons(const QString& language);

} // namespace lavina
