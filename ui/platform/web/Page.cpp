#include "ui/platform/web/Page.h"

#include "ui/platform/Messages.h"

#include <QCoreApplication>
#include <QPointer>

#include <emscripten/bind.h>

#include <map>

namespace lavina::web {
namespace {

struct Browser {
    Q_DECLARE_TR_FUNCTIONS(Browser)
};

struct Waiter {
    QPointer<QObject> context;
    std::function<void(const Value&)> use;
};

std::map<int, Waiter>& waiters() {
    static std::map<int, Waiter> all;
    return all;
}

void settle(int ticket, const Value& result) {
    const Waiter waiter = waiters().extract(ticket).mapped();
    if (waiter.context)
        QMetaObject::invokeMethod(
            waiter.context, [use = waiter.use, result] { use(result); }, Qt::QueuedConnection);
}

EMSCRIPTEN_BINDINGS(page) {
    emscripten::function("settle", &settle);
}

} // namespace

Value page() {
    return Value::module_property("page");
}

void whenSettled(const Value& promise, QObject* context, std::function<void(const Value&)> use) {
    static int tickets = 0;
    waiters()[++tickets] = {context, std::move(use)};
    promise.call<void>("then", Value::module_property("settle").call<Value>("bind", Value::null(), tickets));
}

QString arrivedPath(QWidget* context, const Value& arrival) {
    if (arrival.isUndefined())
        return {};
    const auto text = [&arrival](const char* key) { return QString::fromEcmaString(arrival[key]); };
    if (arrival["path"].isString())
        return text("path");
    showError(context, arrival["problem"].isString()
                           ? Browser::tr("Cannot read %1: %2").arg(text("name"), text("problem"))
                           : Browser::tr("%1 is too large for the browser's memory.").arg(text("name")));
    return {};
}

} // namespace lavina::web
