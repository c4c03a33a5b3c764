#include "ui/sandpile/stats/HistogramPanel.h"

#include "core/sandpile/SandpileModel.h"
#include "core/sandpile/records/Estimates.h"
#include "ui/render/Format.h"
#include "ui/render/Palette.h"
#include "ui/sandpile/stats/CountBars.h"
#include "ui/sandpile/stats/HistogramCaption.h"
#include "ui/sandpile/stats/PinMenu.h"
#include "ui/sandpile/stats/RealQuakes.h"
#include "ui/sandpile/stats/RuleWords.h"
#include "ui/sandpile/stats/StartNotice.h"
#include "ui/sandpile/stats/WaveChoice.h"
#include "ui/widgets/Chart.h"
#include "ui/widgets/NumberBox.h"
#include "ui/widgets/Restyle.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace lavina::sandpile {

HistogramPanel::HistogramPanel(SandpileModel& model, QWidget* parent)
    : QWidget(parent), m_model(model), m_chart(new Chart), m_caption(new QLabel),
      m_quantity(CurveStyle::newQuantityBox()) {
    m_caption->setObjectName("caption");
    m_caption->setTextFormat(Qt::PlainText);
    m_caption->setWordWrap(true);
    m_caption->setAlignment(Qt::AlignTop | Qt::AlignLeft);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(secondary(createControls()));
    layout->addWidget(m_chart, 1);
    layout->addWidget(m_caption);
    layout->addWidget(secondary(new StartNotice(model)));
    offerWaves(*m_quantity, model);
    connect(&model.waves(), &Follower::changed, &m_refreshTimer, [this] {
        if (!m_refreshTimer.isActive())
            m_refreshTimer.start();
    });

    followRule(this, model, [this](const Rule& rule, const Words& words) {
        m_words = words;
        m_realQuakes->setVisible(rule.traits().look == Look::Forces);
    });
    m_refreshTimer.setSingleShot(true);
    m_refreshTimer.setInterval(100);
    connect(&m_refreshTimer, &QTimer::timeout, this, &HistogramPanel::refresh);
    connect(&model, &LabModel::frameReady, this, [this] {
        if (!m_refreshTimer.isActive())
            m_refreshTimer.start();
    });
    connect(&model.curves(), &Curves::changed, this, &HistogramPanel::refresh);
    connect(m_quantity, &QComboBox::currentIndexChanged, this, &HistogramPanel::refresh);
    connect(m_chart, &Chart::rangeDragged, this, [this](double min, double max) {
        moveRange(min, max, QApplication::mouseButtons() == Qt::NoButton);
    });
    styled(this, [this] {
        m_caption->setMinimumHeight(3 * fontMetrics().lineSpacing());
        refresh();
    });
}

QWidget* HistogramPanel::createControls() {
    m_form = new QToolButton;
    m_form->setObjectName("chartForm");
    connect(m_form, &QToolButton::clicked, this, &HistogramPanel::toggleBars);
    m_pin = new QToolButton;
    m_pin->setObjectName("pin");
    m_pin->setText(tr("Pin curve"));
    m_pin->setToolTip(tr("Keep this curve to compare it with the next"));
    connect(m_pin, &QToolButton::clicked, this, [this] { m_model.curves().pin(); });
    auto* options = new QToolButton;
    options->setText(tr("Options") + QStringLiteral(" ▾"));
    options->setAccessibleName(tr("Options"));
    // A button's own menu would run an event loop inside the click.
    connect(options, &QToolButton::clicked, this, [options, menu = createMenu()] {
        menu->popup(options->mapToGlobal(options->rect().bottomLeft()));
    });

    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    m_quantity->setMinimumWidth(1);
    row->addWidget(m_quantity);
    row->addWidget(m_form);
    row->addStretch();
    row->addWidget(m_pin);
    row->addWidget(options);
    auto* controls = new QWidget;
    auto* layout = new QVBoxLayout(controls);
    layout->setContentsMargins({});
    layout->addLayout(row);
    layout->addWidget(createRangeRow());
    return controls;
}

