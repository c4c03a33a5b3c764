#pragma once

#include <functional>

class QPainter;
class QWidget;

// No exception may reach Qt's event loop. These turn one, such as that of a picture too large, into words.
namespace lavina {

/// Calls `work`, and shows a message box if it throws.
void guarded(QWidget* context, const std::function<void()>& work);

/// For a paint event. If `paint` throws, the widget shows the message instead of its picture.
void paintGuarded(QWidget& widget, const std::function<void(QPainter&)>& paint);

} // namespace lavina
