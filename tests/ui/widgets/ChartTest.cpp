#include "ui/widgets/Chart.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestMain.h"
#include "ui/render/Palette.h"

#include <QSignalSpy>
#include <QSvgRenderer>

using namespace lavina;

class ChartTest : public QObject {
    Q_OBJECT

    static Plot powerLaw() {
        return {.title = "Sizes & <more>",
                .x = {"size", true},
                .y = {"density", true},
                .series = {{"law", colors().series[1], Series::Style::Line, {{1, 1}, {1e4, 1e-4}}}}};
    }

    static QStringList labelsOf(const PlotScale& scale) {
        QStringList labels;
        for (const auto& tick : scale.ticks())
            labels << tick.label;
        labels.removeAll(QString());
        return labels;
    }

    static bool shows(Chart& chart, QPointF value, const QColor& color) {
        const QImage image = chart.grab().toImage();
        const QPointF at = chart.positionOf(value) * image.devicePixelRatio();
        return image.pixel(int(at.x()), int(at.y())) == color.rgb();
    }

private slots:
    void init() { QTest::failOnWarning(QRegularExpression("^(?!This plugin)")); }

    void ticksAreRound() {
        QCOMPARE(labelsOf({{}, Interval{0.03, 0.97}, 6}),
                 (QStringList{"0.0", "0.2", "0.4", "0.6", "0.8", "1.0"}));
        QCOMPARE(labelsOf({{"", true}, Interval{0.002, 30}, 8}),
                 (QStringList{"10⁻³", "10⁻²", "10⁻¹", "1", "10", "10²"}));
        QCOMPARE(labelsOf({{"", true}, Interval{3, 4}, 6}), (QStringList{"1", "2", "5", "10"}));
        QCOMPARE(labelsOf({{}, Interval{0, 4e7}, 3}), (QStringList{"0", "2×10⁷", "4×10⁷"}));
    }

    void aZeroDoesNotHideALogarithmicSeries() {
        Plot plot = powerLaw();
        plot.series[0].points.insert(1, {5, 0});
        plot.series[0].points << QPointF(qInf(), 1) << QPointF(7, qQNaN());
        Chart chart;
        chart.resize(360, 220);
        chart.setPlot(plot);
        QVERIFY(shows(chart, {30, 1.0 / 30}, colors().series[1]));
    }

    void aDashedCurveIsNotFilled() {
        Chart chart;
        chart.resize(360, 220);
        chart.setPlot({.series = {{"curve", Qt::red, Series::Style::Dashed, {{0, 0}, {5, 10}, {10, 0}}},
                                  {"point", Qt::black, Series::Style::Points, {{0, 10}}}}});
        QVERIFY(shows(chart, {4.7, 3.3}, colors().background));
    }

    void anyDataCanBeDrawn() {
        const QList<QList<QPointF>> samples{{},
                                            {{1, 1}},
                                            {{0, 0}, {0, 0}},
                                            {{2, 10}, {3, 10 + 1e-13}},
                                            {{-1e300, 1e-300}, {1e100, 1e100}, {1e-100, 1e-100}}};
        for (const auto& points : samples) {
            for (const bool logarithmic : {false, true}) {
                Plot plot{.x = {"x", logarithmic, Interval{0, 0}},
                          .y = {"y", logarithmic},
                          .band = Interval{0, qInf()}};
                for (int style = 0; style <= int(Series::Style::Area); ++style)
                    plot.series.push_back({"s", Qt::red, Series::Style(style), points, {5}});
                Chart chart;
                chart.resize(logarithmic ? QSize(360, 220) : QSize(20, 20));
                chart.setPlot(plot);
                QVERIFY(!chart.grab().isNull());
            }
        }
    }

    void theLastOfManyPlotsIsShown() {
        Chart chart;
        QVERIFY(!chart.isDue());
        chart.show();
        QVERIFY(QTest::qWaitForWindowExposed(&chart));
        Plot plot = powerLaw();
        for (const QColor& color : colors().series) {
            plot.series[0].color = color;
            chart.setPlot(plot);
            QCoreApplication::processEvents();
        }
        QTRY_VERIFY(shows(chart, {30, 1.0 / 30}, colors().series.back()));
    }

    void theBandMovesByMouseAndKeys() {
        Plot plot = powerLaw();
        plot.band = {10, 1000};
        Chart chart;
        chart.resize(500, 300);
        chart.setPlot(plot);
        chart.grab();
        const QSignalSpy dragged(&chart, &Chart::rangeDragged);
        QTest::mousePress(&chart, Qt::LeftButton, {}, chart.positionOf({1000, 0.01}).toPoint());
        QTest::mouseMove(&chart, chart.positionOf({100, 0.01}).toPoint());
        QCOMPARE(dragged.last().at(0).toDouble(), 10);
        QVERIFY(std::abs(dragged.last().at(1).toDouble() - 100) < 3);
        QTest::mouseMove(&chart, {1, 100});
        QTest::mouseRelease(&chart, Qt::LeftButton);
        QVERIFY(dragged.last().at(1).toDouble() > 10);
        QTest::keyClick(&chart, Qt::Key_Space);
        QTest::keyClick(&chart, Qt::Key_Left);
        QVERIFY(dragged.last().at(0).toDouble() < 10);
    }

    void savesEveryFormat() {
        const test::Scratch scratch;
        Chart chart;
        chart.setPlot(powerLaw());
        for (const char* name : {"a.png", "a.svg", "a.PDF"})
            chart.save(scratch.path(name));
        QCOMPARE(QImage(scratch.path("a.png")), chart.picture());
        QVERIFY(QSvgRenderer(scratch.path("a.svg")).isValid());
        VERIFY_CONTAINS(scratch.read("a.svg"), colors().series[1].name());
        QVERIFY(scratch.read("a.PDF").startsWith("%PDF") && scratch.read("a.PDF").contains("%%EOF"));
        VERIFY_CONTAINS(test::errorOf([&] { chart.save(scratch.path("none/a.svg")); }), "does not exist");
    }
};

LAVINA_TEST(ChartTest)
#include "ChartTest.moc"
