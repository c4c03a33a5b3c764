#pragma once

#include "core/base/Sliced.h"

#include <QCborValue>

#include <functional>
#include <vector>

namespace lavina {

/// A byte string of an experiment file that is too long to copy. Its pieces are made as they are written.
struct LongArray {
    int pieces = 0;
    qsizetype pieceBytes = 0;
    std::function<QByteArray(int)> piece;
};

/// Keeps long arrays beside a CBOR map, which holds a stand-in for each.
class LongArrays {
public:
    QCborValue standInFor(LongArray array) {
        m_arrays.push_back(std::move(array));
        return QCborValue(tag, qint64(m_arrays.size() - 1));
    }
    /// Null for any other value.
    const LongArray* find(const QCborValue& value) const {
        const auto index = quint64(value.taggedValue().toInteger(-1));
        return value.tag() == tag && index < m_arrays.size() ? &m_arrays[std::size_t(index)] : nullptr;
    }
    /// With the arrays themselves in the place of their stand-ins.
    Sliced<QCborValue> filledIn(QCborValue value, const Progress& progress) const;

private:
    static constexpr QCborTag tag{0x4C41'5649};

    std::vector<LongArray> m_arrays;
};

} // namespace lavina
