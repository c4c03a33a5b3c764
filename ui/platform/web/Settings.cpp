// QSettings would crash where the browser blocks storage.
#include "ui/platform/Settings.h"
#include "ui/platform/web/Page.h"

#include <QDataStream>
#include <QIODevice>

namespace lavina {

QVariant setting(const QString& key, const QVariant& otherwise) {
    const auto stored = web::page().call<std::string>("setting", key.toEcmaString());
    QDataStream stream(QByteArray::fromBase64(QByteArray::fromStdString(stored)));
    stream.setVersion(QDataStream::Qt_6_0);
    QVariant value;
    stream >> value;
    return stream.status() == QDataStream::Ok && value.isValid() ? value : otherwise;
}

void setSetting(const QString& key, const QVariant& value) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_0);
    stream << value;
    web::page().call<void>("setSetting", key.toEcmaString(), bytes.toBase64().toStdString());
}

} // namespace lavina