QMenu* HistogramPanel::createMenu() {
    auto* menu = new QMenu(this);
    const auto addSwitch = [&](const char* name, const QString& text, bool on) {
        QAction* action = menu->addAction(text);
        action->setObjectName(name);
        action->setCheckable(true);
        action->setChecked(on);
        connect(action, &QAction::toggled, this, &HistogramPanel::refresh);
        return action;
    };
    m_bars = addSwitch("bars", tr("Bars of counts"), true);
    m_middle = addSwitch("middle", tr("Mean and median"), true);
    m_logarithmic = addSwitch("logarithmic", tr("Logarithmic axes"), true);
    m_cumulative = addSwitch("cumulative", tr("Cumulative"), false);
    m_errorBars = addSwitch("error_bars", tr("Error bars"), true);
    m_warmup = addSwitch("warmup", tr("Warm-up"), true);
    m_realQuakes = addSwitch("real_quakes", tr("Real earthquakes"), false);
    menu->addSeparator();
    m_fit = addSwitch("fit", tr("Fit a power law"), true);
    m_typedRange = addSwitch("typed_range", tr("Type the fit range"), false);
    menu->addAction(tr("Standard fit range"), &m_model.curves(), &Curves::resetRanges);
    menu->addSeparator();
    addPinMenus(*menu, m_model.curves(), [this] { return curveStyle().quantity; });
    return menu;
}

QWidget* HistogramPanel::createRangeRow() {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    const auto addBox = [&](const char* name, const QString& text) {
        auto* box = new NumberBox(1, 1e12);
        box->setObjectName(name);
        box->setAccessibleName(text);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        auto* label = new QLabel(text);
        label->setBuddy(box);
        layout->addWidget(label);
        layout->addWidget(box, 1);
        connect(box, &NumberBox::valueChanged, this,
                [this] { moveRange(m_min->value(), m_max->value(), true); });
        return box;
    };
    m_min = addBox("fit_min", tr("Fit from"));
    m_max = addBox("fit_max", tr("up to"));
    row->hide();
    connect(m_typedRange, &QAction::toggled, row, &QWidget::setVisible);
    return row;
}

QList<QAction*> HistogramPanel::switches() const {
    return {m_bars, m_middle, m_logarithmic, m_cumulative, m_errorBars,
            m_fit,  m_warmup, m_typedRange,  m_realQuakes};
}

QJsonObject HistogramPanel::viewState() const {
    QJsonObject state{{"quantity", nameOf(curveStyle().quantity)}};
    for (const QAction* action : switches())
        state.insert(action->objectName(), action->isChecked());
    return state;
}

void HistogramPanel::setViewState(const QJsonObject& state) {
    Quantity chosen = Quantity::Size;
    for (int index = 0; index < m_quantity->count(); ++index) {
        if (state["quantity"] == nameOf(Quantity(index)))
            chosen = Quantity(index);
    }
    m_quantity->setCurrentIndex(int(chosen));
    for (QAction* action : switches())
        action->setChecked(state[action->objectName()].toBool(
            action != m_cumulative && action != m_typedRange && action != m_realQuakes));
}

bool HistogramPanel::showsRealQuakes() const {
    return m_realQuakes->isVisible() && m_realQuakes->isChecked() &&
           Quantity(m_quantity->currentIndex()) != Quantity::Duration;
}

bool HistogramPanel::showsBars() const {
    return m_bars->isChecked() && !showsRealQuakes();
}

void HistogramPanel::toggleBars() {
    const bool bars = !showsBars();
    if (bars)
        m_realQuakes->setChecked(false);
    m_bars->setChecked(bars);
}

CurveStyle HistogramPanel::curveStyle() const {
    return {Quantity(m_quantity->currentIndex()), m_logarithmic->isChecked(),
            m_cumulative->isChecked() || showsRealQuakes(), m_errorBars->isChecked()};
}

void HistogramPanel::moveRange(double min, double max, bool stepped) {
    const Quantity quantity = curveStyle().quantity;
    const Curve& curve = m_model.curves().current();
    const Histogram& histogram = histogramOf(curve.statistics.counted, quantity);
    const FitRange old = curve.ranges[quantity];
    // A key's small step must reach the next border, or it would be rounded away.
    const auto bound = [stepped](double wanted, std::int64_t now, std::int64_t down, std::int64_t up) {
        const std::int64_t rounded = std::llround(wanted);
        if (!stepped || wanted == double(now))
            return rounded;
        return wanted < double(now) ? std::min(rounded, down) : std::max(rounded, up);
    };
    m_model.curves().setRange(quantity, {bound(min, old.min, old.min - 1, histogram.slotHigh(old.min) + 1),
                                         bound(max, old.max, histogram.slotLow(old.max) - 1, old.max + 1)});
}

