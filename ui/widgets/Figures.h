#pragma once

#include <QWidget>

class QLabel;

namespace lavina {

/// A small table of names and live values. The value column only ever widens, so nothing jitters.
class Figures : public QWidget {
    Q_OBJECT

public:
    /// `title` may be empty. Values start as dashes.
    Figures(const QString& title, const QStringList& names, QWidget* parent = nullptr);

    /// One for each name; an empty or missing one shows a dash. Cheap enough to call for every frame.
    void setValues(const QStringList& values);
    QStringList values() const;

private:
    QList<QLabel*> m_values;
};

} // namespace lavina
