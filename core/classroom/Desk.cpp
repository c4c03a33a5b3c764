#include "core/classroom/Desk.h"

#include "core/base/Error.h"
#include "core/classroom/LabResults.h"

#include <QDir>
#include <QFileInfo>

namespace lavina {
namespace {

struct DeskFile {
    Q_DECLARE_TR_FUNCTIONS(DeskFile)
};

QCborValue fieldOf(const QCborMap& map, const char* key) {
    return map.value(QLatin1String(key));
}

Lesson lessonIn(const ExperimentData& data, const char* key, const QString& language) {
    const Fields blame({}, data.name);
    const QCborValue map = fieldOf(data.desk.toMap(), key);
    blame.require(map.isMap(), key);
    Lesson lesson = readLesson(map.toMap(), data.name, language);
    blame.require(lesson.lab == data.lab, "lab");
    checkPins(lesson.lab, pinFields(lesson.pins, data.name));
    return lesson;
}

Coursework courseworkIn(const ExperimentData& data, const QString& language) {
    const QCborMap desk = data.desk.toMap();
    const Fields fields(desk, data.name);
    Coursework work{lessonIn(data, "lesson", language)};
    const auto steps = std::ssize(work.lesson.steps);
    work.step = int(fields.integer("step", 0, steps - 1));
    work.name = fields.text("name");
    fields.require(work.name.size() <= Lesson::maxLine, "name");
    const QCborArray answers = fieldOf(desk, "answers").toArray();
    fields.require(fieldOf(desk, "answers").isArray() && answers.size() <= steps, "answers");
    for (const auto& answer : answers) {
        fields.require(answer.isString() && answer.toString().size() <= Lesson::maxText, "answers");
        work.answers.append(answer.toString());
    }
    if (fields.has("seed"))
        work.seed = Seed(fields.integer("seed", 0, maxSeed));
    work.isDraft = fields.has("draft") && fields.flag("draft");
    return work;
}

Lesson jsonLessonIn(const QString& path, const QString& language) {
    constexpr qint64 largest = 4 << 20; // bytes
    const QString name = QDir::toNativeSeparators(path);
    QFile file(path);
    if (QFileInfo::exists(path) && (!QFileInfo(path).isFile() || file.size() > largest))
        throw InputError(DeskFile::tr("%1 is not a lesson.").arg(name));
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(DeskFile::tr("Cannot read %1: %2").arg(name, file.errorString()));
    // An editor may have saved it with a byte order mark, or as UTF-16.
    Lesson lesson = readLessonJson(QTextStream(&file).readAll().toUtf8(), name, language);
    checkPins(lesson.lab, pinFields(lesson.pins, name));
    return lesson;
}

} // namespace

std::optional<Desk> readDesk(const ExperimentData& data, const QString& language) {
    if (data.desk.isUndefined())
        return std::nullopt;
    const QCborMap map = data.desk.toMap();
    const Fields fields(map, data.name);
    fields.require(data.desk.isMap(), "desk");
    if (fields.has("handout")) {
        Lesson lesson = lessonIn(data, "handout", language);
        fields.require(lesson.setup.isEmpty(), "setup");
        fields.require(lesson.start.isEmpty(), "start");
        lesson.start = data.stored;
        return Desk{.work = Coursework{std::move(lesson)}, .isHandout = true};
    }
    fields.require(fieldOf(map, "view").isMap(), "view");
    fields.require(fieldOf(map, "pins").isArray(), "pins");
    Desk desk{fields.real("speed", std::numeric_limits<double>::min(), flatOut),
              fieldOf(map, "view").toMap().toJsonObject(), fieldOf(map, "pins").toArray()};
    checkPins(data.lab, pinFields(desk.pins, data.name));
    if (fields.has("step_interval"))
        desk.stepInterval =
            fields.real("step_interval", Lesson::stepIntervals.min, Lesson::stepIntervals.max);
    if (fields.has("lesson"))
        desk.work = courseworkIn(data, language);
    return desk;
}

QCborMap deskCbor(const Desk& desk) {
    QCborMap map{{"speed", desk.speed}, {"view", QCborMap::fromJsonObject(desk.view)}, {"pins", desk.pins}};
    if (desk.stepInterval)
        map[QLatin1String("step_interval")] = *desk.stepInterval;
    if (!desk.work)
        return map;
    const Coursework& work = *desk.work;
    map[QLatin1String("lesson")] = lessonCbor(work.lesson);
    map[QLatin1String("step")] = work.step;
    map[QLatin1String("name")] = work.name;
    map[QLatin1String("answers")] = QCborArray::fromStringList(work.answers);
    if (work.seed)
        map[QLatin1String("seed")] = qint64(*work.seed);
    if (work.isDraft)
        map[QLatin1String("draft")] = true;
    return map;
}

Sliced<> writeHandout(Output& output, Lesson lesson, Progress& progress) {
    const QCborMap start = std::exchange(lesson.start, {});
    const QCborValue desk = QCborMap{{"handout", lessonCbor(lesson)}};
    const LongArrays none;
    co_await writeExperiment(output, lesson.lab, start, desk, none, progress);
}

Sliced<Lesson> readLessonFile(QString path, QString language, Progress& progress) {
    if (suffixOf(path) == "json")
        co_return jsonLessonIn(path, language);
    const ExperimentData data = co_await readExperiment(path, progress);
    const std::optional<Desk> desk = readDesk(data, language);
    if (!desk || !desk->isHandout || !desk->work)
        throw InputError(DeskFile::tr("%1 is not a lesson.").arg(data.name));
    co_return desk->work->lesson;
}

std::vector<Fields> pinFields(const QCborArray& pins, const QString& source) {
    return Fields({{"pins", pins}}, source).list("pins");
}

} // namespace lavina