void HistogramPanel::refresh() {
    const Curve& curve = m_model.curves().current();
    const Quantity quantity = curveStyle().quantity;
    const FitRange range = curve.ranges[quantity];
    const RangeFit result = Estimates(curve.setup, curve.statistics).fit(quantity, range);
    Plot plot = plotOf(result);
    // A first avalanche has probability 1, and an automatic axis would go on to 10.
    const auto isSparse = [](const Series& series) { return series.points.size() <= 1; };
    if (plot.y.logarithmic && std::ranges::all_of(plot.series, isSparse))
        plot.y.range = Interval{1e-5, 1};
    m_chart->setPlot(std::move(plot));
    m_caption->setText(captionOf(result));
    m_form->setText(showsBars() ? tr("Log–log") : tr("Bars"));
    m_form->setToolTip(showsBars() ? tr("Show probabilities on logarithmic axes, with a fitted power law")
                                   : tr("Show bars of plain counts"));
    for (QAction* action : {m_logarithmic, m_errorBars, m_fit, m_typedRange})
        action->setEnabled(!showsBars());
    m_cumulative->setEnabled(!showsBars() && !showsRealQuakes());
    m_pin->setEnabled(m_model.curves().canPin());
    m_min->showValue(double(range.min));
    m_max->showValue(double(range.max));
}

Plot HistogramPanel::plotOf(const RangeFit& result) const {
    const Curves& curves = m_model.curves();
    const Statistics& statistics = curves.current().statistics;
    const CurveStyle style = curveStyle();
    const bool fitted = m_fit->isChecked();
    const auto& palette = colors().series;
    Plot plot = style.emptyPlot(m_words);
    plot.placeholder = tr("Step or run, and the histogram grows here.");
    if (m_middle->isChecked() && !showsRealQuakes())
        plot.marks = CountBars::marks(curves.current(), style.quantity);
    if (showsBars()) {
        CountBars::draw(plot, curves, style.quantity, m_warmup->isChecked());
        return plot;
    }

    const auto addEarlier = [&](const Curve& curve, QColor color) {
        plot.series.push_back(
            style.points(histogramOf(curve.statistics.counted, style.quantity),
                         nameOfCurve(curves, curve, fitted ? std::optional(style.quantity) : std::nullopt),
                         color, Series::Style::Line));
    };
    if (curves.ghost())
        addEarlier(*curves.ghost(), colors().ghost);
    for (std::size_t i = 0; i < curves.pins().size(); ++i)
        addEarlier(curves.pins()[i], pinColor(i));
    const Histogram& warmup = histogramOf(statistics.warmup, style.quantity);
    if (m_warmup->isChecked() && warmup.count() > 0)
        plot.series.push_back(style.points(warmup, tr("Warm-up"), palette[1], Series::Style::Points));

    if (showsRealQuakes())
        plot.series.push_back(RealQuakes::series());

    const Histogram& counted = histogramOf(statistics.counted, style.quantity);
    const bool alone = plot.series.empty();
    plot.series.push_back(
        style.points(counted, nameOfCurve(curves, curves.current()), palette[0], Series::Style::Points));
    plot.series.back().inLegend = !alone;
    if (fitted && counted.count() > 0) {
        const FitRange range = curves.current().ranges[style.quantity];
        plot.band = {double(range.min), double(range.max)};
        if (result.fit)
            plot.series.push_back(style.line(counted, *result.fit));
    }
    return plot;
}

QString HistogramPanel::captionOf(const RangeFit& result) const {
    if (m_model.frame()->pile().warmingUp())
        return HistogramCaption::onWarmup(*m_model.frame());
    if (showsRealQuakes())
        return RealQuakes::caption();
    if (showsBars())
        return CountBars::caption(m_model.curves().current(), curveStyle().quantity);
    if (!m_fit->isChecked())
        return {};
    return HistogramCaption::onFit(m_model.curves().current(), curveStyle().quantity, result);
}

} // namespace lavina::sandpile
