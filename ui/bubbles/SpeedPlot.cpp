#include "ui/bubbles/SpeedPlot.h"

#include "ui/render/Palette.h"

#include <cmath>

namespace lavina::bubbles {
namespace {

QPointF plotted(double diameter, double speed) {
    return {diameter * 1e3, speed * 100};
}

/// The points crowd towards small diameters, where the curves bend most.
QList<QPointF> curveOf(Law law, const Liquid& liquid, Range diameters) {
    constexpr int segments = 90;
    QList<QPointF> points;
    for (int i = 0; i <= segments; ++i) {
        const double diameter = diameters.min * std::pow(diameters.max / diameters.min, double(i) / segments);
        points << plotted(diameter, riseSpeed(law, liquid, diameter));
    }
    return points;
}

} // namespace

Plot SpeedPlot::of(const Glass& glass, bool theory) {
    using Style = Series::Style;
    const Settings& settings = glass.settings();
    const Range present = glass.recipe().diameters();
    const Range shown{0.6 * present.min, 1.05 * present.max};
    const auto speedBy = [&](Law law) { return riseSpeed(law, settings.liquid, present.max); };
    Plot plot{.title = tr("Speed against diameter"),
              .x = {tr("Diameter (mm)"), false, Interval{0, shown.max * 1e3}},
              // In a thick liquid the laws are too far apart for a linear axis.
              .y = {tr("Speed (cm/s)"), speedBy(Law::Mendelson) > 5 * speedBy(Law::TomiyamaPure), {}, true},
              .placeholder = tr("Bubbles appear here as they rise.")};

    if (theory) {
        for (const Law law : allLaws) {
            plot.series.push_back({parameters()["law"].titles().at(int(law)),
                                   colors().series[std::array{0U, 2U, 3U}.at(std::size_t(law))],
                                   law == settings.law ? Style::Line : Style::Dashed,
                                   curveOf(law, settings.liquid, shown)});
        }
        // The curves coincide for large bubbles, and the chosen one belongs on top.
        std::ranges::stable_partition(plot.series, [](const Series& s) { return s.style == Style::Dashed; });
    }

    Series bubbles{tr("Bubbles"), colors().series[1],
                   glass.recent().size() > 100 ? Style::Dots : Style::Points};
    for (const Measurement& recent : glass.recent())
        bubbles.points << plotted(recent.diameter, recent.speed);
    for (const Bubble& racer : glass.recipe().lastRace()) {
        if (racer.hasPopped(glass.time()))
            bubbles.points << plotted(racer.diameter, racer.speed);
    }
    plot.series.push_back(bubbles);

    if (theory && settings.liquid == liquids().front()) {
        Series measured{tr("Measured (Duineveld)"), colors().text, Style::Points};
        for (const Measurement& point : duineveldsMeasurements) {
            if (point.diameter <= shown.max)
                measured.points << plotted(point.diameter, point.speed);
        }
        plot.series.push_back(measured);
    }
    return plot;
}

} // namespace lavina::bubbles
