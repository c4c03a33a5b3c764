#include "ui/platform/Clipboard.h"

#include <QClipboard>
#include <QGuiApplication>

namespace lavina {

void setClipboardText(const QString& text) {
    QGuiApplication::clipboard()->setText(text);
}

void setClipboardPicture(const QImage& picture) {
    QGuiApplication::clipboard()->setImage(picture);
}

void askClipboardText(QObject* /*context*/, std::function<void(const QString&)> use) {
    use(QGuiApplication::clipboard()->text());
}

} // namespace lavina
