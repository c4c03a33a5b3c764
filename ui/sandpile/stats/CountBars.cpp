#include "ui/sandpile/stats/CountBars.h"

#include "core/base/Numbers.h"
#include "ui/render/Format.h"
#include "ui/render/Palette.h"
#include "ui/sandpile/stats/PinMenu.h"

#include <cmath>

namespace lavina::sandpile {
namespace {

constexpr qsizetype fewestBars = 3;

struct Middle {
    double median = 0;
    double mean = 0;
};

/// The median is exact up to 100, and has two digits beyond. The mean has three.
Middle middleOf(const Curve& curve, Quantity quantity) {
    const Histogram& histogram = histogramOf(curve.statistics.counted, quantity);
    const auto half = double(histogram.count()) / 2;
    Middle middle;
    double below = 0;
    for (const Tally& tally : histogram.tallies()) {
        if (below < half && below + double(tally.count) >= half) {
            const double within = (half - below) / double(tally.count);
            middle.median = roundedToDigits(
                std::ceil(double(tally.low - 1) + within * double(tally.high - tally.low + 1)), 2);
        }
        below += double(tally.count);
        middle.mean += double(tally.count) * std::exp(tally.meanLog) / double(histogram.count());
    }
    middle.mean = roundedToDigits(middle.mean, 3);
    return middle;
}

QString nameOfDecade(qsizetype index, const std::vector<Tally>& decades) {
    if (index >= 6)
        return powerOfTenText(int(index)) + "–" + powerOfTenText(int(index) + 1);
    const auto low = std::llround(std::pow(10, index));
    const Tally decade = index < std::ssize(decades) ? decades[std::size_t(index)] : Tally{low, 10 * low - 1};
    return countText(decade.low) + (index < 3 ? "–" : "–\n") + countText(decade.high);
}

Series seriesOfCounts(const Histogram& histogram, double total, Series series) {
    for (const Tally& decade : histogram.decades()) {
        const double share = double(decade.count) / double(histogram.count());
        series.points << QPointF(double(series.points.size()) + 0.5, std::round(share * total));
        series.notes << CountBars::tr("From %1 to %2: %3 of %4 (%5%)")
                            .arg(countText(decade.low), countText(decade.high), countText(decade.count),
                                 countText(histogram.count()), realText(100 * share, 2));
    }
    return series;
}

} // namespace

void CountBars::draw(Plot& plot, const Curves& curves, Quantity quantity, bool withWarmup) {
    const Statistics& statistics = curves.current().statistics;
    const bool isWarmup = withWarmup && histogramOf(statistics.counted, quantity).count() == 0;
    const Histogram& live = histogramOf(isWarmup ? statistics.warmup : statistics.counted, quantity);

    const auto addEarlier = [&](const Curve& curve, QColor color) {
        const Histogram& earlier = histogramOf(curve.statistics.counted, quantity);
        const QString name = nameOfCurve(curves, curve);
        plot.series.push_back(seriesOfCounts(
            earlier, double((live.count() > 0 ? live : earlier).count()),
            {live.count() > 0 ? tr("%1 (scaled)").arg(name) : name, color, Series::Style::LinePoints}));
    };
    if (curves.ghost())
        addEarlier(*curves.ghost(), colors().ghost);
    for (std::size_t i = 0; i < curves.pins().size(); ++i)
        addEarlier(curves.pins()[i], pinColor(i));
    plot.series.push_back(seriesOfCounts(
        live, double(live.count()),
        {.name = isWarmup ? tr("Warm-up") : nameOfCurve(curves, curves.current()),
         .color = blend(colors().background.rgb(), colors().series[isWarmup ? 1 : 0].rgb(), 150),
         .style = Series::Style::Bars,
         .inLegend = isWarmup || !plot.series.empty()}));

    qsizetype bars = fewestBars;
    double highest = 4;
    for (const Series& series : plot.series) {
        bars = std::max(bars, series.points.size());
        for (const QPointF& point : series.points)
            highest = std::max(highest, point.y());
    }
    plot.x.logarithmic = false;
    const std::vector<Tally> decades = live.decades();
    for (qsizetype i = 0; i < bars; ++i)
        plot.x.categories << nameOfDecade(i, decades);
    plot.y = {.title = tr("How many"), .range = Interval{0, 1.2 * highest}, .whole = true};
    for (Mark& mark : plot.marks)
        mark.x = std::log10(mark.x);
}

std::vector<Mark> CountBars::marks(const Curve& curve, Quantity quantity) {
    if (histogramOf(curve.statistics.counted, quantity).count() == 0)
        return {};
    const auto [median, mean] = middleOf(curve, quantity);
    return {{median, tr("median %1").arg(realText(median)), colors().text},
            {mean, tr("mean %1").arg(realText(mean)), colors().warning}};
}

QString CountBars::caption(const Curve& curve, Quantity quantity) {
    const Histogram& histogram = histogramOf(curve.statistics.counted, quantity);
    if (histogram.count() == 0)
        return {};
    const auto [median, mean] = middleOf(curve, quantity);
    return tr("Half of the %1 counted are %2 or less: the median. The mean is %3, and the largest %4.")
        .arg(countText(histogram.count()), realText(median), realText(mean), countText(histogram.largest()));
}

} // namespace lavina::sandpile
