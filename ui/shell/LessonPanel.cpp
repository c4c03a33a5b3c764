#include "ui/shell/LessonPanel.h"

#include "ui/classroom/LessonEditor.h"
#include "ui/classroom/LessonList.h"
#include "ui/classroom/OwnLessons.h"
#include "ui/classroom/StepView.h"
#include "ui/classroom/TextFields.h"
#include "ui/platform/Messages.h"
#include "ui/shell/LessonActions.h"
#include "ui/shell/MainWindow.h"
#include "ui/widgets/Controls.h"

#include <QApplication>
#include <QBoxLayout>
#include <QJsonArray>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>

namespace lavina {
namespace {

QAction* actionNamed(const QList<QAction*>& actions, const QString& name) {
    const auto action = std::ranges::find(actions, name, &QAction::objectName);
    return action == actions.end() ? nullptr : *action;
}

QPushButton* buttonFor(QAction* action) {
    auto* button = new QPushButton(action->text());
    button->setObjectName(action->objectName() + "Button");
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::changed, button,
                     [button, action] { button->setText(action->text()); });
    return button;
}

/// With very large text the panel scrolls, rather than push the window off the screen.
QWidget* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setBackgroundRole(QPalette::Base);
    area->setWidget(content);
    return area;
}

} // namespace

LessonPanel::LessonPanel(MainWindow& window) : m_window(window) {
    setAccessibleName(tr("Lessons"));
    setFrameShape(QFrame::StyledPanel);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    auto* frame = new QVBoxLayout(this);
    frame->setContentsMargins({});
    frame->setSizeConstraint(QLayout::SetNoConstraint);
    onRestyle(this, [this] { rebuild(); });
    connect(&window.classroom(), &Classroom::changed, this, &LessonPanel::rebuild);
}

int LessonPanel::columnWidth() const {
    const int em = fontMetrics().height();
    return std::clamp(m_window.width() / 5, 15 * em, 22 * em);
}

QSize LessonPanel::minimumSizeHint() const {
    return {0, m_above ? QFrame::minimumSizeHint().height() : 0};
}

void LessonPanel::setAbove(bool above) {
    setMinimumWidth(above ? 0 : columnWidth());
    setMaximumWidth(above ? QWIDGETSIZE_MAX : columnWidth());
    setSizePolicy(QSizePolicy::Preferred, above ? QSizePolicy::Fixed : QSizePolicy::Preferred);
    if (std::exchange(m_above, above) != above)
        rebuild();
}

void LessonPanel::rebuild() {
    const QWidget* focused = QApplication::focusWidget();
    const bool hadFocus = focused && isAncestorOf(focused);
    const QString focusedName = hadFocus ? focused->objectName() : QString();
    if (m_content) { // one of its buttons may be the caller
        m_content->hide();
        m_content->setParent(nullptr);
        m_content->deleteLater();
    }
    m_content = new QWidget;
    m_actions = newLessonActions(m_window, m_content);
    const Coursework* work = m_window.classroom().work();
    QWidget* view = !work ? newList() : work->isDraft && !isPresenting() ? newEditor(*work) : newStep(*work);
    auto* column = new QVBoxLayout(m_content);
    column->setContentsMargins({});
    column->addWidget(m_above ? view : scrolling(view));
    layout()->addWidget(m_content);
    m_content->show();
    followPage();
    if (!hadFocus)
        return;
    // Not a box to write in, for the next step may say "Press F".
    auto* same = focusedName.isEmpty() ? nullptr : view->findChild<QPushButton*>(focusedName);
    auto* onward = view->findChild<QPushButton*>("onward");
    for (QWidget* widget : std::initializer_list<QWidget*>{same, onward, view}) {
        if (widget && widget->isEnabled())
            return widget->setFocus();
    }
}

QWidget* LessonPanel::newActionButton(const QString& name) {
    return buttonFor(actionNamed(m_actions, name));
}

QMenu* LessonPanel::newMoreMenu() {
    auto* menu = new QMenu;
    for (QAction* action : std::as_const(m_actions)) {
        if (action->isEnabled())
            menu->addAction(action);
    }
    return menu;
}

