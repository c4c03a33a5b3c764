#include "core/bubbles/Cautions.h"
#include "core/bubbles/Glass.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestMain.h"

using namespace lavina;
using namespace lavina::bubbles;

class RiseLawsTest : public QObject {
    Q_OBJECT

    static double inWater(Law law, double millimetres) {
        return 100 * riseSpeed(law, *findLiquid("water"), millimetres * 1e-3);
    }

private slots:
    void speedsAreThePublishedOnes() {
        const auto tenths = [](Law law, double millimetres) {
            return qRound(10 * inWater(law, millimetres));
        };
        QCOMPARE(tenths(Law::Mendelson, 1), 388);
        QCOMPARE(tenths(Law::Mendelson, 4), 237);
        QCOMPARE(tenths(Law::Mendelson, 10), 252);
        QCOMPARE(tenths(Law::Mendelson, 5.45), 231);
        QCOMPARE(inWater(Law::TomiyamaPure, 1), 100 * 998 * 9.81 * 1e-6 / 36e-3); // ρgd² / 36μ = 27.2 cm/s
        QCOMPARE(tenths(Law::TomiyamaContaminated, 1), 112);
    }

    void aMiddleSizeIsSlowest() {
        const auto speedAt = [](int hundredths) { return inWater(Law::Mendelson, hundredths / 100.0); };
        int slowest = 100;
        for (int hundredths = 100; hundredths <= 1000; ++hundredths)
            slowest = speedAt(hundredths) < speedAt(slowest) ? hundredths : slowest;
        QCOMPARE(slowest, 545);
    }

    void smallBubblesCreep() {
        const Liquid& honey = *findLiquid("honey");
        const double stokes = 1420 * 9.81 * 1e-8 / (18 * 10);
        QVERIFY(std::abs(riseSpeed(Law::TomiyamaContaminated, honey, 1e-4) / stokes - 1) < 1e-6);
        QVERIFY(std::abs(riseSpeed(Law::TomiyamaPure, honey, 1e-4) / (1.5 * stokes) - 1) < 1e-6);
        QVERIFY(std::abs(inWater(Law::TomiyamaContaminated, 0.01) / (100 * 998 * 9.81 * 1e-10 / 18e-3) - 1) <
                1e-3);
    }

    void tomiyamasSpeedBalancesHisDrag() {
        std::vector<Liquid> all(liquids().begin(), liquids().end());
        all.push_back(liquidWith(parameters()["density"].range.max,
                                 parameters()["dynamic_viscosity"].range.min,
                                 parameters()["surface_tension"].range.max));
        all.push_back(liquidWith(parameters()["density"].range.min,
                                 parameters()["dynamic_viscosity"].range.max,
                                 parameters()["surface_tension"].range.min));
        for (const Liquid& liquid : all) {
            for (double d = diameterLimits.min; d <= diameterLimits.max; d *= 1.07) {
                for (const Law law : {Law::TomiyamaPure, Law::TomiyamaContaminated}) {
                    const double v = riseSpeed(law, liquid, d);
                    const double re = liquid.density * v * d / liquid.dynamicViscosity;
                    const double eo = liquid.density * 9.81 * d * d / liquid.surfaceTension;
                    const double s = 1 + 0.15 * std::pow(re, 0.687);
                    const double viscous =
                        law == Law::TomiyamaPure ? 16 * std::min(s, 3.0) / re : 24 * s / re;
                    const double drag = std::max(viscous, 8 * eo / (3 * (eo + 4)));
                    QVERIFY(std::abs(v * v * 3 * drag / (4 * 9.81 * d) - 1) < 1e-10);
                }
            }
        }
    }

    void aLawOutsideItsRangeIsFlagged() {
        const auto cautions = [](const Settings& s) {
            return cautionsAbout(s, Glass(s, 0).diameters(), QLocale::c());
        };
        const auto about = [&](const Settings& s) { return cautions(s).warnings.join(' '); };
        VERIFY_CONTAINS(cautions({}).remarks.join(' '), "At 1 mm it gives 1.4 times");
        QCOMPARE(about({}), "");
        VERIFY_CONTAINS(about({.growth = 0.001}), "above 10 mm in this glass");
        VERIFY_CONTAINS(about({.liquid = *findLiquid("honey"), .minDiameter = 0.005}), "ignores viscosity");
        VERIFY_CONTAINS(about({.maxDiameter = 0.02}), "above 10 mm in this glass");
        VERIFY_CONTAINS(about({.height = 1, .width = 1, .maxDiameter = 0.1}), "100 mm is too large");
        QVERIFY(cautions({.minDiameter = 0.002}).remarks.isEmpty());
        for (const Liquid& liquid : liquids()) {
            const Cautions found = cautions({.liquid = liquid, .law = lawFor(liquid)});
            QCOMPARE(found.remarks + found.warnings, QStringList());
        }
    }
};

LAVINA_TEST(RiseLawsTest)
#include "RiseLawsTest.moc"
