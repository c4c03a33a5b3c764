#pragma once

#include "core/classroom/Lesson.h"

#include <QFrame>

class QBoxLayout;

namespace lavina {

/// Where the class is in the lessons. It outlives the panels that show it.
struct LessonPlace {
    enum Stage { Predict, Watch, Explain };

    QString lesson; ///< empty at the list
    QString lab;
    int stage = Predict;
};

/// Lists the lessons, and leads through one: predict, watch, explain. In presentation mode it is a banner
/// that shows one stage at a time.
class LessonPanel : public QFrame {
    Q_OBJECT

public:
    explicit LessonPanel(LessonPlace& place, QWidget* parent = nullptr);

    /// False if there is no such lesson.
    bool begin(const QString& id);
    /// Fits the panel to a place above the page, or beside it.
    void setAbove(bool above);

signals:
    void setUpRequested(const lavina::Lesson& lesson);

private:
    void begin(const Lesson& lesson);
    void moveTo(const LessonPlace& place);
    void limitSize();
    void build();
    void buildList(QBoxLayout* column);
    void buildLesson(QBoxLayout* column, const Lesson& lesson);
    void buildBanner(QBoxLayout* row, const Lesson& lesson);
    QWidget* addButton(QBoxLayout* layout, const QString& text, const LessonPlace& target);

    LessonPlace& m_place;
    std::vector<Lesson> m_lessons;
    bool m_above = false;
    QWidget* m_content = nullptr;
    QWidget* m_firstFocus = nullptr;
};

} // namespace lavina
