#pragma once

#include "core/classroom/Lesson.h"

#include <QTextEdit>

namespace lavina {

/// "Predict", "Watch" or "Why".
QString stepKindName(Lesson::Step::Kind kind);

/// One step of a lesson to read: its number, its text and its question.
class StepText : public QTextEdit {
    Q_OBJECT

public:
    /// As a banner it is one paragraph, and as high as the lesson's longest step, so that nothing below
    /// jumps.
    StepText(Lesson lesson, int step, bool isBanner);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fill(QTextDocument& document, int step) const;
    int heightOf(int step) const;

    Lesson m_lesson;
    int m_step;
    bool m_isBanner;
};

} // namespace lavina
