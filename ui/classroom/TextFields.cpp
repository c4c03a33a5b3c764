#include "ui/classroom/TextFields.h"

#include "core/classroom/Lesson.h"
#include "ui/widgets/Controls.h"

#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace lavina {

QLineEdit* newTextLine(const char* name, const QString& label, const QString& text, TextEdited edited) {
    auto* line = named(new QLineEdit(text), name);
    line->setAccessibleName(label);
    line->setPlaceholderText(label);
    line->setMaxLength(Lesson::maxLine);
    line->setCursorPosition(0);
    QObject::connect(line, &QLineEdit::textChanged, line, std::move(edited));
    return line;
}

TextBox::TextBox(const char* name, const QString& label, const QString& text, TextEdited edited)
    : QPlainTextEdit(text) {
    setObjectName(name);
    setAccessibleName(label);
    setPlaceholderText(label);
    setTabChangesFocus(true);
    connect(this, &QPlainTextEdit::textChanged, this, [this, edited = std::move(edited)] {
        const int excess = int(toPlainText().size()) - Lesson::maxText;
        if (excess <= 0)
            return edited(toPlainText());
        // What was just typed or pasted gives way, as in a line that is full.
        QApplication::beep();
        QTextCursor end = textCursor();
        end.setPosition(std::max(end.position(), excess));
        end.setPosition(end.position() - excess, QTextCursor::KeepAnchor);
        end.removeSelectedText();
    });
}

QSize TextBox::sizeOfLines(int lines) const {
    const int em = fontMetrics().height();
    return {5 * em, lines * em + 2 * (frameWidth() + int(document()->documentMargin()))};
}

QSize TextBox::sizeHint() const {
    return sizeOfLines(3);
}

QSize TextBox::minimumSizeHint() const {
    return sizeOfLines(2);
}

QFont scaledFont(double factor) {
    QFont font = QApplication::font();
    font.setPointSizeF(factor * QFontInfo(font).pointSizeF());
    return font;
}

QLabel* newHeading(const QString& text, double scale) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // a long word must not widen a panel
    label->setWordWrap(true);
    QFont bold = scaledFont(scale);
    bold.setBold(true);
    label->setFont(bold);
    return label;
}

QPushButton* newMenuButton(const char* name, const QString& text, QMenu* menu) {
    auto* button = named(new QPushButton(text + " ▾"), name);
    menu->setParent(button, menu->windowFlags());
    button->setAccessibleName(text);
    // QPushButton::setMenu() would run an event loop of its own.
    QObject::connect(button, &QPushButton::clicked, menu,
                     [button, menu] { menu->popup(button->mapToGlobal(QPoint(0, button->height()))); });
    return button;
}

QString menuText(const QString& text) {
    return text.simplified().replace('&', "&&");
}

QString toolTipText(const QString& text) {
    return "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace lavina
