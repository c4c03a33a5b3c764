#pragma once

#include <QLineEdit>
#include <QPlainTextEdit>

#include <functional>

class QLabel;
class QMenu;
class QPushButton;

// What the classroom's panels show and take users' texts with. None of these reads markup.
namespace lavina {

using TextEdited = std::function<void(const QString&)>;

/// `label` is its accessible name, and stands in it while it is empty.
QLineEdit* newTextLine(const char* name, const QString& label, const QString& text, TextEdited edited);

/// Likewise for several lines. Tab leaves it.
class TextBox : public QPlainTextEdit {
    Q_OBJECT

public:
    TextBox(const char* name, const QString& label, const QString& text, TextEdited edited);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

private:
    QSize sizeOfLines(int lines) const;
};

/// Of the application's present one.
QFont scaledFont(double factor);
QLabel* newHeading(const QString& text, double scale = 1.2);
QPushButton* newMenuButton(const char* name, const QString& text, QMenu* menu);

/// Keeps a user's "&" from becoming a mnemonic, and a line break or a tab from breaking the entry.
QString menuText(const QString& text);
/// Keeps a tool tip from reading markup.
QString toolTipText(const QString& text);

} // namespace lavina
