#include "tests/support/Scratch.h"
#include "tests/support/TestMain.h"

#include <cmath>

using namespace lavina;

class FitCommandTest : public QObject {
    Q_OBJECT

private slots:
    void fitsAListAndSkipsZeros() {
        const test::Scratch scratch;
        scratch.write("list.txt",
                      QByteArray("1\n").repeated(800) + QByteArray("0\n2\n").repeated(100) + "9\n");
        const auto result = scratch.lavina("fit list.txt --max 2");
        QCOMPARE(result.err, "");
        const QJsonObject fit = result.summary();
        QCOMPARE(fit.keys(), QStringList({"continuous", "count", "error", "exponent", "fixed_bound_error",
                                          "ks", "max", "min"}));
        QVERIFY(std::abs(fit["exponent"].toDouble() - 3) < 1e-7);
        QCOMPARE(fit["count"], 900);
        QCOMPARE(fit["min"], 1);
        QVERIFY(scratch.lavina("fit list.txt").summary().value("max").isNull());
    }

    void agreesWithTheFitsOfThePileThatWroteTheEvents() {
        const test::Scratch scratch;
        const QJsonObject pile = scratch
                                     .lavina("sandpile --rows 33 --cols 47 --start empty --drops 40000 "
                                             "--seed 1 --csv-dialect comma --events e.csv")
                                     .summary();
        QCOMPARE(pile["size_fit_max"], 33 * 47 / 4);
        for (const QString name : {"size", "area", "duration"}) {
            const QJsonObject fit = scratch
                                        .lavina(QString("fit e.csv --column %1 --min %2 --max %3")
                                                    .arg(name.toUpper())
                                                    .arg(pile[name + "_fit_min"].toInt())
                                                    .arg(pile[name + "_fit_max"].toInt()))
                                        .summary();
            QCOMPARE(fit["count"], pile[name + "_fit_count"]);
            QVERIFY(std::abs(fit["exponent"].toDouble() - pile[name + "_exponent"].toDouble(-1)) < 1e-7);
            QVERIFY(std::abs(fit["error"].toDouble() - pile[name + "_exponent_error"].toDouble(-1)) < 1e-7);
        }
        VERIFY_CONTAINS(scratch.lavina("fit e.csv").err, "cut-off");
    }

    void frequenciesFitLikeTheList() {
        const test::Scratch scratch;
        scratch.write("list.txt", QByteArray("1\n").repeated(80) + QByteArray("2\n").repeated(10) + "9\n");
        scratch.write("count.csv", "size,count\n1,80\n2,10\n9,1\n");
        scratch.write("other.csv", "n,x\n80,1\n10,2\n1,9\n");
        const QByteArray expected = scratch.lavina("fit list.txt --min 1").out;
        VERIFY_CONTAINS(expected, "\"count\": 91");
        const auto unasked = scratch.lavina("fit count.csv --min 1");
        QCOMPARE(unasked.out, expected);
        VERIFY_CONTAINS(unasked.err, "\"count\" is taken as how often");
        QCOMPARE(scratch.lavina("fit other.csv --min 1 --weights n").out, expected);
    }

    void ownResultsAreRecognised() {
        const test::Scratch scratch;
        for (const QString dialect : {"point", "comma"}) {
            const QString common = " --drops 20 --seed 1 --csv-dialect " + dialect;
            scratch.write("out.json",
                          scratch.lavina("sandpile --histogram h.csv --summary s.csv" + common).out);
            QCOMPARE(scratch.lavina("sweep --sizes 8,9 --out w" + common).status, 0);
            for (const auto& [arguments, message] : {std::pair("h.csv", "This is a histogram"),
                                                     {"h.csv --column count", "This is a histogram"},
                                                     {"w/histogram.csv --column area", "This is a histogram"},
                                                     {"s.csv", "This is a summary"},
                                                     {"w/summary.csv", "This is a summary"},
                                                     {"out.json", "This is JSON"}}) {
                const auto result = scratch.lavina(QString("fit ") + arguments);
                QCOMPARE(result.status, 2);
                VERIFY_CONTAINS(result.err, message);
            }
        }
    }

    void badInputIsNamed() {
        const test::Scratch scratch;
        scratch.write("word.txt", "1\n2\nmany\n");
        scratch.write("same.txt", "5\n5\n0\n");
        scratch.write("table.csv", "a,b\n1,2\n");
        for (const auto& [arguments, message] : {std::pair("word.txt", "word.txt, line 3"),
                                                 {"same.txt", "two different"},
                                                 {"table.csv --column c", "one of: a, b"},
                                                 {"same.txt --min 0", "--min must be"},
                                                 {"same.txt --min 9 --max 3", "--max must be above --min"},
                                                 {"none.txt", "none.txt"}}) {
            const auto result = scratch.lavina(QString("fit ") + arguments);
            QCOMPARE(result.status, 2);
            VERIFY_CONTAINS(result.err, message);
        }
    }
};

LAVINA_TEST(FitCommandTest)
#include "FitCommandTest.moc"
