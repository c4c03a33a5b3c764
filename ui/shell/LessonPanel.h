#pragma once

#include <QFrame>

class QMenu;

namespace lavina {

struct Coursework;
class MainWindow;

/// Shows the Classroom's state for the lab that is shown: the list of lessons, a step, or the editor. It
/// holds none of its own.
class LessonPanel : public QFrame {
    Q_OBJECT

public:
    explicit LessonPanel(MainWindow& window);

    /// Beside the page, it is as wide as this.
    int columnWidth() const;
    /// Fits the panel to a place above the page, or beside it.
    void setAbove(bool above);
    void rebuild();
    /// Parts of the page may have been hidden or shown.
    void followPage();

    QSize minimumSizeHint() const override;

private:
    QWidget* newList();
    QWidget* newStep(const Coursework& work);
    QWidget* newEditor(const Coursework& draft);
    QWidget* newOnwardButton(const Coursework& work);
    QWidget* newActionButton(const QString& name);
    QMenu* newMoreMenu();
    QStringList hiddenParts() const;

    MainWindow& m_window;
    bool m_above = false;
    QWidget* m_content = nullptr;
    QList<QAction*> m_actions; ///< they belong to the content
};

} // namespace lavina
