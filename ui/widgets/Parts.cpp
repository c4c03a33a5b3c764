#include "ui/widgets/Parts.h"

#include "ui/widgets/Restyle.h"

#include <QVariant>

namespace lavina {

void markPart(const Part& part) {
    part.widget->setProperty("partId", part.id);
    part.widget->setProperty("partTitle", part.title);
    part.widget->setProperty("partIsPanel", part.isPanel);
}

bool isPutAway(const QWidget& widget) {
    return isConcealed(widget, Concealed::Away) ||
           (widget.parentWidget() && isPutAway(*widget.parentWidget()));
}

QList<Part> partsIn(const QWidget& root) {
    QList<Part> parts;
    for (QWidget* child : root.findChildren<QWidget*>(QString(), Qt::FindDirectChildrenOnly)) {
        if (const QVariant id = child->property("partId"); id.isValid())
            parts.append({id.toString(), child->property("partTitle").toString(),
                          child->property("partIsPanel").toBool(), child});
        parts.append(partsIn(*child));
    }
    return parts;
}

} // namespace lavina
