#pragma once

#include <QMessageBox>

#include <functional>

// Each returns at once. A box belongs to `context`; if that goes, so does the box, and nothing is called.
// Texts are plain.
namespace lavina {

struct Question {
    QString title;
    QString text;
    QMessageBox::StandardButtons buttons = QMessageBox::Yes | QMessageBox::No;
    QMessageBox::StandardButton preset = QMessageBox::No; ///< what Enter answers
};

/// Calls `answered` with the button, once the box has closed.
void ask(QWidget* context, const Question& question, std::function<void(int)> answered);

void showError(QWidget* context, const QString& text);

/// Shows `text` for a while in the status bar of the main window that `context` belongs to.
void announce(QWidget* context, const QString& text);

} // namespace lavina
