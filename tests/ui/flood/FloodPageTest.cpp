#include "ui/flood/FloodPage.h"
#include "tests/support/Models.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestMain.h"
#include "tests/ui/Window.h"
#include "ui/flood/ScaleDialog.h"
#include "ui/render/Palette.h"
#include "ui/shell/ExportDialog.h"
#include "ui/shell/MainWindow.h"
#include "ui/widgets/Chart.h"
#include "ui/widgets/Figures.h"
#include "ui/widgets/GridView.h"
#include "ui/widgets/NumberBox.h"
#include "ui/widgets/ReliefView.h"
#include "ui/widgets/SliderSpin.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QSignalSpy>
#include <QToolButton>

using namespace lavina;
using namespace lavina::flood;

class FloodPageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<MainWindow> m_window;
    test::Scratch m_scratch;

    FloodModel& model() const { return static_cast<FloodModel&>(m_window->model()); }
    FloodPage& page() const { return static_cast<FloodPage&>(m_window->page()); }
    /// Valid until the next frame arrives.
    const Simulation& now() const { return model().frame()->simulation(); }
    template <class Widget>
    Widget* find(const QString& name = {}) const {
        return page().findChild<Widget*>(name);
    }
    QPoint pointOf(Cell cell) const { return find<GridView>()->cellRect(cell).center().toPoint(); }

    void settle() const { EVENTUALLY(model().isIdle()); }
    void choose(const QString& box, const QString& text) const {
        auto* choice = find<QComboBox>(box);
        QVERIFY(choice->findText(text) >= 0);
        choice->setCurrentText(text);
        emit choice->activated(choice->currentIndex());
        if (!model().isRunning())
            settle();
    }
    void take(const QString& tool) const {
        find<QToolButton>(tool)->click();
        if (!model().isRunning())
            settle();
    }
    void type(const QString& slider, const QString& text) const {
        NumberBox* box = find<SliderSpin>(slider)->box();
        box->selectAll();
        QTest::keyClicks(box, text);
        QTest::keyClick(box, Qt::Key_Return);
        settle();
    }
    void rebuildPage() const {
        m_window->setAppearance({.language = "hu"});
        m_window->setAppearance({});
    }
    /// The greatest depth in the chart, in its unit.
    double deepestInSection(double fromShare = 0) const {
        const Plot& plot = find<Chart>("section")->plot();
        const QList<QPointF>& liquid = plot.series[0].points;
        double deepest = 0;
        for (auto i = qsizetype(fromShare * double(liquid.size())); i < liquid.size(); ++i)
            deepest = std::max(deepest, liquid[i].y() - plot.series[1].points[i + 1].y());
        return deepest;
    }
    void press(Qt::Key key) const { QTest::keyClick(find<GridView>(), key); }
    void drag(Cell from, Cell to) const {
        auto* view = find<GridView>();
        QTest::mousePress(view, Qt::LeftButton, {}, pointOf(from));
        QTest::mouseMove(view, pointOf(to));
        QTest::mouseRelease(view, Qt::LeftButton, {}, pointOf(to));
    }

