#include "core/io/Fields.h"

#include "core/base/Error.h"

#include <QCborArray>

namespace lavina {

void Fields::require(bool valid, const char* key) const {
    if (!valid)
        throw InputError(
            tr("%1 is damaged: its field \"%2\" is missing or impossible.").arg(m_fileName, key));
}

std::int64_t Fields::integer(const char* key, std::int64_t min, std::int64_t max) const {
    const QCborValue field = value(key);
    require(field.isInteger() && field.toInteger() >= min && field.toInteger() <= max, key);
    return field.toInteger();
}

double Fields::real(const char* key, double min, double max) const {
    const QCborValue field = value(key);
    require((field.isDouble() || field.isInteger()) && field.toDouble() >= min && field.toDouble() <= max,
            key);
    return field.toDouble();
}

bool Fields::flag(const char* key) const {
    require(value(key).isBool(), key);
    return value(key).toBool();
}

QString Fields::text(const char* key) const {
    require(value(key).isString(), key);
    return value(key).toString();
}

int Fields::choice(const char* key, const QStringList& names) const {
    const auto index = names.indexOf(text(key));
    require(index >= 0, key);
    return int(index);
}

Fields Fields::map(const char* key) const {
    require(value(key).isMap(), key);
    return {value(key).toMap(), m_fileName};
}

std::vector<Fields> Fields::list(const char* key) const {
    require(value(key).isArray(), key);
    const QCborArray items = value(key).toArray();
    std::vector<Fields> maps;
    for (const auto& item : items) {
        require(item.isMap(), key);
        maps.emplace_back(item.toMap(), m_fileName);
    }
    return maps;
}

QByteArray Fields::byteString(const char* key) const {
    require(value(key).isByteArray(), key);
    return value(key).toByteArray();
}

} // namespace lavina
