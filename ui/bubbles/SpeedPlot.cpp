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

Series SpeedPlot::bubblesIn(const Glass& glass) {
    QList<QPointF> points;
    const auto addAsItIs = [&](const Bubble& bubble) {
        const auto state = glass.ascent().at(bubble, std::min(glass.time(), bubble.popTime()));
        points << plotted(state.diameter, state.speed);
    };
    if (glass.settings().growth > 0) {
        const std::size_t stride = glass.bubbles().size() / Glass::recentBubbles + 1;
        for (std::size_t i = 0; i < glass.bubbles().size(); i += stride)
            addAsItIs(glass.bubbles()[i]);
    } else {
        for (const Measurement& recent : glass.recent())
            points << plotted(recent.diameter, recent.speed);
    }
    for (const Bubble& racer : glass.recipe().lastRace()) {
        if (racer.hasPopped(glass.time()))
            addAsItIs(racer);
    }
    const bool many = points.size() > 100 || glass.settings().growth > 0;
    return {tr("Bubbles"), colors().series[1], many ? Series::Style::Dots : Series::Style::Points, points};
}

Plot SpeedPlot::of(const Glass& glass, Layers layers, const std::vector<Measurement>& own) {
    using Style = Series::Style;
    const Settings& settings = glass.settings();
    Range present = glass.diameters();
    Series yours{tr("Your measurements"), colors().series[layers.bubbles ? 6 : 1], Style::Points};
    for (const Measurement& point : own) {
        yours.points << plotted(point.diameter, point.speed);
        present.max = std::max(present.max, point.diameter);
    }
    const Range shown{0.6 * present.min, 1.05 * present.max};
    const auto speedBy = [&](Law law) { return riseSpeed(law, settings.liquid, present.max); };
    // Mendelson's speed has no bound for tiny bubbles and ignores viscosity. Unless it is the chosen law, it
    // must not flatten the curves that hold.
    const bool byMendelson = settings.law == Law::Mendelson;
    const double ceiling = 200 * speedBy(Law::TomiyamaPure); // cm/s
    Plot plot{.title = tr("Speed against diameter"),
              .x = {tr("Diameter (mm)"), false, Interval{0, shown.max * 1e3}},
              // In a thick liquid the laws are too far apart for a linear axis.
              .y = {tr("Speed (cm/s)"),
                    byMendelson && speedBy(Law::Mendelson) > 5 * speedBy(Law::TomiyamaPure),
                    {},
                    true},
              .placeholder = layers.bubbles ? tr("Bubbles appear here as they rise.")
                                            : tr("The rows of your table appear here.")};

    if (layers.laws) {
        for (const Law law : allLaws) {
            plot.series.push_back({parameters()["law"].titles().at(int(law)),
                                   colors().series[std::array{0U, 2U, 3U}.at(std::size_t(law))],
                                   law == settings.law ? Style::Line : Style::Dashed,
                                   curveOf(law, settings.liquid, shown)});
            if (law == Law::Mendelson && !byMendelson)
                plot.series.back().points.removeIf([&](QPointF point) { return point.y() > ceiling; });
        }
        // The curves coincide for large bubbles, and the chosen one belongs on top.
        std::ranges::stable_partition(plot.series, [](const Series& s) { return s.style == Style::Dashed; });
    }

    if (layers.bubbles)
        plot.series.push_back(bubblesIn(glass));

    if (layers.laws && settings.liquid == liquids().front()) {
        Series measured{tr("Measured (Duineveld)"), colors().text, Style::Points};
        for (const Measurement& point : duineveldsMeasurements) {
            if (point.diameter <= shown.max)
                measured.points << plotted(point.diameter, point.speed);
        }
        plot.series.push_back(measured);
    }
    if (!own.empty())
        plot.series.push_back(yours);
    return plot;
}

} // namespace lavina::bubbles
