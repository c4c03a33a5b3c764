#include "core/io/LongArray.h"

#include <QCborMap>

namespace lavina {

Sliced<QCborValue> LongArrays::filledIn(QCborValue value, const Progress& progress) const {
    if (const LongArray* array = find(value)) {
        QByteArray bytes;
        bytes.reserve(array->pieces * array->pieceBytes);
        for (int index = 0; index < array->pieces; ++index) {
            co_await progress.pause();
            bytes += array->piece(index);
        }
        co_return bytes;
    }
    if (!value.isMap())
        co_return value;
    const QCborMap outline = value.toMap();
    QCborMap map;
    for (auto field = outline.begin(); field != outline.end(); ++field) {
        const QCborValue whole = co_await filledIn(field.value(), progress);
        map.insert(field.key(), whole);
    }
    co_return map;
}

} // namespace lavina