QWidget* LessonPanel::newList() {
    QStringList titles;
    for (const Lesson& lesson : m_window.classroom().builtIn())
        titles << lesson.title;
    auto* list = new LessonList(ownLessons::titles(), titles,
                                {newActionButton("makeLesson"), newActionButton("gather")}, m_above);
    connect(list, &LessonList::builtInChosen, this, [this](int index) {
        m_window.classroom().begin(m_window.classroom().builtIn()[std::size_t(index)]);
    });
    connect(list, &LessonList::ownChosen, this,
            [this](const QString& title) { beginOwnLesson(m_window, title); });
    connect(list, &LessonList::ownRemoved, this, [this](const QString& title) {
        const QString text = tr("Remove \"%1\" from this list? The file that you saved stays.").arg(title);
        ask(this, {tr("Lessons"), text}, [this, title](int answer) {
            if (answer != QMessageBox::Yes)
                return;
            ownLessons::remove(title);
            rebuild();
        });
    });
    return list;
}

QWidget* LessonPanel::newOnwardButton(const Coursework& work) {
    Classroom& classroom = m_window.classroom();
    const bool hasWritten = !(work.name + work.answers.join(QString())).isEmpty();
    const bool goesOn = classroom.nextLesson() && (isPresenting() || !hasWritten);
    if (work.isAtEnd() && !goesOn && !isPresenting() && !classroom.isTrial())
        return buttonOf("onward", tr("Save my work…"),
                        [this] { m_window.documents().save(m_window.model(), false); });
    QPushButton* button = buttonOf("onward", work.isAtEnd() && goesOn ? tr("Next lesson") : tr("Next"),
                                   [&classroom] { classroom.next(); });
    button->setEnabled(!work.isAtEnd() || goesOn);
    return button;
}

QWidget* LessonPanel::newStep(const Coursework& work) {
    Classroom& classroom = m_window.classroom();
    StepView::Buttons buttons;
    const QList<QAction*> askable = askableActions(m_window, m_content);
    for (const QString& name : work.currentStep().buttons) {
        if (QAction* action = actionNamed(askable, name))
            buttons.asked << buttonFor(action);
    }
    buttons.moving = {buttonOf("back", tr("Back"), [&classroom] { classroom.back(); }),
                      newOnwardButton(work)};
    buttons.moving[0]->setEnabled(work.step > 0);
    if (isPresenting()) {
        buttons.others = {newMenuButton("lessonChooser", tr("Lessons"), newLessonChooser(m_window))};
    } else if (classroom.isTrial()) {
        buttons.others = {
            buttonOf("endTrial", tr("Back to writing"), [&classroom] { classroom.endTrial(); })};
    } else {
        buttons.others = {buttonOf("allLessons", tr("All lessons"), [&classroom] { classroom.leave(); }),
                          newMenuButton("lessonMore", tr("More"), newMoreMenu())};
    }
    auto* view = new StepView(work, buttons, m_above);
    connect(view, &StepView::nameEdited, &classroom, &Classroom::setName);
    connect(view, &StepView::answerEdited, &classroom, &Classroom::setAnswer);
    return view;
}

QWidget* LessonPanel::newEditor(const Coursework& draft) {
    LessonEditor::Choices choices{
        m_window.page().parts(),
        {},
        {newActionButton("tryLesson"), newActionButton("saveLesson"), newActionButton("leaveLesson")}};
    for (const QAction* action : askableActions(m_window, m_content))
        choices.actions.append({action->objectName(), action->text()});
    auto* editor = new LessonEditor(draft, choices, m_above);
    connect(editor, &LessonEditor::edited, &m_window.classroom(), &Classroom::editDraft);
    connect(editor, &LessonEditor::partToggled, this, [this](const QString& id, bool shown) {
        QStringList hidden = hiddenParts();
        hidden.removeAll(id);
        if (!shown)
            hidden << id;
        QJsonObject view = m_window.page().viewState();
        view["hidden"] = QJsonArray::fromStringList(hidden);
        m_window.page().setViewState(view);
    });
    return editor;
}

QStringList LessonPanel::hiddenParts() const {
    return m_window.page().viewState().value("hidden").toVariant().toStringList();
}

void LessonPanel::followPage() {
    if (auto* editor = findChild<LessonEditor*>())
        editor->showHidden(hiddenParts());
}

} // namespace lavina
