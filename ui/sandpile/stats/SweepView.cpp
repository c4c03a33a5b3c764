#include "ui/sandpile/stats/SweepView.h"

#include "ui/render/Format.h"
#include "ui/render/Palette.h"
#include "ui/sandpile/stats/CurveStyle.h"
#include "ui/sandpile/stats/MomentsPlot.h"
#include "ui/sandpile/stats/RuleWords.h"
#include "ui/widgets/Chart.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/Restyle.h"
#include "ui/widgets/SliderSpin.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTableWidget>

#include <cmath>

namespace lavina::sandpile {
namespace {

/// Finite-size scaling says P(x) = x^−exponent · f(x / side^dimension). This leaves f.
void collapseSeries(Series& series, int side, double exponent, double dimension) {
    for (qsizetype i = 0; i < series.points.size(); ++i) {
        QPointF& point = series.points[i];
        const double lift = std::pow(point.x(), exponent);
        point = {point.x() / std::pow(side, dimension), point.y() * lift};
        series.errors[i] *= lift;
    }
}

} // namespace

SweepView::SweepView(QWidget* parent)
    : QWidget(parent), m_chart(new Chart), m_quantity(CurveStyle::newQuantityBox()),
      m_collapse(new QCheckBox(tr("Collapse the curves"))),
      m_exponent(new SliderSpin(tr("Exponent τ"), 0.5, 3, 2)),
      m_dimension(new SliderSpin(tr("Cut-off exponent D"), 0, 3.5, 2)), m_table(new QTableWidget(0, 6)),
      m_notice(new Notice), m_scalingText(named(new QLabel, "scaling")),
      m_takeScaling(buttonOf("takeScaling", tr("Collapse by these"), [this] {
          takeScaling();
          m_quantity->setCurrentIndex(int(Quantity::Size));
          m_collapse->setChecked(true);
      })) {
    m_quantity->addItem(tr("Moments"));
    m_scalingText->setWordWrap(true);
    m_takeScaling->setAutoDefault(false);
    m_collapse->setToolTip(tr("Rescale the curves, then move the sliders until they fall on one another"));
    m_exponent->setObjectName("exponent");
    m_exponent->setValue(1);
    m_dimension->setObjectName("dimension");
    m_dimension->setValue(2);
    m_table->setAccessibleName(tr("Results"));

    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    for (const int withError : {1, 4})
        m_table->horizontalHeader()->setSectionResizeMode(withError, QHeaderView::ResizeToContents);
    m_table->verticalHeader()->hide();
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setTabKeyNavigation(false);

    auto* choices = new QVBoxLayout;
    choices->addWidget(m_quantity);
    choices->addWidget(m_collapse);
    auto* controls = new QHBoxLayout;
    controls->setSpacing(16);
    choices->setSpacing(4);
    controls->addLayout(choices);
    for (SliderSpin* slider : {m_exponent, m_dimension}) {
        controls->addWidget(slider, 1);
        connect(slider, &SliderSpin::moved, this, &SweepView::drawCurves);
    }
    auto* scaling = new QHBoxLayout;
    scaling->addWidget(m_scalingText, 1);
    scaling->addWidget(m_takeScaling);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_chart, 1);
    layout->addWidget(m_notice);
    layout->addLayout(scaling);
    layout->addLayout(controls);
    layout->addWidget(m_table);

    connect(m_collapse, &QCheckBox::toggled, this, &SweepView::drawCurves);
    connect(m_quantity, &QComboBox::currentIndexChanged, this, &SweepView::drawCurves);
    connect(m_quantity, &QComboBox::currentIndexChanged, this, &SweepView::fillTable);
    styled(this, [this] {
        m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
        m_table->setFixedHeight(m_table->horizontalHeader()->sizeHint().height() +
                                4 * m_table->verticalHeader()->defaultSectionSize() + 4);
        drawCurves();
    });
    fillTable();
}

void SweepView::setKind(const Setup& kind) {
    if (!m_results.empty())
        return;
    m_kind = kind;
    drawCurves();
    fillTable();
}

void SweepView::setResults(std::vector<SideResult> results) {
    m_results = std::move(results);
    if (!m_results.empty())
        m_kind = m_results.front().setup;
    m_scaling = scalingOf(m_results);
    takeScaling();
    fillTable();
}

bool SweepView::showsMoments() const {
    return m_quantity->currentIndex() == int(quantities.size());
}

