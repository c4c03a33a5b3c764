#include "ui/shell/LabPage.h"

#include <QAction>
#include <QHBoxLayout>
#include <QMenu>

namespace lavina {

QJsonObject LabPage::viewState() const {
    QJsonObject state = ownViewState();
    const QJsonObject layout = m_columns->state();
    for (const QString& key : layout.keys())
        state[key] = layout[key];
    return state;
}

void LabPage::setViewState(const QJsonObject& state) {
    setOwnViewState(state);
    m_columns->setState(state);
}

QList<QAction*> LabPage::menuActions(Menu menu) const {
    return m_actions.value(menu) + (menu == Menu::View ? m_layoutMenus : QList<QAction*>());
}

void LabPage::setStatus(const QString& pointer, const QString& run) {
    m_pointerStatus = pointer;
    m_runStatus = run;
    emit statusChanged(pointer, run);
}

void LabPage::arrange(QWidget* controls, QWidget* picture, QWidget* charts) {
    m_columns = new Columns(controls, picture, charts);
    auto* whole = new QHBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(m_columns);
    m_layoutMenus = {m_columns->newShowMenu()->menuAction(), m_columns->newFillMenu()->menuAction()};
}

QAction* LabPage::addMenuAction(Menu menu, const QString& text, const QKeySequence& shortcut,
                                std::function<void()> trigger) {
    auto* action = new QAction(text, this);
    action->setShortcut(shortcut);
    connect(action, &QAction::triggered, this, std::move(trigger));
    m_actions[menu].append(action);
    return action;
}

} // namespace lavina
