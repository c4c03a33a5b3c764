#pragma once

#include "ui/shell/Icons.h"
#include "ui/shell/LabPage.h"

#include <QPointer>

class QMenu;
class QMenuBar;
class QToolBar;

namespace lavina {

struct Appearance;
class Chart;
class LabModel;
class MainWindow;
class SpeedSlider;
class StatusBar;

/// The menus, the transport bar and the status bar round one lab's page. They hold no state, and are built
/// anew for another lab or appearance. Actions are named, so that
/// findChild() gives them.
class Chrome : public QObject {
    Q_OBJECT

public:
    explicit Chrome(MainWindow& window);
    ~Chrome() override;

    /// Leaves the window now, and is deleted later: one of its own actions may be the caller.
    void retire();
    /// Gives the speed a row of its own if the window is too narrow for one bar.
    void wrapTransport();
    /// The lesson panel has come or gone, or shows another step.
    void followLessons();

private:
    void buildFileMenu(QMenu* menu);
    void buildEditMenu(QMenu* menu);
    void buildSimulationMenu(QMenu* menu);
    void buildLessonMenu(QMenu* menu);
    void buildViewMenu(QMenu* menu);
    void buildAppearanceMenus(QMenu* menu);
    void buildHelpMenu(QMenu* menu);
    void buildTransportBar();

    QAction* add(QMenu* menu, const QString& name, const QString& text, const QKeySequence& shortcut,
                 std::function<void()> trigger);
    QAction* addAppearance(QMenu* menu, const QString& name, const QString& text,
                           const QKeySequence& shortcut, const Appearance& target);
    void addPageActions(QMenu* menu, LabPage::Menu which);
    void addChartMenu(QMenu* menu, const QString& title, void (*use)(Chart&));
    void exportPicture();
    void copyResults();
    void escape();

    MainWindow& m_window;
    LabModel& m_model;
    LabPage& m_page;
    QPointer<QMenuBar> m_menuBar;
    QToolBar* m_transport;
    QToolBar* m_pace;
    QPointer<StatusBar> m_status;
    SpeedSlider* m_speed;
    QAction* m_chooser = nullptr; ///< of lessons, in presentation mode
};

} // namespace lavina
