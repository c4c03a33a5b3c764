#include "tests/support/Scratch.h"
#include "tests/support/TestMain.h"

#include <QDir>
#include <QProcess>

using namespace lavina;

/// No output replaces an input or another output.
class FileClaimsTest : public QObject {
    Q_OBJECT

    static constexpr auto heights = "0,1,2\n3,0,1\n2,2,3\n";

    /// Runs a line of shell, in which `lavina` is the program and `pile` a short run of it.
    static test::CommandResult shell(const test::Scratch& scratch, const QString& line) {
        QProcess process;
        process.setWorkingDirectory(scratch.path("."));
        process.start(
            "sh",
            {"-c",
             "lavina() { \"$0\" \"$@\"; }; pile() { lavina sandpile --drops 5 --seed 1 \"$@\"; }; " + line,
             LAVINA_PROGRAM});
        process.waitForFinished(240'000);
        return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
    }

private slots:
    void conflictsAreRefused_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* line, const char* message) {
            QTest::newRow(line) << line << message;
        };
        const char* input = "would write over";
        add("pile --start-file in --grid in", input);
        add("mkdir d; pile --start-file \"$PWD/in\" --grid d/../in", input);
        add("ln -s in link; pile --start-file link --grid in", input);
        add("ln -s in link; pile --drop-list in --events link", input);
        add("ln in hard; pile --start-file in --save hard", input);
        add("mkdir -p d/e; ln -s d/e deep; pile --start-file in --grid deep/../../in", input);
        add("pile --start-file - --grid in < in", input);
        add("pile --start-file /dev/stdin --grid in < in", input);
        add("pile --start-file in --grid - >> in", input);
        add("lavina flood --terrain in --time 0 --grid in", input);
        add("lavina flood --rows 2 --cols 2 --time 0 --grid map.asc >log; cp map.asc map.txt; "
            "echo 'Projection UTM' > map.prj; lavina flood --terrain map.txt --time 0 --grid map.asc",
            input);
        add("lavina fit in >> in", input);
        add("lavina bubbles --time 1 --resume in --events in", input);
        const char* output = "both write to";
        add("pile --grid new --events ./new", output);
        add("ln -s new dangling; pile --grid new --events dangling", output);
        add("ln -s . here; pile --grid new --events here/new", output);
        add("ln in hard; lavina pile --grains 4 --grid in --image hard", output);
        add("pile --grid - --events /dev/stdout", output);
        add("pile --grid in --events - >> in", output);
        add("pile --grid in >> in", output);
        add("lavina sweep --sizes 4 --drops 5 --seed 1 --out d >log; ln -sf summary.csv d/histogram.csv; "
            "lavina sweep --sizes 4 --drops 5 --seed 1 --out d",
            output);
        add("lavina sweep --sizes 4 --drops 5 --seed 1 --out d >log; ln -sf tasks/side-4-replica-1.json "
            "d/summary.csv; "
            "lavina sweep --sizes 4 --drops 5 --seed 1 --out d",
            output);
    }

    void conflictsAreRefused() {
        QFETCH(QString, line);
        QFETCH(QString, message);
        const test::Scratch scratch;
        scratch.write("in", heights);
        const auto result = shell(scratch, line);
        VERIFY_CONTAINS(result.err, message);
        QCOMPARE(result.status, 2);
        QCOMPARE(scratch.read("in"), heights);
        QVERIFY(!QFile::exists(scratch.path("new")));
    }

    void harmlessSharingIsAllowed() {
        for (const char* line : {"pile --grid /dev/null --events /dev/null > /dev/null",
                                 "pile --grid - --events /dev/stderr > log 2>&1",
                                 "pile --save a; ln -s a b; lavina sandpile --drops 1 --resume a --save b",
                                 "mkdir d; lavina sweep --sizes 4 --drops 5 --seed 1 --out d > d/log"})
            QVERIFY2(shell(test::Scratch(), line).status == 0, line);
    }

    void standardOutputIsWrittenNotReplaced() {
        for (const QString name : {"/dev/stdout", "/dev/fd/1", "link"}) {
            const test::Scratch scratch;
            const auto result =
                shell(scratch, "ln -s /dev/stdout link; { echo before; lavina pile --grains 3 --grid " +
                                   name + "; echo after; } > log");
            QCOMPARE(scratch.read("log"), "before\n3\nafter\n");
            VERIFY_CONTAINS(result.err, "\"grains\": 3");
        }
    }
};

LAVINA_TEST(FileClaimsTest)
#include "FileClaimsTest.moc"
