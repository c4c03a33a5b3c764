#pragma once

#include "ui/render/Palette.h"

#include <QLabel>

namespace lavina {

/// A warning in plain text, which takes no room while there is none.
class Notice : public QLabel {
public:
    explicit Notice(QWidget* parent = nullptr) : QLabel(parent) {
        setTextFormat(Qt::PlainText);
        setWordWrap(true);
        setMargin(fontMetrics().height() / 3);
        setAutoFillBackground(true);
        QPalette warning;
        warning.setColor(QPalette::WindowText, colors().warning);
        warning.setColor(QPalette::Window, blend(colors().background.rgb(), colors().warning.rgb(), 20));
        setPalette(warning);
        hide();
    }

    void setMessage(const QString& message) {
        setText(message);
        setVisible(!message.isEmpty());
    }
};

} // namespace lavina
