#pragma once

// The files that come of the shown lab's lesson. Each function asks for a path.
namespace lavina {

class MainWindow;

/// The draft, as the one file that students get. It also joins the list of lessons.
void saveLesson(MainWindow& window);
void exportWorksheet(MainWindow& window);
/// Also without a lesson.
void exportReport(MainWindow& window);

} // namespace lavina
