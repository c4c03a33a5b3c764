#include "core/simulation/History.h"
#include "tests/support/TestMain.h"

#include <QCborMap>

using namespace lavina;

namespace {

struct Numbered : Experiment {
    explicit Numbered(int value) : number(value) {}
    std::unique_ptr<Experiment> clone() const override { return std::make_unique<Numbered>(*this); }
    std::size_t bytes() const override { return 100; }
    bool advance(double&, const Deadline&) override { return true; }
    QCborMap toCbor(Progress&) const override { return {}; }

    int number;
};

int numberIn(const History& history) {
    return static_cast<const Numbered&>(history.current()).number;
}

QList<int> undoAll(History& history) {
    QList<int> numbers;
    while (!history.undoLabel().isEmpty()) {
        history.undo();
        numbers.append(numberIn(history));
    }
    return numbers;
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void undoAndRedoRestoreStateAndVersion() {
        History history(std::make_unique<Numbered>(0));
        history.edit("first", std::make_unique<Numbered>(1), 7);
        history.edit("first", std::make_unique<Numbered>(2), 7);
        const std::int64_t revision = history.version().revision;
        history.undo();
        QCOMPARE(numberIn(history), 0);
        QCOMPARE(history.version().revision, 0);
        QCOMPARE(history.redoLabel(), "first");
        history.redo();
        QCOMPARE(numberIn(history), 2);
        QCOMPARE(history.version().revision, revision);
    }

    void aStrokeJoinsOnlyItsOwnStep() {
        History history(std::make_unique<Numbered>(0));
        const auto dab = [&](int number, int stroke) {
            history.edit("brush", std::make_unique<Numbered>(number), stroke);
        };
        dab(1, 1);
        history.undo();
        dab(2, 1);
        QCOMPARE(history.redoLabel(), "");
        dab(3, 1);
        dab(4, 2);
        history.checkpoint("run");
        dab(5, 2);
        QCOMPARE(undoAll(history), QList<int>({4, 4, 3, 0}));
    }

    void theBudgetDropsOldStepsButNeverTheLongRun() {
        History history(std::make_unique<Numbered>(0), 400);
        for (int number = 1; number <= 50; ++number) {
            history.replace("slider", std::make_unique<Numbered>(number));
            history.addEffort(number == 7 ? 600 : 0.1);
        }
        QCOMPARE(undoAll(history), QList<int>({49, 48, 47, 7}));
    }

    void anUndoneLongRunSurvivesANewStep() {
        History history(std::make_unique<Numbered>(0));
        history.edit("run", std::make_unique<Numbered>(1));
        history.addEffort(600);
        history.undo();
        history.replace("slider", std::make_unique<Numbered>(2));
        QCOMPARE(undoAll(history), QList<int>({0, 1}));
    }
};

LAVINA_TEST(HistoryTest)
#include "HistoryTest.moc"
