#include "core/classroom/Lesson.h"

#include "core/base/Error.h"
#include "core/io/Fields.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace lavina {
namespace {

struct LessonFile {
    Q_DECLARE_TR_FUNCTIONS(LessonFile)
};

const QStringList stepKinds = {"predict", "watch", "explain"};

/// Takes the fields out of a map one by one, so that those which are left are unknown.
class LessonFields {
public:
    LessonFields(const QCborMap& map, const QString& source, QString language)
        : m_left(map), m_source(source), m_language(std::move(language)) {}

    void require(bool valid, const char* key) const { Fields({}, m_source).require(valid, key); }
    void requireAllRead() const { Fields(m_left, m_source).requireAllRead(); }

    /// Undefined if it is missing.
    QCborValue take(const char* key) { return m_left.take(QLatin1String(key)); }
    QCborValue take(const char* key, bool (QCborValue::*hasType)() const) {
        const QCborValue value = take(key);
        require(value.isUndefined() || (value.*hasType)(), key);
        return value;
    }

    /// One text, or a map from languages to texts.
    QString text(const char* key, int maxLength, bool required) {
        const QCborValue value = take(key);
        if (value.isUndefined() && !required)
            return {};
        const QCborMap texts = value.isMap() ? value.toMap() : QCborMap{{m_language, value}};
        require(!texts.isEmpty(), key);
        for (const auto& [language, text] : texts) {
            require(language.isString() && text.isString(), key);
            if (text.toString().size() > maxLength)
                throw InputError(LessonFile::tr("%1: the field \"%2\" is longer than %3 characters.")
                                     .arg(m_source, key, QString::number(maxLength)));
        }
        const QString fallback = texts[QLatin1String("en")].toString(texts.begin().value().toString());
        return texts[m_language].toString(fallback);
    }

private:
    QCborMap m_left;
    QString m_source;
    QString m_language;
};

Lesson::Step readStep(LessonFields fields, const QString& lab) {
    const auto kind = stepKinds.indexOf(fields.take("kind").toString());
    fields.require(kind >= 0, "kind");
    Lesson::Step step{Lesson::Step::Kind(kind), fields.text("text", Lesson::maxText, false),
                      fields.text("question", Lesson::maxText, false)};
    const QCborArray buttons = fields.take("buttons", &QCborValue::isArray).toArray();
    fields.require(buttons.size() <= Lesson::maxButtons, "buttons");
    for (const auto& button : buttons) {
        fields.require(lessonButtons(lab).contains(button.toString()), "buttons");
        step.buttons.append(button.toString());
    }
    fields.requireAllRead();
    return step;
}

void checkTypes(const QJsonObject& given, const QJsonObject& usual, const QString& path) {
    for (auto field = usual.begin(); field != usual.end(); ++field) {
        const QJsonValue value = given[field.key()];
        const QString name = path + '.' + field.key();
        if (value.isUndefined() || field->isNull())
            continue;
        Fields({}, LessonFile::tr("The lesson")).require(value.type() == field->type(), qUtf8Printable(name));
        checkTypes(value.toObject(), field->toObject(), name);
    }
}

} // namespace

QString Lesson::text() const {
    QStringList parts;
    for (const Step& step : steps)
        parts << step.text << step.question;
    parts.removeAll(QString());
    return parts.join(' ');
}

// None of these opens a file or an address, so neither can a lesson.
QStringList lessonButtons(const QString& lab) {
    static const QMap<QString, QStringList> own = {
        {"sandpile",
         {"next_avalanche", "skip_warmup", "slow_motion", "replay_largest", "identity", "central_pile", "pin",
          "keep", "chart_form"}},
        {"flood", {"settle", "pin", "mend"}},
        {"bubbles", {"race"}},
    };
    return own.contains(lab) ? QStringList{"step", "run", "stop", "reset", "undo"} + own[lab] : QStringList();
}

