#include "core/base/Error.h"
#include "core/classroom/Desk.h"
#include "core/sandpile/Names.h"
#include "core/sandpile/records/CurveColumns.h"
#include "core/sandpile/records/PinFile.h"

#include <cstdlib>

using namespace lavina;

namespace {

/// What was let in must be written so that it is let in again.
void saveAndReopen(const QString& lab, const Desk& desk) {
    if (!readDesk({.lab = lab, .fields = {}, .desk = deskCbor(desk)}, "en"))
        std::abort();
    Output output;
    CsvWriter csv(output, {});
    if (lab == sandpile::labName)
        writeCurveColumns(csv, sandpile::pinsFrom(pinFields(desk.pins, "input")));
}

std::optional<Desk> deskIn(const QByteArray& input, QString& lab) try {
    if (input.startsWith('{')) {
        Lesson lesson = readLessonJson(input, "input", "hu");
        lesson.pins = {}; // those of a file's lesson go through the other branch
        lab = lesson.lab;
        return Desk{.work = Coursework{lesson}};
    }
    QCborParserError error;
    const QCborValue payload = QCborValue::fromCbor(input.mid(52), &error); // past a .lavina file's header
    if (error.error != QCborError::NoError)
        return std::nullopt;
    lab = payload["lab"].toString();
    return readDesk(
        {.lab = lab, .fields = {}, .stored = payload["experiment"].toMap(), .desk = payload["desk"]}, "hu");
} catch (const InputError&) {
    return std::nullopt;
}

} // namespace

// Any bytes are either refused, or give a desk that can be saved and opened again. Seed it with
// resources/lessons and tests/samples/classroom.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    QString lab;
    if (const auto desk = deskIn(QByteArray(reinterpret_cast<const char*>(data), qsizetype(size)), lab))
        saveAndReopen(lab, *desk);
    return 0;
}
