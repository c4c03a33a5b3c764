#pragma once

#include "core/classroom/Lesson.h"

#include <QTextEdit>

namespace lavina {

/// "Predict", "Watch" or "Why".
QString stepKindName(Lesson::Step::Kind kind);

/// The first and the last step do.
bool asksForName(const Lesson& lesson, int step);
/// For the name, or for an answer.
bool hasBoxes(const Lesson& lesson, int step);

/// One step of a lesson to read: its number, its text and its question.
class StepText : public QTextEdit {
    Q_OBJECT

public:
    /// As a banner it is one paragraph, and as high as the lesson's longest step, so that nothing below
    /// jumps.
    StepText(Lesson lesson, int step, bool isBanner);

    /// The room that they take beside a banner, in the steps that have them.
    void setBoxSize(QSize size) { m_boxes = size; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fill(QTextDocument& document, int step) const;
    int heightOf(int step, int width) const;

    Lesson m_lesson;
    int m_step;
    bool m_isBanner;
    QSize m_boxes{0, 0};
};

} // namespace lavina
