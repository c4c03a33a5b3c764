#include "ui/platform/Messages.h"

#include <QGuiApplication>
#include <QMainWindow>
#include <QPushButton>
#include <QStatusBar>

namespace lavina {
namespace {

QMessageBox* openBox(QWidget* context, QMessageBox::Icon icon, const Question& question) {
    auto* box = new QMessageBox(icon, question.title, question.text, question.buttons, context);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setDefaultButton(question.preset);
    box->open();
    // In a browser the first button would have the focus, and Enter could discard work.
    box->defaultButton()->setFocus();
    return box;
}

} // namespace

void ask(QWidget* context, const Question& question, std::function<void(int)> answered) {
    QObject::connect(openBox(context, QMessageBox::Question, question), &QDialog::finished, context,
                     std::move(answered), Qt::QueuedConnection);
}

void showError(QWidget* context, const QString& text) {
    openBox(context, QMessageBox::Warning,
            {QGuiApplication::applicationDisplayName(), text, QMessageBox::Ok, QMessageBox::Ok});
}

void announce(QWidget* context, const QString& text) {
    constexpr int duration = 8000; // ms
    for (QWidget* widget = context; widget; widget = widget->parentWidget()) {
        if (const auto* window = qobject_cast<QMainWindow*>(widget))
            return window->statusBar()->showMessage(text, duration);
    }
}

} // namespace lavina