Lesson readLesson(const QCborMap& map, const QString& source, const QString& language) {
    LessonFields fields(map, source, language);
    Lesson lesson;
    lesson.id = fields.text("id", Lesson::maxLine, false);
    lesson.lab = fields.take("lab").toString();
    fields.require(!lessonButtons(lesson.lab).isEmpty(), "lab");
    lesson.title = fields.text("title", Lesson::maxLine, true);

    const QCborArray steps = fields.take("steps").toArray();
    fields.require(!steps.isEmpty() && steps.size() <= Lesson::maxSteps, "steps");
    for (const auto& step : steps) {
        fields.require(step.isMap(), "steps");
        const QString place =
            LessonFile::tr("%1 (step %2)").arg(source, QString::number(lesson.steps.size() + 1));
        lesson.steps.push_back(readStep({step.toMap(), place, language}, lesson.lab));
    }

    lesson.setup = fields.take("setup", &QCborValue::isMap).toMap().toJsonObject();
    lesson.start = fields.take("start", &QCborValue::isMap).toMap();
    fields.require(lesson.setup.isEmpty() || lesson.start.isEmpty(), "setup");
    lesson.pins = fields.take("pins", &QCborValue::isArray).toArray();
    lesson.view = fields.take("view", &QCborValue::isMap).toMap().toJsonObject();
    if (const QCborValue speed = fields.take("speed"); !speed.isUndefined())
        lesson.speed = speed.toDouble();
    fields.require(lesson.speed > 0, "speed");
    if (const QCborValue interval = fields.take("step_interval"); !interval.isUndefined()) {
        const double seconds = interval.toDouble();
        fields.require(seconds >= Lesson::stepIntervals.min && seconds <= Lesson::stepIntervals.max,
                       "step_interval");
        lesson.stepInterval = seconds;
    }
    lesson.ownSeed = fields.take("own_seed", &QCborValue::isBool).toBool();
    fields.requireAllRead();
    return lesson;
}

Lesson readLessonJson(const QByteArray& json, const QString& source, const QString& language) {
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError) {
        const QString line = QString::number(json.left(error.offset).count('\n') + 1);
        throw InputError(LessonFile::tr("%1 is no JSON file: line %2 has an error (%3).")
                             .arg(source, line, error.errorString()));
    }
    return readLesson(QCborMap::fromJsonObject(document.object()), source, language);
}

void checkView(const Lesson& lesson, QJsonObject view) {
    // A page leaves these out while they are as usual.
    view["hidden"] = QJsonArray();
    view["filling"] = "";
    view["share"] = 0;
    checkTypes(lesson.view, view, "view");
}

QCborMap lessonCbor(const Lesson& lesson) {
    QCborArray steps;
    for (const Lesson::Step& step : lesson.steps) {
        steps.append(QCborMap{{"kind", stepKinds[step.kind]},
                              {"text", step.text},
                              {"question", step.question},
                              {"buttons", QCborArray::fromStringList(step.buttons)}});
    }
    QCborMap map{{"lab", lesson.lab},     {"title", lesson.title},
                 {"steps", steps},        {"view", QCborMap::fromJsonObject(lesson.view)},
                 {"speed", lesson.speed}, {"own_seed", lesson.ownSeed}};
    const auto addUnlessEmpty = [&map](const char* key, const auto& value) {
        if (!value.isEmpty())
            map.insert(QLatin1String(key), value);
    };
    if (lesson.stepInterval)
        map.insert(QLatin1String("step_interval"), *lesson.stepInterval);
    addUnlessEmpty("id", lesson.id);
    addUnlessEmpty("setup", QCborMap::fromJsonObject(lesson.setup));
    addUnlessEmpty("start", lesson.start);
    addUnlessEmpty("pins", lesson.pins);
    return map;
}

std::vector<Lesson> loadLessons(const QString& language) {
    std::vector<Lesson> lessons;
    for (const QFileInfo& entry : QDir(":/lessons").entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
        QFile file(entry.filePath());
        file.open(QIODevice::ReadOnly);
        lessons.push_back(readLessonJson(file.readAll(), entry.fileName(), language));
        lessons.back().id = entry.completeBaseName();
    }
    return lessons;
}

} // namespace lavina
