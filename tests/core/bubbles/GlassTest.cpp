#include "core/base/Slicer.h"
#include "core/bubbles/BubblesExperiment.h"
#include "core/bubbles/Files.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestMain.h"

using namespace lavina;
using namespace lavina::bubbles;

class GlassTest : public QObject {
    Q_OBJECT

    static std::vector<Bubble> eventsOf(const Recipe& recipe) {
        std::vector<Bubble> events;
        Progress progress;
        recipe.replay(progress, [&](const Bubble& bubble) { events.push_back(bubble); }).get();
        return events;
    }

    /// Pearson's statistic for nine equally likely classes; 26.1 is passed once in a thousand times.
    static bool looksUniform(const std::vector<double>& shares) {
        std::array<double, 9> counts{};
        for (const double share : shares)
            ++counts.at(std::size_t(share * 9));
        const double expected = double(shares.size()) / 9;
        double statistic = 0;
        for (const double count : counts)
            statistic += (count - expected) * (count - expected) / expected;
        return statistic < 26.1;
    }

private slots:
    /// The values come from a separate implementation of pcg32 and of the order of draws.
    void aSeedKeepsItsMeaning() {
        const auto events = eventsOf({{}, 187, 1000});
        QCOMPARE(events.size(), 6064U);
        QVERIFY((events.front() == Bubble{0.3045300575904548, 0.04538393928229939, 0.053199717845963376,
                                          0.006308214093791321, Origin::Liquid, 0.23239088994514512,
                                          0.053199717845963376 / 0.23239088994514512, 1}));
        QCOMPARE(events.back().born, 999.9669092730619);
        QCOMPARE(std::ranges::count_if(events, [](const Bubble& b) { return b.hasPopped(1000); }), 6057);
    }

    void birthsAreUniformAndInsideTheGlass() {
        constexpr int seconds = 20000;
        const auto events = eventsOf({{}, 5, seconds});
        QVERIFY(std::ranges::is_sorted(events, {}, &Bubble::born));
        std::vector<double> counts(seconds);
        std::array<std::vector<double>, 4> shares;
        for (const Bubble& b : events) {
            const double radius = b.diameter / 2;
            QVERIFY(b.x >= radius && b.x <= 0.08 - radius && b.depth >= radius && b.depth <= 0.2 - radius);
            ++counts[std::size_t(b.born)];
            shares[0].push_back(b.born - std::floor(b.born));
            shares[1].push_back((b.diameter - 0.001) / 0.009);
            shares[2].push_back((b.x - radius) / (0.08 - b.diameter));
            shares[3].push_back((b.depth - radius) / (0.2 - b.diameter));
        }
        QCOMPARE(std::ranges::min(counts), 2);
        QCOMPARE(std::ranges::max(counts), 10);
        for (double& count : counts)
            count = (count - 1.5) / 9;
        QVERIFY(looksUniform(counts));
        QVERIFY(std::ranges::all_of(shares, looksUniform));
    }

    void growthAndSitesLeaveTheRandomBirthsAlone() {
        const auto plain = eventsOf({{}, 6, 20});
        auto fizzy = eventsOf({{.growth = 1e-3, .sites = 3, .siteRate = 2.5}, 6, 20});
        QVERIFY(std::ranges::is_sorted(fizzy, {}, &Bubble::born));
        QCOMPARE(std::erase_if(fizzy, [](const Bubble& b) { return b.depth == 0.2 - b.diameter / 2; }), 150U);
        const auto birth = [](const Bubble& b) {
            return std::tuple(b.born, b.x, b.depth, b.diameter, b.speed);
        };
        QVERIFY(std::ranges::equal(plain, fizzy, {}, birth, birth));
    }

    void everyFrameRateShowsTheSameEvents_data() {
        QTest::addColumn<double>("growth");
        QTest::addColumn<int>("sites");
        QTest::newRow("steady") << 0.0 << 0;
        QTest::newRow("growing trains") << 0.002 << 3;
    }
    void everyFrameRateShowsTheSameEvents() {
        QFETCH(double, growth);
        QFETCH(int, sites);
        const Settings settings{
            .law = Law::TomiyamaContaminated, .maxRate = 60, .growth = growth, .sites = sites};
        const auto events = eventsOf({settings, 9, 12});
        for (const int frames : {1, 5, 12 * 25, 12 * 250}) {
            BubblesExperiment experiment(settings, 9);
            const Glass& glass = experiment.glass();
            for (int frame = 0; frame < frames; ++frame) {
                for (double seconds = 12.0 / frames;
                     !experiment.advance(seconds, Deadline(std::chrono::seconds(0)));) {
                }
                std::vector<Bubble> expected;
                std::ranges::copy_if(events, std::back_inserter(expected), [&](const Bubble& b) {
                    return b.born < glass.time() && glass.time() < b.popTime();
                });
                std::vector<Bubble> rising = glass.bubbles();
                std::erase_if(rising,
                              [&](const Bubble& b) { return glass.ascent().at(b, glass.time()).depth <= 0; });
                QVERIFY(rising == expected);
                QCOMPARE(glass.rising(), std::ssize(expected));
            }
            QCOMPARE(glass.time(), 12);
            QCOMPARE(glass.born(), std::ssize(events));
        }
    }

