#pragma once

#include "ui/widgets/Parts.h"

#include <QJsonObject>

class QMenu;
class QPushButton;
class QSplitter;

namespace lavina {

/// A page's controls, picture and charts side by side, and which of their parts are in sight.
class Columns : public QWidget {
    Q_OBJECT

public:
    Columns(QWidget* controls, QWidget* picture, QWidget* charts);

    QList<Part> parts() const { return partsIn(*this); }
    /// "hidden" lists the parts that are put away, "filling" names a panel that has the page to itself, and
    /// "share" is the picture's part of the room that it shares with the charts. Missing keys mean defaults.
    QJsonObject state() const;
    void setState(const QJsonObject& state);
    /// False if no panel was filling the page.
    bool endFilling();

    /// These list the parts whenever they open.
    QMenu* newShowMenu();
    QMenu* newFillMenu();

protected:
    void resizeEvent(QResizeEvent* event) override;
    /// A double click on a panel that has no other use for it fills the page with it, and a second ends that.
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void fill(const QString& id);
    void showParts();
    void shareRoom();

    QSplitter* m_splitter;
    QPushButton* m_return;
    double m_share;
    QStringList m_hidden;
    QString m_filling;
};

/// Whether the window of `widget` has its panels above each other, as on an upright tablet.
bool isStacked(const QWidget& widget);

} // namespace lavina
