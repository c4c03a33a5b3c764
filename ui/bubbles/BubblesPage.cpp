#include "ui/bubbles/BubblesPage.h"

#include "core/bubbles/Cautions.h"
#include "core/bubbles/Files.h"
#include "ui/bubbles/BubblesControls.h"
#include "ui/bubbles/GlassView.h"
#include "ui/bubbles/HeightPlot.h"
#include "ui/bubbles/MeasurePanel.h"
#include "ui/bubbles/MeasurementTable.h"
#include "ui/bubbles/SpeedPlot.h"
#include "ui/bubbles/StopwatchPanel.h"
#include "ui/render/Format.h"
#include "ui/widgets/Chart.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Disclosure.h"
#include "ui/widgets/Figures.h"
#include "ui/widgets/Hint.h"
#include "ui/widgets/Notice.h"

#include <QAction>
#include <QCheckBox>
#include <QTabWidget>
#include <QVBoxLayout>

namespace lavina::bubbles {

BubblesPage::BubblesPage(BubblesModel& model)
    : m_model(model), m_view(new GlassView), m_tabs(new QTabWidget),
      m_speedChart(named(new Chart, "speedChart")), m_heightChart(named(new Chart, "heightChart")),
      m_theory(named(new QCheckBox(tr("Show the laws")), "laws")), m_remark(named(hintLabel(), "remark")),
      m_cautions(named(new Notice, "cautions")), m_measure(new MeasurePanel(model)),
      m_figures(new Figures({}, {tr("Born"), tr("Rising"), tr("Popped")})) {
    QAction* race = addMenuAction(Menu::Simulation, tr("Start a race"), Qt::Key_R, [this] {
        m_model.releaseRace();
        m_model.run();
    });
    race->setObjectName("race");
    race->setToolTip(tr("Release a row of sizes together"));

    m_controls = new BubblesControls(model, race);
    arrange(m_controls, m_view, buildResults());
    setFocusedPicture(m_view);

    const auto showSpeed = [this] { m_view->setSpeedText(speedText(m_model.speed())); };
    connect(m_view, &GlassView::clicked, &model, &BubblesModel::release);
    connect(m_view, &GlassView::hoverChanged, this, &BubblesPage::showStatus);
    connect(m_view, &GlassView::picked, m_measure, &MeasurePanel::pick);
    connect(m_view, &GlassView::markDragged, &m_measure->stopwatch(), &StopwatchPanel::moveMark);
    connect(m_controls, &BubblesControls::sceneChosen, this,
            [this](const Scene& scene) { m_measure->setFlash(scene.flash); });
    connect(m_measure, &MeasurePanel::changed, this, &BubblesPage::showFrame);
    connect(&m_measure->stopwatch().table(), &MeasurementTable::changed, &model, &LabModel::touchDesk);
    connect(m_theory, &QCheckBox::toggled, this, &BubblesPage::showFrame);
    connect(m_tabs, &QTabWidget::currentChanged, this, &BubblesPage::showFrame);
    connect(&model, &LabModel::frameReady, this, &BubblesPage::showFrame);
    connect(&model, &LabModel::edited, this, &BubblesPage::showCautions);
    connect(&model, &LabModel::speedChanged, this, showSpeed);
    showSpeed();
    styled(this, [this] { showFrame(); });
    showCautions();
}

QWidget* BubblesPage::buildCharts() {
    m_theory->setChecked(true);
    auto* speed = new QWidget;
    auto* column = new QVBoxLayout(speed);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addWidget(m_speedChart, 1);
    column->addWidget(m_theory);
    column->addWidget(m_remark);
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(speed, tr("Speed"));
    m_tabs->addTab(m_heightChart, tr("Height"));
    return m_tabs;
}

QWidget* BubblesPage::buildResults() {
    auto* results = new QWidget;
    auto* column = new QVBoxLayout(results);
    column->setContentsMargins({});
    column->addWidget(asPanel(buildCharts(), "tabs", tr("Speed and height")), 1);
    column->addWidget(m_cautions);
    column->addWidget(asPart(m_measure, "instruments", tr("Instruments")));
    column->addWidget(secondary(asPart(m_figures, "figures", tr("Figures"))));
    return results;
}

QString BubblesPage::speedText(double speed) const {
    if (speed == 1)
        return tr("real time");
    return speed < 1 ? tr("1/%1 speed").arg(realText(1 / speed)) : tr("%1× speed").arg(realText(speed));
}

QImage BubblesPage::picture() const {
    return m_view->picture();
}

std::vector<ExportTable> BubblesPage::tables() const {
    const auto glass = m_model.glass();
    const auto writeSummary = [glass](CsvWriter& csv, const ExportTable::Limits&, Progress&) -> Sliced<> {
        co_return csv.summaries({summaryOf(glass->recipe(), glass->born(), glass->popped())});
    };
    const auto writeEvents = [glass](CsvWriter& csv, const ExportTable::Limits& limits, Progress& progress) {
        writeEventHeader(csv);
        return glass->recipe().replay(
            progress,
            [&csv, glass](const Bubble& bubble) { writeEvent(csv, glass->ascent(), bubble, glass->time()); },
            limits.maxRows);
    };
    std::vector<ExportTable> tables{
        {"summary", tr("Summary"), writeSummary, true},
        {"events", tr("Bubbles"), writeEvents, false, ExportTable::Length{glass->born()}}};
    if (const auto own = m_measure->stopwatch().table().measurements(); !own.empty()) {
        const auto writeOwn = [own](CsvWriter& csv, const ExportTable::Limits&, Progress&) -> Sliced<> {
            co_return writeMeasurements(csv, own);
        };
        tables.push_back({"measurements", tr("Your measurements"), writeOwn, true});
    }
    return tables;
}

QJsonObject BubblesPage::ownViewState() const {
    QJsonObject state = m_measure->state();
    state["laws"] = m_theory->isChecked();
    state["trains"] = m_controls->trains().isOpen();
    state["chart"] = m_tabs->currentWidget() == m_heightChart ? "height" : "speed";
    return state;
}

void BubblesPage::setOwnViewState(const QJsonObject& state) {
    m_theory->setChecked(state["laws"].toBool(true));
    m_tabs->setCurrentIndex(state["chart"] == "height" ? 1 : 0);
    m_controls->trains().setOpen(state["trains"].toBool());
    m_measure->setState(state);
}

void BubblesPage::showFrame() {
    const auto glass = m_model.glass();
    const Instruments instruments = m_measure->follow();
    const bool showsHeight = m_tabs->currentWidget() == m_heightChart;
    const bool measuring = showsHeight || instruments.marks || instruments.flash;
    m_view->setGlass(glass, measuring ? std::optional(instruments) : std::nullopt);
    // The stopwatch and its table need the room.
    conceal(m_figures, instruments.marks.has_value());
    conceal(m_remark, instruments.marks || !m_theory->isChecked() || m_remark->text().isEmpty());
    m_figures->setValues({countText(glass->born()), countText(glass->rising()), countText(glass->popped())});
    if (showsHeight) {
        m_heightChart->setPlot(HeightPlot::of(*glass, instruments));
    } else {
        // The bubbles' own points would give away what the stopwatch is to find.
        m_speedChart->setPlot(SpeedPlot::of(*glass,
                                            {.laws = m_theory->isChecked(), .bubbles = !instruments.marks},
                                            m_measure->stopwatch().table().measurements()));
    }
    showStatus();
}

void BubblesPage::showStatus() {
    const QStringList hover = m_view->hoverLines();
    setStatus(hover.isEmpty() ? tr("Click in the glass to release a bubble")
                              : hover.join(QStringLiteral(" · ")),
              tr("seed %1").arg(m_model.glass()->recipe().seed));
}

void BubblesPage::showCautions() {
    const auto glass = m_model.glass();
    const Cautions cautions = cautionsAbout(glass->settings(), glass->diameters(), QLocale());
    m_cautions->setMessage(cautions.warnings.join('\n'));
    m_remark->setText(cautions.remarks.join('\n'));
    showFrame();
}

} // namespace lavina::bubbles
