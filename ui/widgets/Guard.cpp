#include "ui/widgets/Guard.h"

#include "core/base/Job.h"
#include "ui/platform/Messages.h"
#include "ui/render/Palette.h"

#include <QPainter>

namespace lavina {

void guarded(QWidget* context, const std::function<void()>& work) {
    if (const QString failure = failureOf(work); !failure.isEmpty())
        showError(context, failure);
}

void paintGuarded(QWidget& widget, const std::function<void(QPainter&)>& paint) {
    const QString failure = failureOf([&] {
        QPainter painter(&widget);
        paint(painter);
    });
    if (failure.isEmpty())
        return;
    const int margin = widget.fontMetrics().height();
    QPainter painter(&widget);
    painter.fillRect(widget.rect(), colors().background);
    painter.setPen(colors().warning);
    painter.drawText(widget.rect().adjusted(margin, margin, -margin, -margin), Qt::TextWordWrap, failure);
}

} // namespace lavina
