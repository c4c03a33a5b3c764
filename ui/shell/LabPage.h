#pragma once

#include "ui/shell/Columns.h"
#include "ui/shell/ExportTable.h"
#include "ui/widgets/Restyle.h"

#include <QJsonObject>
#include <QKeySequence>
#include <QWidget>

namespace lavina {

/// All that the shell knows of a lab's view. A page lives through a change of theme, text size or
/// presentation mode. Only for another language is it built anew, from its model and its viewState().
///
/// A page also has a constructor that takes its model, and `static QString title()`.
class LabPage : public QWidget {
    Q_OBJECT

public:
    /// Where in the menu bar an action goes.
    enum class Menu { Load, Export, Edit, Simulation, View };

    /// For a finite speed, such as "30 flakes a second".
    virtual QString speedText(double speed) const = 0;
    /// The main picture, for export. Throws if it is too large.
    virtual QImage picture() const = 0;
    /// The present frame's tables.
    virtual std::vector<ExportTable> tables() const = 0;
    /// Takes a file other than an experiment that was dropped on the window. False if the lab reads none.
    virtual bool loadFile(const QString& /*path*/) { return false; }
    /// Esc was pressed. True if that closed something.
    virtual bool dismiss() { return m_columns->endFilling(); }
    /// Whether the page may invite to the lessons, which it need not while they are shown.
    virtual void offerLessons(bool /*offered*/) {}

    /// What is shown and how. It is remembered between runs, and lessons set it; missing keys mean defaults.
    /// What refers to one experiment's grid goes under "zoom", "section", "brush" or "replay".
    /// Columns::state() is part of it.
    QJsonObject viewState() const;
    void setViewState(const QJsonObject& state);
    /// What can be hidden. A page marks its own with asPart() and asPanel().
    QList<Part> parts() const { return m_columns->parts(); }
    void restoreLayout() { m_columns->setState({}); }

    /// Gives the focus to the picture. A focus proxy would make Tab skip the controls.
    void focusPicture() { m_picture->setFocus(); }
    QList<QAction*> menuActions(Menu menu) const;
    const QString& pointerStatus() const { return m_pointerStatus; }
    const QString& runStatus() const { return m_runStatus; }

signals:
    void statusChanged(const QString& pointer, const QString& run);
    /// speedText() now speaks of something else.
    void speedUnitChanged();
    void lessonsRequested();

protected:
    LabPage() = default;

    virtual QJsonObject ownViewState() const = 0;
    virtual void setOwnViewState(const QJsonObject& state) = 0;

    /// The two ends of the status bar: what is under the pointer, and how the run goes.
    void setStatus(const QString& pointer, const QString& run);

    void setFocusedPicture(QWidget* picture) { m_picture = picture; }
    /// Lays out the three columns. The controls scroll if they must.
    void arrange(QWidget* controls, QWidget* picture, QWidget* charts);

    /// Makes an action that is in the menu while this page is shown. A shortcut of one letter also works
    /// with Shift, in spin boxes and on a Russian layout.
    QAction* addMenuAction(Menu menu, const QString& text, const QKeySequence& shortcut,
                           std::function<void()> trigger);

private:
    QMap<Menu, QList<QAction*>> m_actions;
    QWidget* m_picture = this;
    Columns* m_columns = nullptr;
    QList<QAction*> m_layoutMenus;
    QString m_pointerStatus;
    QString m_runStatus;
};

} // namespace lavina
