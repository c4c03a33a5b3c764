#include "ui/sandpile/PileFigures.h"

#include "core/sandpile/inspect/SlowMotion.h"
#include "core/sandpile/rules/btw/Theory.h"
#include "ui/render/Format.h"
#include "ui/render/Palette.h"
#include "ui/widgets/Figures.h"
#include "ui/widgets/Restyle.h"

#include <QHBoxLayout>

namespace lavina::sandpile {

MeanHeightChart::MeanHeightChart(const SandpileModel& model, QWidget* parent) : Chart(parent) {
    connect(&model, &LabModel::frameReady, this, [this, &model] { follow(*model.frame()); });
    styled(this, [this, &model] { follow(*model.frame()); });
}

void MeanHeightChart::follow(const SandpileExperiment& frame) {
    const Setup& setup = frame.setup();
    const Totals& totals = frame.pile().totals();
    const MassSeries& masses = frame.pile().masses();
    const double cells = double(setup.rows) * setup.cols;
    Series measured{.name = tr("mean height"), .color = colors().series[0], .inLegend = false};
    for (const std::int64_t mass : masses.samples)
        measured.points.append({double(measured.points.size() * masses.stride), double(mass) / cells});
    measured.points.append({double(totals.drops), double(totals.mass()) / cells});

    const double limit = setup.criticalHeight - minCriticalHeight + bulkDensity;
    const double end = std::max(double(totals.drops), 10.0);
    Series infinite{tr("endless grid"), colors().ghost, Series::Style::Dashed, {{0, limit}, {end, limit}}};
    if (frame.pile().warmingUp())
        infinite = {.inLegend = false}; // a class may still be guessing where the height will settle
    setPlot({.title = tr("Mean height"),
             .x = {.title = tr("flakes dropped"), .fromZero = true},
             .y = {.range = Interval{0, double(setup.criticalHeight - 1)}},
             .series = {infinite, measured}});
}

PileFigures::PileFigures(const SandpileModel& model, const SlowMotion& slowMotion, QWidget* parent)
    : QWidget(parent),
      m_avalanche(new Figures(tr("This avalanche"), {tr("Size"), tr("Area"), tr("Duration"), tr("Lost")})),
      m_totals(new Figures(tr("In all"),
                           {tr("Flakes"), tr("Avalanches"), tr("Largest"), tr("Topplings"), tr("Lost")})) {
    m_avalanche->setObjectName("avalancheFigures");
    m_avalanche->setToolTip(
        tr("Size: topplings. Area: cells that toppled. Duration: time steps. Lost: flakes "
           "over the border."));
    m_totals->setObjectName("totalFigures");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 0, 4, 0);
    styled(this, [this, row] { row->setSpacing(fontMetrics().height()); });
    row->addWidget(m_avalanche, 1, Qt::AlignTop);
    row->addWidget(m_totals, 1);

    const auto update = [this, &model, &slowMotion] {
        const auto& moment = slowMotion.moment();
        follow(*model.frame(), moment ? moment->trace.avalanche() : slowMotion.avalanche().drop.avalanche);
    };
    connect(&model, &LabModel::frameReady, this, update);
    connect(&slowMotion, &SlowMotion::changed, this, update);
    update();
}

void PileFigures::follow(const SandpileExperiment& frame, const Avalanche& avalanche) {
    const Totals& totals = frame.pile().totals();
    m_avalanche->setValues(frame.lastAvalanche()
                               ? QStringList{countText(avalanche.size), countText(avalanche.area),
                                             countText(avalanche.duration), countText(avalanche.lost)}
                               : QStringList());
    m_totals->setValues({countText(totals.drops), countText(totals.avalanches),
                         countText(frame.pile().statistics().largest.avalanche.size),
                         countText(totals.topplings), countText(totals.lost)});
}

} // namespace lavina::sandpile
