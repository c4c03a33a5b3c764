#include "ui/sandpile/stats/TimeChart.h"

#include "ui/render/Palette.h"
#include "ui/sandpile/stats/RuleWords.h"
#include "ui/widgets/Restyle.h"

namespace lavina::sandpile {
namespace {

double highestMean(const Setup& setup) {
    const Look look = setup.rule().traits().look;
    if (look == Look::Forces)
        return 1;
    return (setup.criticalHeight - 1) * (look == Look::Profile ? setup.cols : 1);
}

} // namespace

TimeChart::TimeChart(const SandpileModel& model, QWidget* parent) : Chart(parent) {
    followRule(this, model, [this](const Rule&, const Words& words) { m_words = words; });
    connect(&model, &LabModel::frameReady, this, [this, &model] { follow(*model.frame()); });
    styled(this, [this, &model] { follow(*model.frame()); });
}

void TimeChart::follow(const SandpileExperiment& frame) {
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

} // namespace lavina::sandpile
