#pragma once

#include "core/classroom/Desk.h"

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace lavina {

/// One step of a lesson as a student or a class sees it. At the projector it has no boxes to write in.
class StepView : public QWidget {
    Q_OBJECT

public:
    /// They become the view's.
    struct Buttons {
        QList<QWidget*> asked;  ///< what the step asks for
        QList<QWidget*> moving; ///< back and on
        QList<QWidget*> others;
    };

    /// A banner lies above the page, and anything else beside it.
    StepView(const Coursework& work, const Buttons& buttons, bool isBanner);

signals:
    void nameEdited(const QString& name);
    void answerEdited(const QString& answer);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addAnswerBox(QBoxLayout* layout, const Coursework& work);
    void addNameLine(QBoxLayout* layout, const Coursework& work);
    void layOutColumn(const Coursework& work, const Buttons& buttons);
    void layOutBanner(const Coursework& work, const Buttons& buttons);

    QString m_title;
    // Only in a banner.
    QLabel* m_heading = nullptr;
    QBoxLayout* m_top = nullptr;
    QWidget* m_asked = nullptr;
};

} // namespace lavina
