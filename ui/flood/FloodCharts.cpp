#include "ui/flood/FloodCharts.h"

#include "ui/flood/Units.h"
#include "ui/render/FloodPicture.h"
#include "ui/render/Format.h"
#include "ui/widgets/Chart.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Figures.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/Parts.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QJsonArray>
#include <QPushButton>

namespace lavina::flood {
namespace {

constexpr qsizetype mostPins = 4;
/// Time, state, volume, area and greatest depth, and then the gauges.
constexpr qsizetype figureRows = 5 + mostGaugesByHand;
/// In the order of Measure.
const QStringList measureKeys = {"volume", "wet_area", "width", "gauges"};

/// Why a thick liquid runs like a thin one, if it does.
QString scaleNotice(const Simulation& simulation, double deepest) {
    const double viscosity = simulation.conditions().viscosity;
    const double cell = simulation.terrain().cellSize().width;
    // Below this depth h, the Reynolds number h·√(g·h) / ν is under 30.
    const double thin = std::cbrt(900 * viscosity * viscosity / gravity);
    if (!isThick(viscosity) || cell < 0.5 || deepest < 2 * thin)
        return {};
    return FloodCharts::tr("Here even a thick liquid floods like water: cells are %1 wide, and its viscosity "
                           "holds back only layers thinner than about %2. Try the scene “Honey on a table”.")
        .arg(amountText(cell, lengthUnit), amountText(thin, lengthUnit, 1));
}

QStringList noticesFor(const FloodExperiment& experiment) {
    if (experiment.books().volume == 0 && experiment.books().lost == 0 &&
        !experiment.simulation().conditions().hasInflow())
        return {FloodCharts::tr("The map is dry. Pour some liquid, place a source or let it rain.")};
    for (std::size_t liquid = 0; liquid < experiment.liquidCount(); ++liquid)
        if (const QString text =
                scaleNotice(experiment.simulation(liquid), experiment.books(liquid).maxDepth);
            !text.isEmpty())
            return {text};
    return {};
}

QString gaugeReading(const FloodExperiment& experiment, std::size_t liquid, std::size_t gauge) {
    const Cell cell = experiment.simulation(liquid).state().ledger.gauges[gauge].cell;
    const auto text = [](double depth) { return amountText(depth < wetDepth ? 0 : depth, lengthUnit, 2); };
    const QString now = text(experiment.simulation(liquid).flow().depth[cell]);
    return experiment.liquidCount() > 1
               ? now
               : FloodCharts::tr("%1, peak %2").arg(now, text(experiment.simulation().flow().peakAt(cell)));
}

} // namespace

FloodCharts::FloodCharts(FloodModel& model, std::function<Plot()> section)
    : m_model(model), m_section(std::move(section)), m_sectionChart(named(new Chart, "section")),
      m_notice(named(new Notice, "notice")) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(asPanel(m_sectionChart, "section", tr("Cross-section")), 5);
    column->addWidget(asPanel(makeTimePanel(), "time", tr("Chart over time")), 6);
    m_figures = new Figures({}, QStringList(figureRows, QString()));
    column->addWidget(asPart(m_figures, "figures", tr("Figures")));
    column->addWidget(m_notice);
    connect(&model, &LabModel::frameReady, this, &FloodCharts::showFrame);
    showFrame();
    onRestyle(this, [this] { showCharts(); });
}

QWidget* FloodCharts::makeTimePanel() {
    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->setSpacing(2);
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    column->addWidget(m_timeChart = named(new Chart, "overTime"), 1);

    row->addWidget(m_measure = comboOf("measure", measureNames()), 1);
    m_measure->setAccessibleName(tr("Chart over time"));
    connect(m_measure, &QComboBox::currentIndexChanged, this, [this] {
        showFigures();
        showCharts();
    });
    QPushButton* pinButton = buttonOf("pinCurves", tr("Pin"), [this] { pin(); });
    pinButton->setToolTip(tr("Keeps these curves, to compare them with the next run."));
    row->addWidget(pinButton);
    row->addWidget(m_unpin = buttonOf("unpinCurves", tr("Unpin"), [this] { removePins(); }));
    m_unpin->hide();
    return panel;
}

Measure FloodCharts::measure() const {
    return Measure(m_measure->currentIndex());
}

void FloodCharts::pin() {
    const Frame frame = m_model.frame();
    QList<Course> pins = m_pins;
    for (std::size_t liquid = 0; liquid < frame->liquidCount(); ++liquid)
        pins.append(Course::of(*frame, liquid));
    setPins(pins);
    m_model.touchDesk();
}

