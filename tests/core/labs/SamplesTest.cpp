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
    QStringList copySweep(const test::Scratch& scratch, const QString& folder = "sweep-v1") const {
        QDir(scratch.path({})).mkpath(folder + "/tasks");
        QStringList names;
        for (QDirIterator files(m_samples.filePath(folder), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            names.append(m_samples.relativeFilePath(files.next()));
            scratch.write(names.last(), sample(names.last()));
        }
        return names;
    }

private slots:
    void anExperimentOpensWholeAndIsSavedAsItWas() {
        const test::Scratch scratch;
        const QStringList names = m_samples.entryList({"*.lavina"});
        QCOMPARE(names.size(), 10);
        for (const QString& name : names) {
            const QString lab = name.section('-', 0, 0);
            const char* idle = lab == "sandpile" ? "--drops 0" : "--time 0";
            const QByteArray bytes = sample(name);
            scratch.write("old.lavina", bytes);
            QCOMPARE(scratch.lavina(lab + " --resume old.lavina --save new.lavina " + idle).status, 0);
            QCOMPARE(scratch.read("new.lavina"), bytes);
        }
    }

    // This pins every rule's use of chance: a seed must give the same run in every release.
    void aRuleRunsAsItDid() {
        const test::Scratch scratch;
        scratch.write("mask.csv", "0,1,1,1\n1,1,0,1\n1,1,1,1\n");
        for (const auto& [rule, options] :
             {std::pair(QString("btw"), "--rows 6 --lattice triangular --mask mask.csv --sides closed"),
              {"manna", "--rows 6 --lattice honeycomb --sides periodic --loss 0.05"},
              {"directed", "--rows 6"},
              {"oslo", ""},
              {"ofc", "--rows 6 --alpha 0.22"},
              {"fire", "--rows 6 --plantings 4"}}) {
            scratch.lavina("sandpile --cols 8 --drops 300 --seed 5 --save new.lavina --rule " + rule + ' ' +
                           options);
            QCOMPARE(scratch.read("new.lavina"), sample("sandpile-" + rule + "-v2.lavina"));
        }
    }

    void aSweepIsReusedAndWouldBeWrittenAsItWas() {
        for (const auto& [folder, kind] :
             {std::pair(QString("sweep-v1"), ""), {"sweep-v2", " --rule manna --shape disc --loss 0.01"}}) {
            const test::Scratch scratch;
            const QStringList names = copySweep(scratch, folder);
            QCOMPARE(names.size(), 7);
            QCOMPARE(scratch.lavina(m_sweep + folder + kind).summary()["reused"], 4);
            QCOMPARE(scratch.lavina(m_sweep + "fresh" + kind).summary()["computed"], 4);
            for (const QString& name : names.filter(".json"))
                QCOMPARE(scratch.read("fresh/" + name.section('/', 1)), sample(name));
        }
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
