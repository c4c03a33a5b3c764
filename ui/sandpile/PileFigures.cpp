#include "ui/sandpile/PileFigures.h"

#include "core/sandpile/inspect/SlowMotion.h"
#include "ui/render/Format.h"
#include "ui/render/Palette.h"
#include "ui/sandpile/stats/RuleWords.h"
#include "ui/widgets/Figures.h"
#include "ui/widgets/Restyle.h"

#include <QHBoxLayout>

namespace lavina::sandpile {

namespace {

double highestMean(const Setup& setup) {
    const Look look = setup.rule().traits().look;
    if (look == Look::Forces)
        return 1;
    return (setup.criticalHeight - 1) * (look == Look::Profile ? setup.cols : 1);
}

} // namespace

MeanHeightChart::MeanHeightChart(const SandpileModel& model, QWidget* parent) : Chart(parent) {
    followRule(this, model, [this](const Rule&, const Words& words) { m_words = words; });
    connect(&model, &LabModel::frameReady, this, [this, &model] { follow(*model.frame()); });
    styled(this, [this, &model] { follow(*model.frame()); });
}

void MeanHeightChart::follow(const SandpileExperiment& frame) {
    const Setup& setup = frame.setup();
    const Sandpile& pile = frame.pile();
    const auto drops = double(pile.totals().drops);
    const double unit = setup.rule().gaugeUnit(setup, pile.medium().topology());
    Series measured{.name = m_words.meanHeight, .color = colors().series[0], .inLegend = false};
    for (const std::int64_t gauge : pile.masses().samples)
        measured.points.append({double(measured.points.size() * pile.masses().stride), double(gauge) / unit});
    if (!pile.inAvalanche())
        measured.points.append({drops, double(pile.medium().gauge()) / unit});

    Series expected{.inLegend = false};
    for (const auto& [of, kind, value] : setup.rule().predictions(setup, {})) {
        // During warm-up a class may still be guessing where the height will settle.
        if (of == Prediction::Of::MeanHeight && !pile.warmingUp())
            expected = {kind == Prediction::Kind::Exact ? tr("exact") : tr("endless grid"),
                        colors().ghost,
                        Series::Style::Dashed,
                        {{0, value}, {std::max(drops, 10.0), value}}};
    }
    setPlot({.title = m_words.meanHeight,
             .x = {.title = m_words.dropsAxis, .fromZero = true},
             .y = {.range = Interval{0, highestMean(setup)}},
             .series = {expected, measured}});
}

PileFigures::PileFigures(const SandpileModel& model, const SlowMotion& slowMotion, QWidget* parent)
    : QWidget(parent), m_avalanche(new Figures(model.words().thisAvalanche, QStringList(4))),
      m_totals(new Figures(tr("In all"), QStringList(5))) {
    followRule(this, model, [this](const Rule&, const Words& words) {
        m_avalanche->rename(words.thisAvalanche, {tr("Size"), tr("Area"), tr("Duration"), words.lost});
        m_avalanche->setToolTip(words.figures);
        m_totals->rename(tr("In all"),
                         {words.drops, words.avalanches, tr("Largest"), words.topplings, words.lost});
    });
    m_avalanche->setObjectName("avalancheFigures");
    m_totals->setObjectName("totalFigures");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 0, 4, 0);
    styled(this, [this, row] { row->setSpacing(fontMetrics().height()); });
    row->addWidget(m_avalanche, 1, Qt::AlignTop);
    row->addWidget(m_totals, 1, Qt::AlignTop);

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
