#include "ui/shell/LessonActions.h"

#include "ui/classroom/OwnLessons.h"
#include "ui/classroom/TextFields.h"
#include "ui/shell/GatherDialog.h"
#include "ui/shell/LessonExports.h"
#include "ui/shell/MainWindow.h"

#include <QMenu>

namespace lavina {
namespace {

struct LessonActions {
    Q_DECLARE_TR_FUNCTIONS(LessonActions)
};

enum class Needs { Nothing, AnyLesson, Student, Draft };

bool isMet(Needs needs, const Coursework* work) {
    return needs == Needs::Nothing ||
           (work && (needs == Needs::AnyLesson || work->isDraft == (needs == Needs::Draft)));
}

} // namespace

QList<QAction*> newLessonActions(MainWindow& window, QObject* owner) {
    Classroom& classroom = window.classroom();
    QList<QAction*> actions;
    const auto add = [&](const char* name, const QString& text, Needs needs, std::function<void()> trigger) {
        auto* action = actions.emplace_back(new QAction(text, owner));
        action->setObjectName(name);
        QObject::connect(action, &QAction::triggered, owner, std::move(trigger));
        const auto follow = [action, needs, &classroom] {
            action->setEnabled(isMet(needs, classroom.work()));
        };
        QObject::connect(&classroom, &Classroom::changed, action, follow);
        follow();
    };
    const auto separate = [&] { actions.emplace_back(new QAction(owner))->setSeparator(true); };

    add("setUpAgain", LessonActions::tr("Set up again"), Needs::Student, [&] { classroom.setUpAgain(); });
    add("leaveLesson", LessonActions::tr("Close the lesson"), Needs::AnyLesson, [&] { classroom.leave(); });
    separate();
    add("makeLesson", LessonActions::tr("Make a lesson"), Needs::Nothing, [&] { classroom.makeLesson(); });
    add("copyLesson", LessonActions::tr("Copy and change this lesson"), Needs::Student,
        [&] { classroom.copyLesson(); });
    add("tryLesson", LessonActions::tr("Try it as a student"), Needs::Draft, [&] { classroom.tryDraft(); });
    add("saveLesson", LessonActions::tr("Save the lesson…"), Needs::Draft, [&] { saveLesson(window); });
    separate();
    add("printWorksheet", LessonActions::tr("Worksheet as PDF…"), Needs::AnyLesson,
        [&] { exportWorksheet(window); });
    add("printReport", LessonActions::tr("Report as PDF…"), Needs::Nothing, [&] { exportReport(window); });
    separate();
    add("gather", LessonActions::tr("Gather a class…"), Needs::Nothing,
        [&] { GatherDialog::showFor(window); });
    return actions;
}

QMenu* newLessonChooser(MainWindow& window) {
    auto* menu = new QMenu;
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &window] {
        Classroom& classroom = window.classroom();
        menu->clear();
        if (classroom.work()) {
            menu->addAction(LessonActions::tr("Set up again"), &classroom, &Classroom::setUpAgain);
            menu->addAction(LessonActions::tr("Close the lesson"), &classroom, &Classroom::leave);
            menu->addSeparator();
        }
        for (const QString& title : ownLessons::titles())
            menu->addAction("★ " + menuText(title), &window,
                            [&window, title] { beginOwnLesson(window, title); });
        int number = 0;
        for (const Lesson& lesson : classroom.builtIn()) {
            menu->addAction(QString("%1. %2").arg(QString::number(++number), menuText(lesson.title)), &window,
                            [&window, id = lesson.id] { window.beginLesson(id); });
        }
    });
    return menu;
}

QList<QAction*> askableActions(MainWindow& window, QObject* owner) {
    LabModel& model = window.model();
    QList<QAction*> actions;
    const auto add = [&](const char* name, const QString& text, void (LabModel::*slot)()) {
        auto* action = actions.emplace_back(new QAction(text, owner));
        action->setObjectName(name);
        QObject::connect(action, &QAction::triggered, &model, slot);
    };
    add("step", LessonActions::tr("Step"), &LabModel::step);
    add("run", LessonActions::tr("Run"), &LabModel::run);
    add("stop", LessonActions::tr("Stop"), &LabModel::stop);
    add("reset", LessonActions::tr("Reset"), &LabModel::reset);
    add("undo", LessonActions::tr("Undo"), &LabModel::undo);
    const LabPage& page = window.page();
    for (QAction* action :
         page.menuActions(LabPage::Menu::Simulation) + page.menuActions(LabPage::Menu::View)) {
        if (lessonButtons(model.id()).contains(action->objectName()))
            actions.append(action);
    }
    return actions;
}

void beginOwnLesson(MainWindow& window, const QString& title) {
    window.documents().openLesson(ownLessons::pathOf(title));
}

} // namespace lavina
