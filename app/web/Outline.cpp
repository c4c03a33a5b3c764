#include "app/web/Outline.h"

#include <QAccessible>
#include <QApplication>
#include <QJsonObject>
#include <QMetaEnum>
#include <QWidget>

namespace lavina::web {
namespace {

void addOutline(QJsonArray& items, const QAccessibleInterface& item) {
    const QAccessible::State state = item.state();
    if (state.invisible)
        return;
    const QRect place = item.rect();
    items.append(QJsonObject{{"role", QMetaEnum::fromType<QAccessible::Role>().valueToKey(item.role())},
                             {"type", item.object() ? item.object()->metaObject()->className() : ""},
                             {"name", item.text(QAccessible::Name)},
                             {"value", item.text(QAccessible::Value)},
                             {"enabled", !state.disabled},
                             {"checked", bool(state.checked)},
                             {"x", place.x()},
                             {"y", place.y()},
                             {"width", place.width()},
                             {"height", place.height()}});
    for (int i = 0; i < item.childCount(); ++i) {
        const QAccessibleInterface* child = item.child(i);
        const auto* widget = child ? qobject_cast<const QWidget*>(child->object()) : nullptr;
        if (child && !(widget && widget->isWindow()))
            addOutline(items, *child);
    }
}

int ancestorsOf(const QObject* object) {
    return object->parent() ? 1 + ancestorsOf(object->parent()) : 0;
}

} // namespace

QJsonArray outline() {
    QWidgetList windows = QApplication::topLevelWidgets();
    std::ranges::sort(windows, {}, ancestorsOf);
    QJsonArray items;
    for (QWidget* window : std::as_const(windows)) {
        if (window->isVisible())
            addOutline(items, *QAccessible::queryAccessibleInterface(window));
    }
    return items;
}

} // namespace lavina::web
