#pragma once

#include "core/classroom/Desk.h"
#include "ui/widgets/Parts.h"

#include <QWidget>

class QBoxLayout;
class QListWidget;
class QMenu;

namespace lavina {

/// Where a teacher writes a lesson, one step at a time, while the page shows what students will see.
class LessonEditor : public QWidget {
    Q_OBJECT

public:
    struct Choices {
        QList<Part> parts;
        /// The names of the actions that a step may ask for, with their texts.
        QList<std::pair<QString, QString>> actions;
        QList<QWidget*> buttons; ///< they become the editor's
    };

    /// A banner lies above the page, and anything else beside it.
    LessonEditor(Coursework draft, Choices choices, bool isBanner);

    void showHidden(const QStringList& hidden);

signals:
    void edited(const lavina::Coursework& draft);
    void partToggled(const QString& id, bool shown);

private:
    Lesson::Step& step() { return m_draft.lesson.steps[std::size_t(m_draft.step)]; }
    /// Shows the step at `index` after a change to the steps.
    void showStep(int index);
    void buildStep();
    QBoxLayout* newStepRow();
    QMenu* newStepMenu();
    QMenu* newActionMenu();
    void removeStep();
    void addPartList(QBoxLayout* column);

    Coursework m_draft;
    Choices m_choices;
    bool m_isBanner;
    QBoxLayout* m_stepPlace;
    QWidget* m_step = nullptr;
    QWidget* m_title;
    QListWidget* m_parts = nullptr;
};

} // namespace lavina
