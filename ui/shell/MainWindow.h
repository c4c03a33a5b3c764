#pragma once

#include "ui/shell/Appearance.h"
#include "ui/shell/Classroom.h"
#include "ui/shell/Documents.h"
#include "ui/shell/Lab.h"
#include "ui/shell/LessonPanel.h"

#include <QMainWindow>
#include <QTimer>

class QBoxLayout;
class QDropEvent;
class QStackedWidget;

namespace lavina {

class Chrome;

/// The window. It owns the labs' models for good, and their pages until the language changes.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const std::vector<Lab>& labs);
    ~MainWindow() override;

    // Of the lab that is shown.
    LabModel& model() const { return *m_labs[m_current].model; }
    LabPage& page() const { return *m_labs[m_current].page; }
    QString labTitle() const { return labTitle(model()); }

    QList<LabModel*> models() const;
    LabModel* findModel(const QString& id) const;
    QString labTitle(const LabModel& model) const;
    Documents& documents() { return m_documents; }
    Classroom& classroom() { return m_classroom; }

    /// Stops the lab that was shown before.
    void showLab(const LabModel& model);
    void setAppearance(const Appearance& appearance);
    /// An experiment, a lesson, a class's folder, or whatever else the shown lab reads.
    void openFile(const QString& path);
    void beginLesson(const QString& id);
    void setUpLesson(const Lesson& lesson) { m_classroom.begin(lesson); }
    bool lessonsAreShown() const { return m_lessonsShown; }
    /// In presentation mode that also takes a lesson to show.
    bool lessonPanelIsVisible() const { return !m_lessons->isHidden(); }
    void showLessons(bool shown);

    /// The view state of that lab's page, also while it has none.
    QJsonObject viewOf(const LabModel& model) const;
    /// A lesson's view is not remembered as the user's.
    void setView(const LabModel& model, const QJsonObject& view, bool isLessons);
    /// Takes from `view` only what refers to places on the grid.
    void placeView(const LabModel& model, const QJsonObject& view);
    /// Brings back the user's own view, if a lesson has put it aside.
    void endLessonView(const LabModel& model);
    /// Stores what has changed of the window's place and the pages' views. It also happens every second.
    void rememberViews();

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    QMenu* createPopupMenu() override { return nullptr; }

private:
    struct OpenLab {
        Lab lab;
        std::unique_ptr<LabModel> model;
        LabPage* page = nullptr; ///< built when first shown
        QJsonObject view = {};   ///< the page's view state while there is no page
        bool hadLesson = false;  ///< a lesson's view is not remembered as the user's
        QJsonObject remembered = {};
    };

    std::size_t indexOf(const LabModel& model) const;
    void buildContent();
    void arrangeContent();
    void placeLessons();
    void showCurrentLab();
    void buildChrome();
    void discardContent();
    void translateContent();
    void updateTitle();

    std::vector<OpenLab> m_labs;
    std::size_t m_current = 0;
    Documents m_documents;
    Classroom m_classroom{*this};
    bool m_lessonsShown = false;
    bool m_mayClose = false;
    QString m_language; ///< of the pages
    QByteArray m_rememberedGeometry;
    QTimer m_rememberTimer{this};
    QBoxLayout* m_content = nullptr;
    QStackedWidget* m_pages = nullptr;
    LessonPanel* m_lessons = nullptr;
    Chrome* m_chrome = nullptr;
};

/// The local files among what is dragged.
QStringList droppedFiles(const QDropEvent& event);

} // namespace lavina
