#include "core/classroom/Desk.h"
#include "core/sandpile/SandpileExperiment.h"
#include "core/sandpile/records/PinFile.h"
#include "core/sandpile/records/Tables.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestMain.h"

#include <QJsonDocument>
#include <QStringEncoder>

using namespace lavina;

class LessonTest : public QObject {
    Q_OBJECT

    static constexpr auto sound = R"({"lab": "sandpile", "title": {"en": "Snow", "hu": "Hó"},
        "steps": [{"kind": "predict", "question": "How many?"}, {"kind": "watch", "text": "Look", "buttons": ["run"]}]})";

    static ExperimentData sample(const QString& name) {
        Progress progress;
        return readExperiment(LAVINA_SOURCE_DIR "/tests/samples/classroom/" + name, progress).get();
    }

private slots:
    void aTextFallsBackToEnglish() {
        QCOMPARE(readLessonJson(sound, "a", "hu").title, "Hó");
        QCOMPARE(readLessonJson(sound, "a", "ru").title, "Snow");
    }

    void aWrongFieldIsNamed_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QByteArray& from, const QByteArray& to,
                            const char* message) { QTest::newRow(name) << from << to << message; };
        const auto extra = [&row](const char* name, const QByteArray& field, const char* message) {
            row(name, R"("lab")", field + R"(, "lab")", message);
        };
        row("lab", "sandpile", "chess", "\"lab\"");
        row("title", R"("Hó")", "3", "\"title\"");
        row("long title", "Snow", QByteArray(201, 'a'), "\"title\" is longer than 200");
        row("kind", "watch", "exec", "(step 2) is damaged: its field \"kind\"");
        row("a button that opens a file", R"("run")", R"("open")",
            "(step 2) is damaged: its field \"buttons\"");
        row("another lab's button", R"("run")", R"("settle")", "\"buttons\"");
        row("five buttons", R"("run")", R"("run", "run", "run", "run", "run")", "\"buttons\"");
        row("a picture", R"("text")", R"("image": "file:///a.png", "text")",
            "(step 2) has a field \"image\"");
        row("no steps", R"("steps": [)", R"("steps": [], "x": [)", "\"steps\"");
        row("a step that is none", R"("steps": [)", R"("steps": [1, )", "\"steps\"");
        row("syntax", R"("Look")", "Look", "line 2");
        extra("an address", R"("url": "lesson.html")", "\"url\"");
        extra("speed", R"("speed": -1)", "\"speed\"");
        extra("speed as text", R"("speed": "5")", "\"speed\"");
        extra("view", R"("view": [])", "\"view\"");
        extra("own seed", R"("own_seed": 1)", "\"own_seed\"");
        extra("two starts", R"("setup": {"rows": 5}, "start": {"rows": 5})", "\"setup\"");
    }

    void aWrongFieldIsNamed() {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, message);
        const QString error =
            test::errorOf([&] { readLessonJson(QByteArray(sound).replace(from, to), "my.json", "en"); });
        VERIFY_CONTAINS(error, message);
        VERIFY_CONTAINS(error, "my.json");
    }

    void anEditorsEncodingIsRead() {
        const test::Scratch scratch;
        Progress progress;
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE}) {
            const QByteArray bytes = QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(QString(sound));
            QCOMPARE(readLessonFile(scratch.write("a.json", bytes), "hu", progress).get().title, "Hó");
        }
    }

    void everyBuiltInLessonSurvivesAFile() {
        for (const Lesson& lesson : loadLessons("ru")) {
            const Lesson again = readLesson(lessonCbor(lesson), "a", "en");
            QCOMPARE(
                std::tie(again.id, again.title, again.steps, again.setup, again.view, again.speed),
                std::tie(lesson.id, lesson.title, lesson.steps, lesson.setup, lesson.view, lesson.speed));
        }
    }

    void aPinSurvivesAFile() {
        using namespace lavina::sandpile;
        Progress progress;
        auto pile = SandpileExperiment::started({.rows = 20, .cols = 30, .seed = 4}, progress).get();
        pile.drop({3000}, progress).get();
        Curve pin = pile.curve();
        pin.name = "<b>=1+1";
        pin.ranges[Quantity::Size] = {2, 50};
        const Curve again = pinsFrom(pinFields(pinsCbor({pin}), "a")).at(0);
        QCOMPARE(again.name, pin.name);
        QCOMPARE(summaryOf(again).toJson(), summaryOf(pin).toJson());
        QCOMPARE(again.masses.samples, pin.masses.samples);
    }

    void theSamplesOpenWhole() {
        const Desk handout = readDesk(sample("lesson.lavina"), "en").value();
        QVERIFY(handout.isHandout && handout.work->lesson.ownSeed);
        QCOMPARE(handout.work->lesson.start, sample("lesson.lavina").stored);

        const Desk desk = readDesk(sample("work.lavina"), "en").value();
        QCOMPARE(desk.work->name, "Zsófia");
        QCOMPARE(desk.work->answers.first(), "=1+1");
        QCOMPARE(desk.work->lesson.steps, handout.work->lesson.steps);
        QCOMPARE(sandpile::pinsFrom(pinFields(desk.pins, "a")).at(0).name, "first run");
    }

    void aWrongFieldOfTheDeskIsNamed() {
        const std::pair<const char*, QCborValue> faults[] = {
            {"step", 99},   {"name", 1},   {"answers", QCborArray{1}}, {"seed", -1}, {"speed", 0},
            {"view", "up"}, {"lesson", 1}, {"pins", QCborArray{1}},    {"draft", 1}, {"handout", 1}};
        for (const auto& [key, value] : faults) {
            ExperimentData data = sample("work.lavina");
            data.desk[QLatin1String(key)] = value;
            VERIFY_CONTAINS(test::errorOf([&] { readDesk(data, "en"); }), QString("\"%1\"").arg(key));
        }
    }
};

LAVINA_TEST(LessonTest)
#include "LessonTest.moc"