Quantity SweepView::quantity() const {
    return showsMoments() ? Quantity::Size : Quantity(m_quantity->currentIndex());
}

void SweepView::takeScaling() {
    if (m_scaling) {
        m_dimension->setValue(m_scaling->dimension.value);
        // Where the grid does not set the cut-off, D is near 0 and the moments say nothing of τ.
        if (m_scaling->dimension.value > 0.5)
            m_exponent->setValue(m_scaling->exponent.value);
    }
    drawCurves();
}

void SweepView::drawCurves() {
    m_scalingText->setText(MomentsPlot::caption(m_scaling));
    m_takeScaling->setEnabled(m_scaling.has_value());
    m_collapse->setEnabled(!showsMoments());
    for (SliderSpin* slider : {m_exponent, m_dimension})
        slider->setEnabled(m_collapse->isChecked() && !showsMoments());
    const CurveStyle style{.quantity = quantity()};
    const Words words = m_kind.rule().words();
    Plot plot = showsMoments() ? MomentsPlot::of(m_results, m_scaling) : style.emptyPlot(words);
    if (!m_kind.isClassic())
        plot.title += ": " + kindName(m_kind);
    // A fit that ends at the same size on two grids is ended by the dial.
    const auto fitEnd = [](const SideResult& result) { return result.ranges[Quantity::Area].max; };
    const bool dialCutsOff =
        m_kind.dial > 0 && std::ranges::adjacent_find(m_results, {}, fitEnd) != m_results.end();
    m_notice->setMessage(
        dialCutsOff && (m_collapse->isChecked() || showsMoments())
            ? tr("On large grids %1 sets the cut-off, and L does not. These curves meet at D = 0.")
                  .arg(words.dialSymbol)
            : QString());
    plot.placeholder = tr("Run a sweep, or open the folder of one.");
    if (showsMoments())
        return m_chart->setPlot(std::move(plot));
    if (m_collapse->isChecked()) {
        plot.x.title =
            QString("%1 / L^%2").arg(m_quantity->currentText(), fixedText(m_dimension->value(), 2));
        plot.y.title += QString(" × %1^%2").arg(m_quantity->currentText(), fixedText(m_exponent->value(), 2));
    }
    for (const SideResult& result : m_results) {
        const QColor color = colors().series[plot.series.size() % colors().series.size()];
        plot.series.push_back(style.points(histogramOf(result.estimates.histograms(), style.quantity),
                                           QString("L = %1").arg(result.side), color,
                                           Series::Style::LinePoints));
        if (m_collapse->isChecked())
            collapseSeries(plot.series.back(), result.side, m_exponent->value(), m_dimension->value());
    }
    m_chart->setPlot(std::move(plot));
}

void SweepView::fillTable() {
    m_table->setHorizontalHeaderLabels({tr("Side L"), tr("Mean size"), tr("Exact"),
                                        m_kind.rule().words().meanHeight, tr("Exponent"), tr("Fit range")});
    const auto hideIfEmpty = [this](int column, std::optional<double> SideResult::*figure) {
        const auto has = [figure](const SideResult& result) { return (result.*figure).has_value(); };
        m_table->setColumnHidden(column, std::ranges::none_of(m_results, has));
    };
    hideIfEmpty(2, &SideResult::expectedMeanSize);
    hideIfEmpty(3, &SideResult::meanHeight);
    m_table->setRowCount(int(m_results.size()));
    for (int row = 0; row < m_table->rowCount(); ++row) {
        const SideResult& result = m_results[std::size_t(row)];
        const FitRange range = result.ranges[quantity()];
        const auto fit = result.estimates.fit(quantity(), range).fit;
        const QStringList cells = {
            QString::number(result.side),
            CurveStyle::estimateText(result.meanSize.value, result.meanSize.error),
            result.expectedMeanSize ? realText(*result.expectedMeanSize, 6) : QString(),
            realText(result.meanHeight.value_or(NAN), 4),
            fit ? CurveStyle::estimateText(fit->law.exponent, fit->error) : tr("too few"),
            countText(range.min) + " – " + countText(range.max)};
        for (int column = 0; column < cells.size(); ++column) {
            auto* item = new QTableWidgetItem(cells[column]);
            item->setTextAlignment(Qt::AlignCenter);
            m_table->setItem(row, column, item);
        }
    }
}

} // namespace lavina::sandpile
