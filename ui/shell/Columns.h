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
    /// The picture's share of the width is remembered under `settingsKey`.
    Columns(QWidget* controls, QWidget* picture, QWidget* charts, const QString& settingsKey);

    QList<Part> parts() const { return partsIn(*this); }
    /// "hidden" lists the parts that are put away, and "filling" names a panel that has the page to itself.
    QJsonObject state() const;
    void setState(const QJsonObject& state);
    /// Every part, at its usual size.
    void restore();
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

    QString m_settingsKey;
    QSplitter* m_splitter;
    QPushButton* m_return;
    double m_share; ///< the picture's part of the splitter
    QStringList m_hidden;
    QString m_filling;
};

/// Whether the window of `widget` has its panels above each other, as on an upright tablet.
bool isStacked(const QWidget& widget);

} // namespace lavina
