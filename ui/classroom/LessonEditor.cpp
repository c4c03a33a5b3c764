#include "ui/classroom/LessonEditor.h"

#include "core/classroom/LabResults.h"
#include "ui/classroom/StepText.h"
#include "ui/classroom/TextFields.h"
#include "ui/platform/Messages.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Hint.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>

namespace lavina {

LessonEditor::LessonEditor(Coursework draft, Choices choices, bool isBanner)
    : m_draft(std::move(draft)), m_choices(std::move(choices)), m_isBanner(isBanner),
      m_stepPlace(new QVBoxLayout), m_title(newTextLine("lessonTitle", tr("The lesson's title"),
                                                        m_draft.lesson.title, [this](const QString& text) {
                                                            m_draft.lesson.title = text;
                                                            emit edited(m_draft);
                                                        })) {
    auto* all = new QBoxLayout(isBanner ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, this);
    if (!isBanner)
        all->addWidget(newHeading(tr("Make a lesson")));
    all->addLayout(m_stepPlace, isBanner ? 5 : 3);
    m_stepPlace->addWidget(m_title);
    setFocusProxy(m_title);

    auto* shown = new QVBoxLayout;
    all->addLayout(shown, 2);
    addPartList(shown);

    auto* ending = new QVBoxLayout;
    all->addLayout(ending);
    if (hasSeed(m_draft.lesson.lab)) {
        auto* seed =
            named(new QCheckBox(tr("A seed for each student")), "ownSeed",
                  tr("Each student gets other random numbers, so that the class's runs can be pooled."));
        seed->setChecked(m_draft.lesson.ownSeed);
        connect(seed, &QCheckBox::toggled, this, [this](bool own) {
            m_draft.lesson.ownSeed = own;
            emit edited(m_draft);
        });
        ending->addWidget(seed);
    }
    ending->addWidget(hintLabel(tr("Students start from what is on screen.")));
    for (QWidget* button : std::as_const(m_choices.buttons))
        ending->addWidget(button);
    buildStep();
}

void LessonEditor::addPartList(QBoxLayout* column) {
    m_parts = named(new QListWidget, "lessonParts");
    m_parts->setAccessibleName(tr("Students see"));
    m_parts->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_parts->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_parts->setMinimumHeight(4 * fontMetrics().height());
    for (const Part& part : std::as_const(m_choices.parts)) {
        const auto holds = [&part](const Part& other) { return other.widget->isAncestorOf(part.widget); };
        const auto depth = std::ranges::count_if(m_choices.parts, holds) - 1;
        auto* item = new QListWidgetItem(QString(3 * depth, ' ') + part.title, m_parts);
        item->setData(Qt::UserRole, part.id);
        item->setToolTip(part.title);
        item->setCheckState(Qt::Checked);
    }
    connect(m_parts, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        emit partToggled(item->data(Qt::UserRole).toString(), item->checkState() == Qt::Checked);
    });
    column->addWidget(new QLabel(m_parts->accessibleName()));
    column->addWidget(m_parts, 1);
}

void LessonEditor::showHidden(const QStringList& hidden) {
    const QSignalBlocker quiet(m_parts);
    for (int row = 0; row < m_parts->count(); ++row) {
        QListWidgetItem* item = m_parts->item(row);
        item->setCheckState(hidden.contains(item->data(Qt::UserRole).toString()) ? Qt::Unchecked
                                                                                 : Qt::Checked);
    }
}

void LessonEditor::showStep(int index) {
    m_draft.step = index;
    emit edited(m_draft);
    const QString focused = focusWidget() ? focusWidget()->objectName() : QString();
    buildStep();
    m_step->show();
    if (auto* same = m_step->findChild<QWidget*>(focused); same && !focused.isEmpty())
        same->setFocus();
}

