#include "core/io/ExperimentFile.h"
#include "core/base/Slicer.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestMain.h"

#include <QCborArray>
#include <QCryptographicHash>

using namespace lavina;

class ExperimentFileTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;
    QByteArray m_whole;
    Progress m_progress;

    QString refusalOf(const QByteArray& bytes) {
        return test::errorOf([&] { readExperiment(m_scratch.write("bad.lavina", bytes), m_progress).get(); });
    }

private slots:
    void initTestCase() {
        Output output(m_scratch.path("a.lavina"));
        writeExperiment(output, "lab", {{"count", 7}, {"values", packed(std::vector{1.5, -2.0})}}, m_progress)
            .get();
        output.commit();
        m_whole = m_scratch.read("a.lavina");
    }

    void readsWhatWasWritten() {
        const ExperimentData data = readExperiment(m_scratch.path("a.lavina"), m_progress).get();
        const Fields& fields = data.fields;
        QCOMPARE(statedDigest(m_scratch.path("a.lavina")), data.digest);
        QCOMPARE(data.lab, "lab");
        QCOMPARE(fields.integer("count", 0, 7), 7);
        QCOMPARE(fields.array<double>("values"), std::vector({1.5, -2.0}));
        VERIFY_CONTAINS(test::errorOf([&] { fields.integer("count", 0, 6); }), "\"count\"");
        VERIFY_CONTAINS(test::errorOf([&] { fields.grid<double>("values", 2, 2); }), "\"values\"");
    }

    void largeFieldsAreWrittenAndReadInSlices() {
        const std::vector values(400'000, 0.25);
        QCborMap grids;
        for (const char* key : {"a", "b", "c"})
            grids[QLatin1String(key)] = packed(values);
        const QCborMap experiment{{"list", QCborArray{1, 2.5, "ő"}}, {"none", QCborMap()}, {"grids", grids}};
        Slicer slicer([&](Progress& progress) -> Sliced<> {
            const QString path = m_scratch.path("large.lavina");
            const QString lab = "lab";
            Output output(path);
            co_await writeExperiment(output, lab, experiment, progress);
            output.commit();
            const ExperimentData data = co_await readExperiment(path, progress);
            data.fields.require(data.fields.map("grids").array<double>("c") == values, "c");
        });
        int slices = 1;
        while (!slicer.advance(Deadline(Clock::duration::zero())))
            ++slices;
        QVERIFY(slices > 30);
        const QCborValue whole = QCborMap{{"lab", "lab"}, {"experiment", experiment}};
        QVERIFY(m_scratch.read("large.lavina").sliced(52) == whole.toCbor());
    }

    void brokenContentUnderASoundDigestIsRefused() {
        const QByteArray payload = m_whole.sliced(52);
        for (qsizetype size = 0; size < payload.size(); ++size) {
            QByteArray header = m_whole.left(20);
            header[12] = char(size);
            const QByteArray digest =
                QCryptographicHash::hash(payload.left(size), QCryptographicHash::Sha256);
            VERIFY_CONTAINS(refusalOf(header + digest + payload.left(size)), "altered");
        }
    }

    void everyTruncationIsNamed() {
        for (qsizetype size = 1; size < m_whole.size(); ++size)
            VERIFY_CONTAINS(refusalOf(m_whole.left(size)), "truncated");
    }

    void everyAlteredByteIsRefused() {
        for (qsizetype at = 0; at < m_whole.size(); ++at) {
            QByteArray altered = m_whole;
            altered[at] = char(altered[at] ^ 1);
            VERIFY_CONTAINS(refusalOf(altered), at < 20 ? "bad.lavina" : "altered");
        }
        VERIFY_CONTAINS(refusalOf(m_whole + 'x'), "altered");
    }

    void otherFilesAreToldApart() {
        QByteArray newer = m_whole;
        newer[8] = 99;
        VERIFY_CONTAINS(refusalOf(newer), "needs a newer Lavina: it has format version 99");
        VERIFY_CONTAINS(refusalOf("1,2,3\n"), "not a Lavina experiment");
        VERIFY_CONTAINS(refusalOf({}), "is empty");
        VERIFY_CONTAINS(test::errorOf([&] { readExperiment(m_scratch.path("none"), m_progress).get(); }),
                        qt_error_string(ENOENT));
    }
};

LAVINA_TEST(ExperimentFileTest)
#include "ExperimentFileTest.moc"
