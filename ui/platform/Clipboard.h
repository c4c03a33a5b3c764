#pragma once

#include <QString>

#include <functional>

class QImage;
class QObject;

namespace lavina {

void setClipboardText(const QString& text);
void setClipboardPicture(const QImage& picture);

/// Calls `use` with the clipboard's text, now or later, unless `context` has gone by then.
void askClipboardText(QObject* context, std::function<void(const QString&)> use);

} // namespace lavina
