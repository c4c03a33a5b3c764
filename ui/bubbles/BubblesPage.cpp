#include "ui/bubbles/BubblesPage.h"

#include "core/bubbles/Cautions.h"
#include "core/bubbles/Files.h"
#include "ui/bubbles/BubblesControls.h"
#include "ui/bubbles/GlassView.h"
#include "ui/bubbles/SpeedPlot.h"
#include "ui/render/Format.h"
#include "ui/widgets/Chart.h"
#include "ui/widgets/Figures.h"
#include "ui/widgets/Notice.h"

#include <QAction>
#include <QCheckBox>
#include <QVBoxLayout>

namespace lavina::bubbles {

BubblesPage::BubblesPage(BubblesModel& model)
    : m_model(model), m_view(new GlassView), m_chart(new Chart), m_theory(new QCheckBox(tr("Show the laws"))),
      m_cautions(new Notice), m_figures(new Figures({}, {tr("Born"), tr("Rising"), tr("Popped")})) {
    QAction* race = addMenuAction(Menu::Simulation, tr("Start a race"), Qt::Key_R, [this] {
        m_model.releaseRace();
        m_model.run();
    });
    race->setObjectName("race");
    race->setToolTip(tr("Release a row of sizes together"));

    m_theory->setChecked(true);
    m_cautions->setObjectName("cautions");
    auto* results = new QWidget;
    auto* column = new QVBoxLayout(results);
    column->setContentsMargins({});
    column->addWidget(m_chart, 1);
    column->addWidget(m_theory);
    column->addWidget(m_cautions);
    column->addWidget(secondary(m_figures));
    arrange(new BubblesControls(model, race), m_view, results);
    setFocusedPicture(m_view);

    const auto showSpeed = [this] { m_view->setSpeedText(speedText(m_model.speed())); };
    connect(m_view, &GlassView::clicked, &model, &BubblesModel::release);
    connect(m_view, &GlassView::hoverChanged, this, &BubblesPage::showStatus);
    connect(m_theory, &QCheckBox::toggled, this, &BubblesPage::showChart);
    connect(&model, &LabModel::frameReady, this, &BubblesPage::showFrame);
    connect(&model, &LabModel::edited, this, &BubblesPage::showCautions);
    connect(&model, &LabModel::speedChanged, this, showSpeed);
    showSpeed();
    styled(this, [this] { showFrame(); });
    showCautions();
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
            progress, [&csv, glass](const Bubble& bubble) { writeEvent(csv, bubble, glass->time()); },
            limits.maxRows);
    };
    return {{"summary", tr("Summary"), writeSummary, true},
            {"events", tr("Bubbles"), writeEvents, false, ExportTable::Length{glass->born()}}};
}

QJsonObject BubblesPage::ownViewState() const {
    return {{"laws", m_theory->isChecked()}};
}

void BubblesPage::setOwnViewState(const QJsonObject& state) {
    m_theory->setChecked(state["laws"].toBool(true));
}

void BubblesPage::showFrame() {
    const auto glass = m_model.glass();
    m_view->setGlass(glass);
    m_figures->setValues({countText(glass->born()), countText(glass->rising()), countText(glass->popped())});
    showChart();
    showStatus();
}

void BubblesPage::showChart() {
    m_chart->setPlot(SpeedPlot::of(*m_model.glass(), m_theory->isChecked()));
}

void BubblesPage::showStatus() {
    const QStringList hover = m_view->hoverLines();
    setStatus(hover.isEmpty() ? tr("Click in the glass to release a bubble")
                              : hover.join(QStringLiteral(" · ")),
              tr("seed %1").arg(m_model.glass()->recipe().seed));
}

void BubblesPage::showCautions() {
    m_cautions->setMessage(cautionsAbout(m_model.glass()->recipe(), QLocale()).join('\n'));
}

} // namespace lavina::bubbles
