#include "ui/shell/LessonPanel.h"

#include "ui/shell/Appearance.h"
#include "ui/widgets/Restyle.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScrollBar>
#include <QTextBrowser>

namespace lavina {
namespace {

QString stageName(int stage) {
    return QStringList{LessonPanel::tr("Predict"), LessonPanel::tr("Watch"), LessonPanel::tr("Why")}.at(
        stage);
}

QString stageText(const Lesson& lesson, int stage) {
    const Lesson::Step& step = lesson.steps[std::min(std::size_t(stage), lesson.steps.size() - 1)];
    return (step.text + ' ' + step.question).toHtmlEscaped();
}

QString stageHeading(int stage) {
    return QString("<b style='color:%1'>%2. %3</b>")
        .arg(colors().accent.name())
        .arg(stage + 1)
        .arg(stageName(stage));
}

QLabel* headingLabel(const QString& text) {
    auto* label = new QLabel("<big><b>" + text.toHtmlEscaped() + "</b></big>");
    label->setWordWrap(true);
    return label;
}

} // namespace

LessonPanel::LessonPanel(LessonPlace& place, QWidget* parent)
    : QFrame(parent), m_place(place), m_lessons(loadLessons(currentLanguage())) {
    setAccessibleName(tr("Lessons"));
    setFrameShape(QFrame::StyledPanel);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    (new QVBoxLayout(this))->setContentsMargins(0, 0, 0, 0);
    styled(this, [this] {
        limitSize();
        moveTo(m_place);
    });
}

void LessonPanel::setAbove(bool above) {
    if (std::exchange(m_above, above) == above)
        return;
    limitSize();
    moveTo(m_place);
}

void LessonPanel::limitSize() {
    const int em = fontMetrics().height();
    setMinimumWidth(m_above ? 0 : 11 * em);
    setMaximumWidth(m_above ? QWIDGETSIZE_MAX : 19 * em);
    setMaximumHeight(m_above && !isPresenting() ? 13 * em : QWIDGETSIZE_MAX);
    setSizePolicy(m_above ? QSizePolicy::Preferred : QSizePolicy::Ignored, QSizePolicy::Preferred);
}

bool LessonPanel::begin(const QString& id) {
    const auto lesson = std::ranges::find(m_lessons, id, &Lesson::id);
    if (lesson != m_lessons.end())
        begin(*lesson);
    return lesson != m_lessons.end();
}

void LessonPanel::begin(const Lesson& lesson) {
    moveTo({lesson.id, lesson.lab});
    emit setUpRequested(lesson);
}

void LessonPanel::moveTo(const LessonPlace& place) {
    m_place = place;
    const bool hadFocus = isAncestorOf(QApplication::focusWidget());
    build();
    m_content->show();
    if (hadFocus)
        m_firstFocus->setFocus();
}

void LessonPanel::build() {
    if (m_content) {
        m_content->hide();
        m_content->setParent(nullptr);
        m_content->deleteLater();
    }
    layout()->addWidget(m_content = new QWidget);
    const auto lesson = std::ranges::find(m_lessons, m_place.lesson, &Lesson::id);
    if (lesson == m_lessons.end())
        buildList(new QVBoxLayout(m_content));
    else if (isPresenting())
        buildBanner(new QHBoxLayout(m_content), *lesson);
    else
        buildLesson(new QVBoxLayout(m_content), *lesson);
}

void LessonPanel::buildList(QBoxLayout* column) {
    auto* list = new QListWidget;
    list->setAccessibleName(tr("Lessons"));
    list->setFrameShape(QFrame::NoFrame);
    list->setWordWrap(true);
    list->setSpacing(fontMetrics().height() / 4);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->viewport()->setCursor(Qt::PointingHandCursor);
    for (const Lesson& lesson : m_lessons)
        list->addItem(QString("%1. %2").arg(list->count() + 1).arg(lesson.title));
    const auto choose = [this, list](const QModelIndex& index) {
        const QSignalBlocker once(list);
        begin(m_lessons[std::size_t(index.row())]);
    };
    connect(list, &QListWidget::clicked, this, choose);
    connect(list, &QListWidget::activated, this, choose);

    auto* hint = new QLabel(tr("Choose one to set up its experiment."));
    hint->setWordWrap(true);
    column->addWidget(headingLabel(tr("Lessons")));
    column->addWidget(hint);
    column->addWidget(list, 1);
    m_firstFocus = list;
}

void LessonPanel::buildLesson(QBoxLayout* column, const Lesson& lesson) {
    auto* text = new QTextBrowser;
    text->setAccessibleName(lesson.title);
    text->setFrameShape(QFrame::NoFrame);
    text->document()->setDocumentMargin(0);
    QString html;
    for (int stage = 0; stage <= m_place.stage; ++stage)
        html +=
            "<p style='line-height:115%'>" + stageHeading(stage) + "<br>" + stageText(lesson, stage) + "</p>";
    text->setHtml(html);
    text->moveCursor(QTextCursor::End);
    column->addWidget(headingLabel(lesson.title));
    column->addWidget(text, 1);

    auto* buttons = new QBoxLayout(m_above ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    column->addLayout(buttons);
    m_firstFocus = text;
    if (const int next = m_place.stage + 1; next <= LessonPlace::Explain)
        m_firstFocus = addButton(buttons, tr("Next: %1").arg(stageName(next)), {lesson.id, lesson.lab, next});
    auto* again = new QPushButton(tr("Set up again"));
    connect(again, &QPushButton::clicked, this, [this, &lesson] { emit setUpRequested(lesson); });
    buttons->addWidget(again);
    addButton(buttons, tr("All lessons"), {})->setObjectName("allLessons");
}

void LessonPanel::buildBanner(QBoxLayout* row, const Lesson& lesson) {
    auto* text = new QLabel(stageHeading(m_place.stage) + "&emsp;" + stageText(lesson, m_place.stage));
    text->setWordWrap(true);
    row->addWidget(text, 1);
    if (const int next = m_place.stage + 1; next <= LessonPlace::Explain) {
        m_firstFocus = addButton(row, tr("Next: %1").arg(stageName(next)), {lesson.id, lesson.lab, next});
        return;
    }
    auto* button = new QPushButton(tr("Next lesson"));
    const Lesson& next = &lesson == &m_lessons.back() ? m_lessons.front() : *(&lesson + 1);
    connect(button, &QPushButton::clicked, this, [this, &next] { begin(next); });
    row->addWidget(m_firstFocus = button);
}

QWidget* LessonPanel::addButton(QBoxLayout* layout, const QString& text, const LessonPlace& target) {
    auto* button = new QPushButton(text);
    connect(button, &QPushButton::clicked, this, [this, target] { moveTo(target); });
    layout->addWidget(button);
    return button;
}

} // namespace lavina
