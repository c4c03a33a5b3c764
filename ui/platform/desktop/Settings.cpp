#include "ui/platform/Settings.h"

#include <QSettings>

namespace lavina {

QVariant setting(const QString& key, const QVariant& otherwise) {
    return QSettings().value(key, otherwise);
}

void setSetting(const QString& key, const QVariant& value) {
    QSettings().setValue(key, value);
}

} // namespace lavina
