#include "tests/support/Scratch.h"
#include "tests/support/TestMain.h"
#include "tests/support/Workbooks.h"

#include <QProcess>

using namespace lavina;

/// Under a locale with decimal commas, commands must read and write the same bytes as under C.
class LocaleTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;

    static QStringList locales() { return {"hu_HU", "ru_RU"}; }

    QProcessEnvironment environmentFor(const QString& locale) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LOCPATH", m_scratch.path({}));
        environment.insert("LC_ALL", locale + ".UTF-8");
        environment.insert("LSAN_OPTIONS", "detect_leaks=0"); // the C library leaks its copy of LOCPATH
        return environment;
    }

private slots:
    void initTestCase() {
        for (const QString& locale : locales()) {
            QCOMPARE(QProcess::execute("localedef",
                                       {"-i", locale, "-f", "UTF-8", m_scratch.path(locale + ".UTF-8")}),
                     0);
            QProcess probe;
            probe.setProcessEnvironment(environmentFor(locale));
            probe.start("locale", {"decimal_point"});
            QVERIFY(probe.waitForFinished());
            QCOMPARE(probe.readAll(), ",\n");
        }
        m_scratch.write("counts", "1\n1\n1\n1\n1\n1\n1\n2\n2\n2\n3\n5\n1200\n");
        m_scratch.write("map.asc", "ncols 3\nnrows 2\nxllcorner 19.5\nyllcorner 47.5\ncellsize 0.001\n"
                                   "100.5 100.25 100\n100.5 100.25 100\n");
    }

    // Its library prints with the C library.
    void aWorkbookHasDecimalPoints() {
        m_scratch.lavina("bubbles --time 2.5 --seed 1 --save glass.lavina");
        m_scratch.lavina("collect glass.lavina --workbook class.xlsx", environmentFor("hu_HU"));
        QCOMPARE(test::Workbook(m_scratch.read("class.xlsx")).cells("class")["D2"], 2.5);
    }

    void commandsIgnoreTheLocale_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::newRow("sandpile") << "sandpile --rows 20 --cols 20 --drops 5000 --seed 1 --histogram -" << 0;
        QTest::newRow("comma") << "sandpile --drops 5000 --seed 1 --summary - --csv-dialect comma" << 0;
        QTest::newRow("pile") << "pile --grains 5000 --grid -" << 0;
        QTest::newRow("fit") << "fit counts --min 1" << 0;
        QTest::newRow("flood") << "flood --terrain map.asc --rain 0.0005 --time 20.5 --series -" << 0;
        QTest::newRow("bubbles") << "bubbles --time 2.5 --seed 1 --events -" << 0;
        QTest::newRow("error") << "sandpile --start-file nowhere.csv" << 2;
    }

    void commandsIgnoreTheLocale() {
        QFETCH(QString, arguments);
        QFETCH(int, status);
        const auto plain = m_scratch.lavina(arguments);
        QCOMPARE(plain.status, status);
        for (const QString& locale : locales()) {
            const auto local = m_scratch.lavina(arguments, environmentFor(locale));
            QCOMPARE(local.out, plain.out);
            QCOMPARE(local.err, plain.err);
        }
    }
};

LAVINA_TEST(LocaleTest)
#include "LocaleTest.moc"
