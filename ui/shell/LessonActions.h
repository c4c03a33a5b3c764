#pragma once

#include <QList>

class QAction;
class QMenu;
class QObject;

// What menus and the lesson panel offer for lessons.
namespace lavina {

class MainWindow;

/// Named actions that belong to `owner`, and are enabled while they apply. Separators are among them.
QList<QAction*> newLessonActions(MainWindow& window, QObject* owner);

/// A menu that lists all lessons whenever it opens.
QMenu* newLessonChooser(MainWindow& window);

/// What the shown lab offers of lessonButtons(), under those names. The new ones belong to `owner`.
QList<QAction*> askableActions(MainWindow& window, QObject* owner);

void beginOwnLesson(MainWindow& window, const QString& title);

} // namespace lavina