    void memoryDoesNotGrowWithTime() {
        Glass glass({.minRate = 2000, .maxRate = 2000}, 1);
        glass.advanceTo(500);
        QCOMPARE(glass.born(), 1'000'000);
        QVERIFY(glass.bubbles().capacity() < 10'000);
    }

    void anOverfullGlassSaysSoAndOpensAgain() {
        BubblesExperiment stuck({.liquid = *findLiquid("honey"),
                                 .law = Law::TomiyamaPure,
                                 .minDiameter = 1e-5,
                                 .maxDiameter = 1e-5,
                                 .minRate = 2000,
                                 .maxRate = 2000},
                                1);
        double seconds = 1e6;
        QVERIFY(!stuck.advance(seconds, {}));
        VERIFY_CONTAINS(test::errorOf([&] { stuck.advance(seconds, {}); }), "too many for the window");

        // A run in one piece overshoots furthest, and a replay in slices counts most often.
        const Recipe recipe = stuck.glass().recipe();
        std::int64_t rising = 0;
        Slicer replay([&](Progress& progress) -> Sliced<> {
            const BubblesExperiment opened = co_await BubblesExperiment::replayed(recipe, progress);
            rising = opened.glass().rising();
        });
        while (!replay.advance(Deadline(std::chrono::milliseconds(50)))) {
        }
        QCOMPARE(rising, stuck.glass().rising());
        QVERIFY(rising > std::int64_t(Glass::capacity) + 2000);
    }

    void releasesStayInsideAndLeaveTheSeedAlone() {
        Glass glass({.width = 0.03}, 4);
        glass.advanceTo(1.5);
        glass.release(-1, 5, 0.05);
        glass.releaseRace();
        glass.releaseRace();
        glass.advanceTo(3);
        const Bubble& clicked = glass.recipe().released.front();
        QCOMPARE(std::tuple(clicked.x, clicked.depth, clicked.diameter),
                 std::tuple(0.015, 0.2 - 0.015, 0.03));
        QCOMPARE(glass.recipe().lastRace().size(), 3U);

        auto events = eventsOf(glass.recipe());
        QCOMPARE(events.at(std::size_t(clicked.number) - 1), clicked);
        QCOMPARE(std::erase_if(events, [](const Bubble& b) { return b.origin != Origin::Liquid; }), 7U);
        QVERIFY(std::ranges::equal(events, eventsOf({glass.settings(), 4, 3}), {}, &Bubble::x, &Bubble::x));
    }

    void aSavedGlassComesBackExactly() {
        Glass glass(
            {.liquid = liquidWith(900, 0.05, 0.04), .law = Law::TomiyamaPure, .growth = 1e-3, .sites = 2},
            77);
        glass.releaseRace();
        glass.advanceTo(2.25);
        glass.release(0.02, 0.1, 0.003);
        Progress progress;
        const auto loaded =
            BubblesExperiment::replayed(recipeFrom({recipeToCbor(glass.recipe()), "a"}), progress).get();
        QVERIFY(loaded.glass().recipe() == glass.recipe());
        QVERIFY(loaded.glass().bubbles() == glass.bubbles());
    }

    void impossibleFieldsAreNamed() {
        Glass glass({.sites = 1}, 1);
        glass.advanceTo(1);
        glass.release(0.07, 0.1, 0.003);
        const auto errorWith = [&](const QString& key, const QCborValue& value) {
            QCborMap map = recipeToCbor(glass.recipe());
            map[key] = value;
            return test::errorOf([&] { recipeFrom({map, "a.lavina"}); });
        };
        for (const auto& [key, value] : recipeToCbor(glass.recipe())) {
            for (const QCborValue& bad :
                 {QCborValue(-1), QCborValue(qQNaN()), QCborValue(1e300), QCborValue("?")})
                VERIFY_CONTAINS(errorWith(key.toString(), bad), '"' + key.toString() + '"');
        }
        VERIFY_CONTAINS(errorWith("min_rate", 11), "max_rate");
        VERIFY_CONTAINS(errorWith("width", 0.005), "max_diameter");
        VERIFY_CONTAINS(errorWith("width", 0.05), "\"x\"");
        VERIFY_CONTAINS(errorWith("time", 0.5), "born");
        VERIFY_CONTAINS(errorWith("growth", 0.5), "growth");
    }
};

LAVINA_TEST(GlassTest)
#include "GlassTest.moc"
