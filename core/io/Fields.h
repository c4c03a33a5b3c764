#pragma once

#include "core/base/Grid.h"

#include <QCborMap>
#include <QCoreApplication>
#include <QtEndian>

namespace lavina {

/// Numbers as a little-endian byte string, which is how experiment files hold arrays and grids.
template <class Range>
QByteArray packed(const Range& values) {
    using T = std::remove_cvref_t<decltype(*values.data())>;
    QByteArray bytes(qsizetype(values.size() * sizeof(T)), Qt::Uninitialized);
    if (!values.empty())
        qToLittleEndian<T>(values.data(), qsizetype(values.size()), bytes.data());
    return bytes;
}

/// Checked access to one map of an experiment file. A field that is missing, of the wrong type or out of
/// range throws an InputError that names it and the file.
class Fields {
    Q_DECLARE_TR_FUNCTIONS(Fields)

public:
    Fields() = default;
    Fields(const QCborMap& map, QString fileName) : m_map(map), m_fileName(std::move(fileName)) {}

    bool has(const char* key) const { return m_map.contains(QLatin1String(key)); }
    std::int64_t integer(const char* key, std::int64_t min, std::int64_t max) const;
    double real(const char* key, double min, double max) const;
    bool flag(const char* key) const;
    QString text(const char* key) const;
    /// The index of the field's text in `names`.
    int choice(const char* key, const QStringList& names) const;
    Fields map(const char* key) const;
    /// An array of maps.
    std::vector<Fields> list(const char* key) const;

    /// What packed() wrote. The caller checks the values.
    template <class T>
    std::vector<T> array(const char* key) const {
        const QByteArray bytes = byteString(key);
        require(bytes.size() % qsizetype(sizeof(T)) == 0, key);
        std::vector<T> values(std::size_t(bytes.size()) / sizeof(T));
        if (!values.empty())
            qFromLittleEndian<T>(bytes.data(), qsizetype(values.size()), values.data());
        return values;
    }

    template <class T>
    Grid<T> grid(const char* key, int rows, int cols) const {
        std::vector<T> values = array<T>(key);
        require(values.size() == std::size_t(rows) * std::size_t(cols), key);
        return {rows, cols, std::move(values)};
    }

    /// Blames the field `key` unless `valid`.
    void require(bool valid, const char* key) const;

private:
    QCborValue value(const char* key) const { return m_map.value(QLatin1String(key)); }
    QByteArray byteString(const char* key) const;

    QCborMap m_map;
    QString m_fileName;
};

} // namespace lavina
