#include "tests/support/Scratch.h"
#include "tests/support/TestMain.h"

#include <QDirIterator>

using namespace lavina;

/// The samples were written by the release that brought in their format version.
class SamplesTest : public QObject {
    Q_OBJECT

    const QDir m_samples{LAVINA_SOURCE_DIR "/tests/samples"};
    const QString m_sweep = "sweep --sizes 4,8 --drops 200 --replicas 2 --seed 3 --out ";

    QByteArray sample(const QString& name) const {
        QFile file(m_samples.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray("missing");
    }

    /// Copies the files of the sample sweep, and gives their names.
    QStringList copySweep(const test::Scratch& scratch) const {
        QDir(scratch.path({})).mkpath("sweep-v1/tasks");
        QStringList names;
        for (QDirIterator files(m_samples.filePath("sweep-v1"), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            names.append(m_samples.relativeFilePath(files.next()));
            scratch.write(names.last(), sample(names.last()));
        }
        return names;
    }

private slots:
    void anExperimentOpensWholeAndIsSavedAsItWas() {
        const test::Scratch scratch;
        for (const auto& [lab, idle] :
             {std::pair(QString("sandpile"), "--drops 0"), {"flood", "--time 0"}, {"bubbles", "--time 0"}}) {
            const QByteArray bytes = sample(lab + "-v1.lavina");
            scratch.write("old.lavina", bytes);
            QCOMPARE(scratch.lavina(lab + " --resume old.lavina --save new.lavina " + idle).status, 0);
            QCOMPARE(scratch.read("new.lavina"), bytes);
        }
    }

    void aSweepIsReusedAndWouldBeWrittenAsItWas() {
        const test::Scratch scratch;
        const QStringList names = copySweep(scratch);
        QCOMPARE(names.size(), 7);
        QCOMPARE(scratch.lavina(m_sweep + "sweep-v1").summary()["reused"], 4);
        QCOMPARE(scratch.lavina(m_sweep + "fresh").summary()["computed"], 4);
        for (const QString& name : names.filter(".json"))
            QCOMPARE(scratch.read("fresh/" + name.section('/', 1)), sample(name));
    }

    void aSweepWithAnUnknownFieldIsRefused() {
        const test::Scratch scratch;
        copySweep(scratch);
        scratch.write("sweep-v1/sweep.json",
                      sample("sweep-v1/sweep.json").replace("{", "{\"rule\":\"manna\","));
        const auto result = scratch.lavina(m_sweep + "sweep-v1");
        QCOMPARE(result.status, 2);
        VERIFY_CONTAINS(result.err, "newer Lavina");
    }
};

LAVINA_TEST(SamplesTest)
#include "SamplesTest.moc"
