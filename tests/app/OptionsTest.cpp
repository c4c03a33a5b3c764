#include "tests/support/Scratch.h"
#include "tests/support/TestMain.h"

#include <QDir>

using namespace lavina;

class OptionsTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;

private slots:
    void anOptionIsNoValue() {
        for (const auto& [arguments, message] :
             {std::pair("sandpile --seed 1 --events --avalanches-only", "--events needs a value"),
              {"sandpile --seed 1 --save --drops=5", "--save needs a value"},
              {"pile --grains 4 --grid -h", "--grid needs a value"},
              {"sweep --sizes 4 --seed 1 --out --jobs 1", "--out needs a value"},
              {"sandpile --seed 1 --drops -5", "--drops must be a whole number"},
              {"bubbles --seed 1 --time -.5", "--time must be a number"}}) {
            const auto result = m_scratch.lavina(arguments);
            VERIFY_CONTAINS(result.err, message);
            QCOMPARE(result.status, 2);
        }
        QVERIFY(QDir(m_scratch.path(".")).isEmpty());
        QCOMPARE(m_scratch.lavina("pile --grains 3 --grid=--odd").status, 0);
        QCOMPARE(m_scratch.read("--odd"), "3\n");
    }

    void wholeNumbersMayHaveAnExponent() {
        for (const QString number : {"1e3", "1.0E+3", "10000e-1", "1000.0", "0.001e6"})
            QCOMPARE(m_scratch.lavina("pile --grains " + number).summary().value("grains"), 1000);
        for (const QString number :
             {"1.5", "1e-1", "1.0000000000000000001e3", "1e99999999999", "1.000", "e3", "1e"})
            VERIFY_CONTAINS(m_scratch.lavina("pile --grains " + number).err,
                            "--grains must be a whole number");
        // No double holds this one.
        m_scratch.write("list", "1\n1\n1\n2\n");
        VERIFY_CONTAINS(m_scratch.lavina("fit list --max 9.007199254740993e15").out, "9007199254740993");
        const auto sweep =
            m_scratch.lavina("sweep --sizes 4,1e1 --drops 1e2 --shard 1/1e1 --seed 1e0 --out w");
        QCOMPARE(sweep.summary().value("sizes"), "4,10");
    }

    void aNameForAnotherFormatIsRefusedBeforeTheWork() {
        for (const QString arguments :
             {"sandpile --drops 1e15 --image x.tif", "sandpile --drops 1e15 --grid x.asc",
              "sandpile --drops 1e15 --summary x.xlsx", "sandpile --drops 1e15 --save x.csv",
              "bubbles --time 1e6 --events x.jpg", "pile --grains 3e7 --grid x.png"}) {
            const auto result = m_scratch.lavina(arguments + " --seed 1");
            VERIFY_CONTAINS(result.err, "cannot be written as");
            QCOMPARE(result.status, 2);
        }
    }
};

LAVINA_TEST(OptionsTest)
#include "OptionsTest.moc"
