#pragma once

#include <QWidget>

class QListWidget;

namespace lavina {

/// The teacher's own lessons and the built-in ones, to choose from.
class LessonList : public QWidget {
    Q_OBJECT

public:
    /// A banner lies above the page, and anything else beside it. The buttons become the list's.
    LessonList(const QStringList& own, const QStringList& builtIn, const QList<QWidget*>& buttons,
               bool isBanner);

signals:
    void ownChosen(const QString& title);
    void ownRemoved(const QString& title);
    void builtInChosen(int index);
};

} // namespace lavina
