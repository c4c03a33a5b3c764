#include "ui/classroom/StepText.h"

#include "ui/classroom/TextFields.h"
#include "ui/render/Palette.h"

#include <cmath>

namespace lavina {

QString stepKindName(Lesson::Step::Kind kind) {
    return QStringList{StepText::tr("Predict"), StepText::tr("Watch"), StepText::tr("Why")}.at(kind);
}

bool asksForName(const Lesson& lesson, int step) {
    return step == 0 || step + 1 == std::ssize(lesson.steps);
}

bool hasBoxes(const Lesson& lesson, int step) {
    return asksForName(lesson, step) || !lesson.steps[std::size_t(step)].question.isEmpty();
}

StepText::StepText(Lesson lesson, int step, bool isBanner)
    : m_lesson(std::move(lesson)), m_step(step), m_isBanner(isBanner) {
    setObjectName("stepText");
    setAccessibleName(stepKindName(m_lesson.steps[std::size_t(step)].kind));
    setReadOnly(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    if (!isBanner)
        setFont(scaledFont(1.1));
    fill(*document(), step);
    moveCursor(QTextCursor::Start);
    if (isBanner)
        setFixedHeight(2 * fontMetrics().height());
}

void StepText::fill(QTextDocument& document, int step) const {
    const Lesson::Step& shown = m_lesson.steps[std::size_t(step)];
    document.setDocumentMargin(0);
    QTextCursor cursor(&document);
    QTextBlockFormat paragraph;
    paragraph.setBottomMargin(m_isBanner ? 0 : fontMetrics().height() / 2.0);
    paragraph.setLineHeight(m_isBanner ? 100 : 115, QTextBlockFormat::ProportionalHeight);
    cursor.setBlockFormat(paragraph);

    QTextCharFormat question;
    question.setFontWeight(QFont::Bold);
    QTextCharFormat heading = question;
    heading.setForeground(colors().accent);
    cursor.insertText(
        QString("%1/%2\u00A0%3").arg(step + 1).arg(m_lesson.steps.size()).arg(stepKindName(shown.kind)),
        heading);
    const QString gap = m_isBanner ? "  " : "\n";
    if (!shown.text.isEmpty())
        cursor.insertText(gap + shown.text, QTextCharFormat());
    if (!shown.question.isEmpty())
        cursor.insertText(gap + shown.question, question);
}

void StepText::resizeEvent(QResizeEvent* event) {
    QTextEdit::resizeEvent(event);
    const int needed = heightOf(m_step, width());
    if (m_isBanner) {
        const auto taken = [this](int step) { return hasBoxes(m_lesson, step) ? m_boxes.width() : 0; };
        const int most = std::max(window()->height() / 5, m_boxes.height()); // the rest scrolls
        int tallest = m_boxes.height();
        for (int step = 0; step < std::ssize(m_lesson.steps) && tallest < most; ++step)
            tallest = std::max(tallest, heightOf(step, width() + taken(m_step) - taken(step)));
        setFixedHeight(std::min(tallest, most));
    } else {
        setMaximumHeight(needed);
    }
    // A bar that came for a moment would stay, as the text is longer beside it.
    setVerticalScrollBarPolicy(needed <= height() ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAlwaysOn);
}

int StepText::heightOf(int step, int width) const {
    QTextDocument trial;
    trial.setDefaultFont(font());
    fill(trial, step);
    trial.setTextWidth(width);
    return int(std::ceil(trial.size().height())) + 1;
}

} // namespace lavina
