#include "ui/sandpile/stats/HistogramCaption.h"

#include "ui/render/Format.h"
#include "ui/sandpile/stats/CurveStyle.h"

#include <cmath>

namespace lavina::sandpile {

QString HistogramCaption::onWarmup(const SandpileExperiment& frame) {
    const Setup& setup = frame.setup();
    const Warmup warmup = setup.rule().warmup(setup, frame.pile().medium().topology());
    if (warmup.until != Warmup::Until::EveryCellToppled || setup.drive != Drive::Center)
        return setup.rule().words().warmup;
    return tr("Nothing is counted until every cell has toppled. Centre drops may never get that far: "
              "try random drops or the critical start.");
}

QString HistogramCaption::onFit(const Curve& curve, Quantity quantity, const RangeFit& result) {
    const Words words = curve.setup.rule().words();
    const FitRange range = curve.ranges[quantity];
    const QString min = countText(range.min);
    const QString max = countText(range.max);
    if (quantity == Quantity::Wave && !result.fit)
        return tr("A wave is all that topples when the cell that was hit topples once.");
    if (result.count < enoughValuesToFit)
        return words.tooFew.arg(countText(result.count), countText(enoughValuesToFit), min, max);
    if (!result.fit)
        return tr("No power law fits from %1 to %2. Widen the range.").arg(min, max);

    const double tau = result.fit->law.exponent;
    const bool inCutOff = range.max > 2 * curve.standardRanges[quantity].max;
    const QString exponent = tr("Exponent τ = %1, fitted from %2 to %3.")
                                 .arg(CurveStyle::estimateText(tau, result.fit->error), min, max);
    if (quantity == Quantity::Wave) {
        const std::int64_t measured = curve.statistics.octaves[std::size_t(quantity)].count();
        return exponent + '\n' + tr("A wave is all that topples when the cell that was hit topples once.") +
               ' ' + tr("Exact on an endless grid: 1. Flakes so far: %1.").arg(countText(measured));
    }
    return QStringList{
        exponent,
        tr("τ is the slope: 10 times as large, %1 times as rare.").arg(realText(std::pow(10, tau), 2)),
        inCutOff ? tr("The range reaches into the cut-off.") : words.inRange.arg(countText(result.count))}
        .join('\n');
}

} // namespace lavina::sandpile