void FloodCharts::removePins() {
    if (m_pins.isEmpty())
        return;
    setPins({});
    m_model.touchDesk();
}

void FloodCharts::setPins(QList<Course> pins) {
    m_pins = pins.last(std::min(pins.size(), mostPins));
    m_unpin->setHidden(m_pins.isEmpty());
    showCharts();
}

QJsonObject FloodCharts::viewState() const {
    QJsonObject state{{"chart", measureKeys[int(measure())]}};
    QJsonArray pins;
    for (const Course& course : m_pins)
        pins.append(course.toJson());
    if (!pins.isEmpty())
        state["pins"] = pins;
    return state;
}

void FloodCharts::setViewState(const QJsonObject& state) {
    const auto chosen = int(measureKeys.indexOf(state["chart"].toString()));
    const Measure usual = m_gauges > 0 ? Measure::Gauges : Measure::Volume;
    m_measure->setCurrentIndex(chosen < 0 || chosen == int(Measure::Gauges) ? int(usual) : chosen);
    QList<Course> pins;
    for (const auto& pin : state["pins"].toArray())
        if (const auto course = Course::fromJson(pin.toObject()))
            pins.append(*course);
    setPins(pins);
}

void FloodCharts::showFrame() {
    const Frame frame = m_model.frame();
    const Simulation& simulation = frame->simulation();
    const std::size_t gauges = simulation.state().ledger.gauges.size();
    const std::tuple map(frame->scene(), simulation.terrain().rows(), simulation.terrain().cols());
    const bool isOtherMap = std::exchange(m_map, map) != map;
    if (gauges > std::exchange(m_gauges, gauges) || (isOtherMap && gauges > 0))
        m_measure->setCurrentIndex(int(Measure::Gauges));
    else if (isOtherMap && measure() == Measure::Gauges)
        m_measure->setCurrentIndex(int(Measure::Volume));

    showFigures();
    m_notice->setMessage((QStringList{m_model.terrainNotice()} + noticesFor(*frame)).join(' ').trimmed());
    if (!m_model.isRunning() || m_timeChart->isDue() || m_sectionChart->isDue())
        showCharts();
}

void FloodCharts::showFigures() {
    const Frame frame = m_model.frame();
    const double time = frame->books().time;
    const Unit unit = timeUnit(time);
    QStringList names{tr("Time")};
    QStringList values{fixedText(time / unit.size, 1) + ' ' + unit.name};
    const auto add = [&](const QString& name, const std::function<QString(std::size_t)>& valueOf) {
        names << name;
        values << valueOf(0) + (frame->liquidCount() > 1 ? "  |  " + valueOf(1) : QString());
    };
    add(tr("The liquid is"), [&](std::size_t liquid) {
        const Simulation& simulation = frame->simulation(liquid);
        if (time == 0)
            return frame->liquidCount() > 1 ? liquidName(simulation.conditions().viscosity) : QString();
        return simulation.settled() ? tr("settled") : tr("moving");
    });
    add(tr("Volume"),
        [&](std::size_t liquid) { return amountText(frame->books(liquid).volume, volumeUnit, 4); });
    if (measure() == Measure::Width)
        add(tr("Puddle width"), [&](std::size_t liquid) {
            return amountText(puddleWidth(frame->books(liquid).wetArea, frame->simulation().terrain()),
                              lengthUnit, 3);
        });
    else
        add(tr("Wet area"),
            [&](std::size_t liquid) { return amountText(frame->books(liquid).wetArea, areaUnit); });
    add(tr("Greatest depth"),
        [&](std::size_t liquid) { return amountText(frame->books(liquid).maxDepth, lengthUnit); });
    const std::size_t gauges = std::min(frame->simulation().state().ledger.gauges.size(), mostGaugesByHand);
    for (std::size_t gauge = 0; gauge < gauges; ++gauge)
        add(gaugeName(gauge), [&](std::size_t liquid) { return gaugeReading(*frame, liquid, gauge); });

    names.resize(figureRows);
    if (std::exchange(m_figureNames, names) != names)
        m_figures->rename({}, names);
    m_figures->setValues(values);
}

void FloodCharts::showCharts() {
    m_timeChart->setPlot(timePlot(*m_model.frame(), measure(), m_pins));
    m_sectionChart->setPlot(m_section());
}

} // namespace lavina::flood