void LessonEditor::buildStep() {
    if (m_step) { // one of its controls may be the caller
        m_step->hide();
        m_step->setParent(nullptr);
        m_step->deleteLater();
    }
    m_stepPlace->addWidget(m_step = new QWidget, 1);
    auto* column = new QVBoxLayout(m_step);
    column->setContentsMargins({});
    column->addLayout(newStepRow());
    const auto editing = [this](QString Lesson::Step::*member) {
        return [this, member](const QString& text) {
            step().*member = text;
            emit edited(m_draft);
        };
    };
    auto* texts = new QBoxLayout(m_isBanner ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    column->addLayout(texts, 1);
    texts->addWidget(
        new TextBox("stepText", tr("What students read"), step().text, editing(&Lesson::Step::text)), 3);
    texts->addWidget(new TextBox("stepQuestion", tr("A question to answer, if any"), step().question,
                                 editing(&Lesson::Step::question)),
                     2);
    QWidget* before = m_title;
    for (QWidget* control : m_step->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        setTabOrder(std::exchange(before, control), control);
}

QBoxLayout* LessonEditor::newStepRow() {
    QStringList names;
    for (const Lesson::Step& each : m_draft.lesson.steps)
        names << QString("%1. %2").arg(names.size() + 1).arg(stepKindName(each.kind));
    QComboBox* steps = comboOf("lessonStep", names);
    steps->setAccessibleName(tr("Step of the lesson"));
    steps->setCurrentIndex(m_draft.step);
    connect(steps, &QComboBox::activated, this, &LessonEditor::showStep);

    auto* rows = new QBoxLayout(m_isBanner ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    rows->addWidget(steps, m_isBanner ? 1 : 0);
    auto* menus = new QHBoxLayout;
    rows->addLayout(menus);
    menus->addWidget(newMenuButton("stepMenu", tr("Steps"), newStepMenu()));
    menus->addWidget(newMenuButton("stepButtons", tr("Buttons"), newActionMenu()));
    return rows;
}

QMenu* LessonEditor::newStepMenu() {
    auto* menu = new QMenu;
    auto& steps = m_draft.lesson.steps;
    const int at = m_draft.step;
    for (const auto kind : {Lesson::Step::Predict, Lesson::Step::Watch, Lesson::Step::Explain}) {
        menu->addAction(tr("Add a step: %1").arg(stepKindName(kind)), this,
                        [this, &steps, at, kind] {
                            steps.insert(steps.begin() + at + 1, {kind});
                            showStep(at + 1);
                        })
            ->setEnabled(steps.size() < Lesson::maxSteps);
    }
    menu->addSeparator();
    for (const auto& [text, to] :
         {std::pair(tr("Move this step up"), at - 1), {tr("Move this step down"), at + 1}}) {
        menu->addAction(text, this,
                        [this, &steps, other = to] {
                            std::swap(step(), steps[std::size_t(other)]);
                            showStep(other);
                        })
            ->setEnabled(to >= 0 && to < std::ssize(steps));
    }
    menu->addAction(tr("Remove this step"), this, &LessonEditor::removeStep)->setEnabled(steps.size() > 1);
    return menu;
}

void LessonEditor::removeStep() {
    const auto remove = [this](int answer) {
        if (answer != QMessageBox::Yes)
            return;
        m_draft.lesson.steps.erase(m_draft.lesson.steps.begin() + m_draft.step);
        showStep(std::max(m_draft.step - 1, 0));
    };
    if (step().isEmpty())
        return remove(QMessageBox::Yes);
    ask(this, {tr("Make a lesson"), tr("Remove this step and its text?")}, remove);
}

QMenu* LessonEditor::newActionMenu() {
    auto* menu = new QMenu;
    for (const auto& [name, text] : std::as_const(m_choices.actions)) {
        QAction* action = menu->addAction(text, this, [this, chosen = name](bool asked) {
            step().buttons.removeAll(chosen);
            if (asked)
                step().buttons.append(chosen);
            emit edited(m_draft);
        });
        action->setData(name);
        action->setCheckable(true);
        action->setChecked(step().buttons.contains(name));
    }
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        for (QAction* action : menu->actions())
            action->setEnabled(action->isChecked() || step().buttons.size() < Lesson::maxButtons);
    });
    return menu;
}

} // namespace lavina
