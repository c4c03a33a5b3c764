#include "ui/classroom/StepView.h"

#include "ui/classroom/StepText.h"
#include "ui/classroom/TextFields.h"
#include "ui/widgets/Restyle.h"

#include <QBoxLayout>
#include <QLabel>

namespace lavina {
namespace {

QBoxLayout* lineOf(const QList<QWidget*>& widgets,
                   QBoxLayout::Direction direction = QBoxLayout::LeftToRight) {
    auto* line = new QBoxLayout(direction);
    line->setContentsMargins({});
    for (QWidget* widget : widgets)
        line->addWidget(widget);
    return line;
}

} // namespace

StepView::StepView(const Coursework& work, const Buttons& buttons, bool isBanner)
    : m_title(work.lesson.title.simplified()) {
    isBanner ? layOutBanner(work, buttons) : layOutColumn(work, buttons);
}

void StepView::addAnswerBox(QBoxLayout* layout, const Coursework& work) {
    if (work.currentStep().question.isEmpty())
        return;
    auto* box = new TextBox("answer", tr("Your answer"), work.answers.value(work.step),
                            [this](const QString& text) { emit answerEdited(text); });
    box->setMaximumHeight(8 * fontMetrics().height());
    layout->addWidget(box, 100);
}

void StepView::addNameLine(QBoxLayout* layout, const Coursework& work) {
    if (asksForName(work.lesson, work.step)) {
        layout->addWidget(newTextLine("studentName", tr("Your name"), work.name,
                                      [this](const QString& text) { emit nameEdited(text); }));
    }
}

void StepView::layOutColumn(const Coursework& work, const Buttons& buttons) {
    auto* column = new QVBoxLayout(this);
    column->addWidget(newHeading(m_title));
    column->addWidget(new StepText(work.lesson, work.step, false), 1000);
    column->addLayout(lineOf(buttons.asked, QBoxLayout::TopToBottom));
    addAnswerBox(column, work);
    column->addStretch(1); // takes only what those cannot use
    addNameLine(column, work);
    column->addLayout(lineOf(buttons.moving));
    column->addLayout(lineOf(buttons.others));
}

void StepView::layOutBanner(const Coursework& work, const Buttons& buttons) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 4, 8, 4);
    column->setSpacing(4);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    m_heading = newHeading(m_title, 1);
    m_heading->setWordWrap(false);
    m_heading->setAccessibleName(m_title);
    m_asked = new QWidget;
    m_asked->setLayout(lineOf(buttons.asked));
    column->addLayout(m_top = lineOf(QList<QWidget*>{m_heading, m_asked} + buttons.moving + buttons.others));
    m_top->setStretch(0, 1);
    m_top->insertSpacing(2, fontMetrics().height() / 2);

    auto* bottom = new QHBoxLayout;
    column->addLayout(bottom);
    auto* text = new StepText(work.lesson, work.step, true);
    bottom->addWidget(text, 1, Qt::AlignTop);
    if (isPresenting())
        return;
    const QSize room = QSize(16, 5) * fontMetrics().height();
    bottom->setSpacing(4);
    text->setBoxSize(room + QSize(bottom->spacing(), 0));
    if (!hasBoxes(work.lesson, work.step))
        return;
    auto* fields = new QWidget;
    auto* boxes = lineOf({}, QBoxLayout::TopToBottom);
    boxes->setSpacing(2);
    fields->setLayout(boxes);
    addAnswerBox(boxes, work);
    boxes->addStretch();
    addNameLine(boxes, work);
    fields->setFixedSize(room.expandedTo(boxes->minimumSize())); // fingers need more
    bottom->addWidget(fields, 0, Qt::AlignTop);
}

void StepView::resizeEvent(QResizeEvent*) {
    if (!m_heading)
        return;
    const bool askedOnTop = m_top->indexOf(m_asked) >= 0;
    const int askedWidth = m_asked->sizeHint().width() + m_top->spacing();
    const int room = m_top->geometry().width() - m_top->sizeHint().width() + (askedOnTop ? askedWidth : 0);
    const bool fits = room - askedWidth >= std::min(m_heading->fontMetrics().horizontalAdvance(m_title),
                                                    8 * fontMetrics().height());
    if (fits != askedOnTop) {
        (fits ? layout() : m_top)->removeWidget(m_asked);
        fits ? m_top->insertWidget(1, m_asked)
             : static_cast<QBoxLayout*>(layout())->addWidget(m_asked, 0, Qt::AlignLeft);
    }
    m_heading->setText(
        m_heading->fontMetrics().elidedText(m_title, Qt::ElideRight, room - (fits ? askedWidth : 0)));
}

} // namespace lavina