private slots:
    void init() {
        QSettings().clear();
        m_window = std::make_unique<MainWindow>(std::vector{Lab::of<FloodModel, FloodPage>()});
        m_window->resize(1280, 720);
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get(), 60'000));
        QCOMPARE(find<QComboBox>("scene")->count(), int(scenes().size()));
    }
    void cleanup() { m_window.reset(); }

    void opensOnASceneThatMovesAtTheFirstKey() {
        const QImage before = find<GridView>()->image();
        press(Qt::Key_F);
        EVENTUALLY(now().time() > 1);
        press(Qt::Key_V);
        settle();
        QVERIFY(find<GridView>()->image() != before);
        QCOMPARE(find<Chart>("overTime")->plot().series.size(), 3U);
    }

    void stepsByTheChosenIntervalAndSaysWhenItHasSettled() {
        choose("scene", "5 × 5 basin");
        press(Qt::Key_L);
        settle();
        QCOMPARE(now().time(), 1.0);
        type("stepInterval", "2.5");
        press(Qt::Key_L);
        settle();
        QCOMPARE(now().time(), 3.5);
        QVERIFY(find<Figures>()->values().contains("moving"));

        press(Qt::Key_S);
        settle();
        QVERIFY(find<Figures>()->values().contains("settled"));
        QTest::mouseMove(find<GridView>(), pointOf({1, 3}));
        EVENTUALLY(page().pointerStatus().contains("Row 1, column 3"));
        VERIFY_CONTAINS(page().pointerStatus(),
                        "H = 0.000 m, F = 0.400 m, depth 40\u00A0cm, volume 400\u00A0L");
    }

    void controlsChangeTheFloodAndFollowUndo() {
        choose("scene", "5 × 5 basin");
        choose("liquid", "Honey");
        QCOMPARE(find<SliderSpin>("viscosity")->value(), 7042.25);
        const QRgb honey = find<GridView>()->image().pixel(2, 2);
        QCOMPARE_GT(qRed(honey), qBlue(honey));
        type("viscosity", "50");
        type("rain", "36");
        type("roughness", "0.03");
        find<QCheckBox>("open_border")->click();
        type("cellSize", "2");
        QCOMPARE(now().conditions().viscosity, 5e-5);
        QCOMPARE(now().conditions().rain, 1e-5);
        QCOMPARE(now().conditions().roughness, 0.03);
        QVERIFY(now().conditions().openBorder);
        QCOMPARE(now().books().volume, 40.0);
        QCOMPARE(find<QComboBox>("liquid")->currentIndex(), -1);
        VERIFY_CONTAINS(find<QLabel>("cellArea")->text(), "4\u00A0m²");

        model().undo();
        model().undo();
        settle();
        QCOMPARE(find<SliderSpin>("cellSize")->value(), 1.0);
        QVERIFY(!find<QCheckBox>("open_border")->isChecked());
    }

    void toolsWorkDuringARunAndAStrokeIsOneUndoStep() {
        choose("scene", "5 × 5 basin");
        press(Qt::Key_F);
        EVENTUALLY(now().time() > 0);
        drag({0, 0}, {0, 4});
        EVENTUALLY(std::abs(now().books().added - 5) < 1e-9);
        take("leak");
        drag({4, 4}, {4, 4});
        EVENTUALLY(now().books().lost > 0);
        take("source");
        drag({1, 1}, {1, 1});
        EVENTUALLY(now().books().added > 5.01);
        drag({4, 4}, {4, 4});
        EVENTUALLY(now().conditions().drains.empty());
        take("raise");
        drag({3, 0}, {3, 2});
        EVENTUALLY((now().terrain().heights()[{3, 2}] == 1));
        QVERIFY(model().isRunning());

        model().undo();
        settle();
        QCOMPARE(now().terrain().highest(), 0.0);
    }

    void aStrokeThatGoesOnAfterUndoIsANewStep() {
        choose("scene", "5 × 5 basin");
        auto* view = find<GridView>();
        QTest::mousePress(view, Qt::LeftButton, {}, pointOf({0, 0}));
        settle();
        model().undo();
        QTest::mouseMove(view, pointOf({0, 4}));
        QTest::mouseRelease(view, Qt::LeftButton, {}, pointOf({0, 4}));
        EVENTUALLY((now().flow().depth[{0, 4}] > 0));
        QCOMPARE(model().redoLabel(), "");
        QCOMPARE(model().undoLabel(), "Pour");
    }

    void resetKeepsWhatWasBuilt() {
        choose("scene", "5 × 5 basin");
        press(Qt::Key_L);
        take("dig");
        drag({0, 0}, {0, 0});
        model().reset();
        settle();
        QCOMPARE(now().time(), 0.0);
        QCOMPARE((now().flow().depth[{2, 2}]), 10.0);
        QCOMPARE(now().terrain().lowest(), -1.0);
    }

    void aWallHoldsUntilItIsRemovedAndCanBeMended() {
        choose("scene", "5 × 5 basin");
        QVERIFY(!find<QPushButton>("mendGround")->isVisible());
        take("wall");
        type("level", "10");
        drag({0, 3}, {4, 3});
        EVENTUALLY(now().terrain().walls().size() == 5);
        press(Qt::Key_S);
        settle();
        QCOMPARE(now().books().wetArea, 15);
        take("remove_wall");
        drag({2, 3}, {2, 3});
        press(Qt::Key_S);
        settle();
        QCOMPARE(now().books().wetArea, 21);

        choose("liquid", "Honey");
        find<QPushButton>("mendGround")->click();
        settle();
        QCOMPARE(now().time(), 0);
        QCOMPARE(now().terrain().walls().size(), 5U);
        QCOMPARE(find<QComboBox>("liquid")->currentText(), "Honey");
    }

    void toolsHaveUnitsThatSuitTheMap() {
        choose("scene", "Honey on a table");
        QCOMPARE(find<SliderSpin>("amount")->box()->text(), "5 mm");
        type("radius", "1.5");
        type("amount", "2");
        QCOMPARE(page().viewState().value("brush")["radius"].toInt(), 3);
        QCOMPARE(page().viewState().value("brush")["layer"].toDouble(), 0.002);
        VERIFY_CONTAINS(find<SliderSpin>("rate")->box()->text(), "mL/s");
    }

    void aGaugeIsChartedAndItsPinOutlivesAReset() {
        choose("scene", "5 × 5 basin");
        take("gauge");
        drag({2, 2}, {2, 2});
        take("floats");
        drag({2, 3}, {2, 3});
        press(Qt::Key_S);
        settle();
        QVERIFY(find<Figures>()->values().contains("40\u00A0cm, peak 10\u00A0m"));
        QCOMPARE_GT(now().flow().drifters.at(0).place.x, 3.5);
        const QList<QPointF> curve = find<Chart>("overTime")->plot().series.at(0).points;
        QCOMPARE(curve.front(), QPointF(0, 10));
        press(Qt::Key_P);
        model().reset();
        settle();
        rebuildPage();
        QCOMPARE(find<Chart>("overTime")->plot().series.size(), 2U);
        QCOMPARE(find<Chart>("overTime")->plot().series[0].points, curve);
        QCOMPARE(now().flow().drifters.at(0).place.x, 3.5);
    }

    void twoLiquidsShareTheMapAndTheWindowSaysWhyTheyLookAlike() {
        choose("secondLiquid", "Beside: Honey");
        QVERIFY(page().findChildren<GridView*>().at(1)->isVisible());
        VERIFY_CONTAINS(find<QLabel>("notice")->text(), "floods like water");
        QCOMPARE(find<Chart>("section")->plot().series.back().name, "Honey");
        QCOMPARE_GT(page().picture().width(), 2 * page().picture().height());
        choose("scene", "Honey on a table");
        QVERIFY(!find<QLabel>("notice")->isVisible());
        QVERIFY(!page().findChildren<GridView*>().at(1)->isVisible());
    }

    void everyLayerAndViewHasAPictureOfItsOwn() {
        press(Qt::Key_L);
        settle();
        QList<QImage> seen;
        const auto isNew = [&](const QImage& image) {
            return !seen.contains(image) && !(seen << image).isEmpty();
        };
        for (int layer = 0; layer < 4; ++layer) {
            find<QComboBox>("layer")->setCurrentIndex(layer);
            QVERIFY(isNew(find<GridView>()->grab().toImage()));
        }
        QTest::mouseMove(find<GridView>(), pointOf({200, 200}));
        EVENTUALLY(page().pointerStatus().contains("Arrival time: never wet"));
        QVERIFY(isNew(find<GridView>()->grab().toImage()));
        press(Qt::Key_C);
        QVERIFY(isNew(find<GridView>()->grab().toImage()));
        QVERIFY(isNew(page().picture()));
        press(Qt::Key_D);
        QVERIFY(find<ReliefView>()->isVisible());
        QVERIFY(isNew(page().picture()));
    }

    void aTinyMapLeavesRoomForItsCaptions() {
        choose("scene", "5 × 5 basin");
        const auto* view = find<GridView>();
        EVENTUALLY(view->image().size() == QSize(5, 5));
        QVERIFY(view->cellRect({0, 0}).top() >= 1.3 * view->fontMetrics().height());
        QVERIFY(view->height() - view->cellRect({4, 0}).bottom() >= 1.3 * view->fontMetrics().height());
    }

    void theFirstSectionsCutThroughTheLiquid() {
        QCOMPARE_GT(deepestInSection(), 5);
        QCOMPARE(deepestInSection(0.6), 0.0);
        model().setStepInterval(30);
        model().step();
        settle();
        QCOMPARE_GT(deepestInSection(0.6), 0.5);
        for (const Scene& scene : scenes()) {
            model().showScene(scene);
            model().step();
            settle();
            QVERIFY2(deepestInSection() > 0, scene.name.data());
        }
    }

    void theSectionFollowsADraggedLine() {
        choose("scene", "Two basins");
        take("section");
        drag({2, 10}, {2, 30});
        const Plot& plot = find<Chart>("section")->plot();
        const auto top = [&](std::size_t series, double x) {
            return std::ranges::find_if(plot.series[series].points, [x](QPointF p) { return p.x() > x; })
                ->y();
        };
        QCOMPARE(plot.x.range->max, 21.0);
        QCOMPARE(top(0, 5.5), 1.5);
        QCOMPARE(top(1, 5.5), 0.0);
        QCOMPARE(top(1, 10.5), 2.0);
    }

    void arrowsAppearOverMovingLiquid() {
        choose("scene", "Two basins");
        press(Qt::Key_L);
        settle();
        const QImage without = find<GridView>()->grab().toImage();
        press(Qt::Key_A);
        QVERIFY(page().viewState()["arrows"].toBool());
        QVERIFY(find<GridView>()->grab().toImage() != without);
    }

    void typedHeightsAreCheckedWithoutLosingThem() {
        page().menuActions(LabPage::Menu::Edit).front()->trigger();
        const QPointer dialog = find<QDialog>();
        find<QPlainTextEdit>("ground")->setPlainText("1 2\n3 4");
        find<QPlainTextEdit>("surface")->setPlainText("2\t2\n2,5\t4");
        dialog->accept();
        EVENTUALLY(find<QLabel>("problem")->text().contains("below the ground"));
        find<QPlainTextEdit>("surface")->setPlainText("2\t2\n3,5\t4");
        dialog->accept();
        EVENTUALLY(now().terrain().rows() == 2);
        QVERIFY(now().flow().depth.toGrid() == Grid<double>(2, 2, {1, 0, 0.5, 0}));
        QCOMPARE(find<QComboBox>("scene")->currentIndex(), -1);
    }

    void loadsAndExportsMaps() {
        page().loadFile(m_scratch.write(
            "map.asc", "ncols 2\nnrows 1\nxllcorner 19\nyllcorner 47\ncellsize 0.001\n5 6\n"));
        rebuildPage();
        test::awaitDialog<ScaleDialog>(page()).accept();
        EVENTUALLY(now().terrain().cols() == 2);
        QVERIFY(find<QLabel>("notice")->isVisible());
        model().loadLiquid(TextSource::fromFile(m_scratch.write("f.csv", "7;6.5")), Level::Surface);
        settle();

        page().menuActions(LabPage::Menu::Export).front()->trigger();
        test::chooseFile(*m_window, m_scratch.path("depth.asc"));
        ExportDialog(model(), page().tables(), nullptr).exportTo(m_scratch.path("run.csv"));
        settle();
        VERIFY_CONTAINS(m_scratch.read("depth.asc"), "xllcorner 19\n");
        VERIFY_CONTAINS(m_scratch.read("depth.asc"), "\n2 0.5\n");
        VERIFY_CONTAINS(m_scratch.read("depth.prj"), "GEOGCS");
        QCOMPARE(m_scratch.read("run-surface.csv"), "7,6.5\n");
        VERIFY_CONTAINS(m_scratch.read("run-series.csv"), "time,volume");

        const QSignalSpy failures(&model(), &LabModel::failed);
        page().loadFile(m_scratch.write("broken.tif", QByteArray("II*\0junk", 8)));
        EVENTUALLY(failures.size() == 1);
        QCOMPARE(now().terrain().cols(), 2);
    }

    void exportAsksBeforeItReplacesAnotherProjection() {
        QFile::remove(m_scratch.path("depth.asc")); // the dialog would select it
        m_scratch.write("other.prj", "EPSG:2263");
        for (const auto button : {QMessageBox::No, QMessageBox::Yes}) {
            page().menuActions(LabPage::Menu::Export).front()->trigger();
            test::chooseFile(*m_window, m_scratch.path("other.asc"));
            VERIFY_CONTAINS(test::answer(*m_window, button), "other.prj");
            settle();
            QCOMPARE(QFile::exists(m_scratch.path("other.asc")), button == QMessageBox::Yes);
            QCOMPARE(m_scratch.read("other.prj").contains("Meter"), button == QMessageBox::Yes);
        }
    }

    void aTableAsksForItsCellSizeAndTakesCorrections() {
        page().loadFile(m_scratch.write("table.csv", "100,150,200\n100,100,100\n"));
        auto& dialog = test::awaitDialog<ScaleDialog>(page());
        const auto box = [&](const char* name) { return &test::child<NumberBox>(dialog, name); };
        QCOMPARE(test::child<QComboBox>(dialog, "size").currentText(), "2 × 3 cells");
        VERIFY_CONTAINS(test::child<QLabel>(dialog, "assumed").text(), "how large its cells are");
        QCOMPARE(dialog.focusWidget(), box("cellWidth"));
        QCOMPARE(box("highest")->value(), 200);
        test::child<QComboBox>(dialog, "unit").setCurrentIndex(1);
        QCOMPARE(box("highest")->value(), 60.96);

        box("lowest")->setValue(70);
        dialog.accept();
        VERIFY_CONTAINS(test::child<QLabel>(dialog, "problem").text(), "above the highest");
        QVERIFY(dialog.isVisible());
        box("highest")->setValue(90);
        box("cellWidth")->selectAll();
        QTest::keyClicks(box("cellWidth"), "25\r");
        EVENTUALLY(now().terrain().cols() == 3);
        QVERIFY(now().terrain().cellSize() == (CellSize{25, 25}));
        QCOMPARE((now().terrain().heights()[{0, 1}]), 80);
    }

    void aMapTooLargeForTheMemoryIsWarnedOfUntilItIsMerged() {
        const ReadMap map{std::make_shared<Raster>(Raster{{1000, 1000}}), "large", {{}, {0, 0}, 1, 1, {}}};
        const ScaleDialog dialog(map, 100e6, nullptr);
        VERIFY_CONTAINS(test::child<QLabel>(dialog, "problem").text(), "only 100 MB are free");
        test::child<QComboBox>(dialog, "size").setCurrentIndex(1);
        QCOMPARE(test::child<QLabel>(dialog, "problem").text(), "");
        QCOMPARE(dialog.scale().coarsening, 2);
        QVERIFY(!dialog.scale().cellSize && !dialog.scale().heights);
    }

    void aLargePictureAsksForItsScaleAndIsDrawnInTheBackground() {
        QImage image(700, 500, QImage::Format_Grayscale8);
        image.fill(Qt::white);
        image.save(m_scratch.path("plain.png"));
        page().loadFile(m_scratch.path("plain.png"));
        EVENTUALLY(find<QDialog>());
        find<QDialog>()->reject();
        QVERIFY(!model().unscaledMap());

        page().loadFile(m_scratch.path("plain.png"));
        EVENTUALLY(model().unscaledMap().has_value());
        test::awaitDialog<QDialog>(page()).accept();
        test::deliverAnswer();
        EVENTUALLY(find<GridView>()->image().size() == image.size());
        QCOMPARE(now().terrain().highest(), 50.0);

        rebuildPage();
        QVERIFY(find<GridView>()->image().isNull());
        const Version unpainted = model().version();
        emit find<GridView>()->strokeBegan({1, 1}); // the pointer cannot know yet which cell it is on
        emit find<GridView>()->strokeEnded();
        page().grab();
        EVENTUALLY(find<GridView>()->image().size() == image.size());
        QCOMPARE(find<Chart>("section")->plot().series.size(), 2U);
        settle();
        QCOMPARE(model().version().revision, unpainted.revision);
    }

    void opensAFileOfTheFirstRelease() {
        m_window->documents().open(LAVINA_SOURCE_DIR "/tests/samples/flood-v1.lavina");
        EVENTUALLY(now().time() == 3);
        QCOMPARE(now().books().volume, 8.880326988809951);
        QCOMPARE(find<QComboBox>("liquid")->currentText(), "Olive oil");
    }
};

LAVINA_TEST(FloodPageTest)
#include "FloodPageTest.moc"
