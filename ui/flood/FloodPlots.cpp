#include "ui/flood/FloodPlots.h"

#include "core/flood/FloodModel.h"
#include "ui/flood/Units.h"
#include "ui/render/FloodPicture.h"

#include <QCoreApplication>

namespace lavina::flood {
namespace {

struct PlotWords {
    Q_DECLARE_TR_FUNCTIONS(FloodPlots)
};

using Style = Series::Style;

/// A cut through fewer cells shows them as the flat-topped columns that they are.
constexpr int mostColumns = 60;

/// In SI units. The values belong to the last of the times.
Series curveOf(const QList<double>& times, const QList<double>& values) {
    Series curve;
    for (qsizetype i = 0; i < values.size(); ++i)
        curve.points.append({times[times.size() - values.size() + i], values[i]});
    return curve;
}

std::vector<Series> curvesOf(const Course& course, Measure measure) {
    if (measure != Measure::Gauges)
        return {curveOf(course.times, measure == Measure::Volume    ? course.volumes
                                      : measure == Measure::WetArea ? course.wetAreas
                                                                    : course.widths)};
    std::vector<Series> curves;
    for (const QList<double>& depths : course.gauges)
        curves.push_back(curveOf(course.times, depths));
    return curves;
}

/// Gauges have their own colours, so their courses differ in style. `courseName` may be empty.
void addCourse(Plot& plot, const Course& course, Measure measure, const QString& courseName,
               const QColor& color, Style gaugeStyle, bool pinned) {
    std::size_t gauge = 0;
    for (Series& curve : curvesOf(course, measure)) {
        curve.name = courseName;
        curve.color = color;
        curve.style = pinned ? Style::Dashed : Style::Line;
        if (measure == Measure::Gauges) {
            curve.name =
                courseName.isEmpty() ? gaugeName(gauge) : QString::number(gauge + 1) + ": " + courseName;
            curve.color = translucent(gaugeColor(gauge), pinned ? 0.6 : 1);
            curve.style = gaugeStyle;
            curve.inLegend = gauge++ < mostGaugesByHand;
        }
        plot.series.push_back(std::move(curve));
    }
}

void addAddedAndLost(Plot& plot, const FloodExperiment& experiment) {
    std::vector<Sample> samples = experiment.simulation().state().ledger.samples;
    samples.push_back(experiment.books());
    Series added{PlotWords::tr("Added"), colors().series[2], Style::Dashed};
    Series lost{PlotWords::tr("Lost"), colors().series[1]};
    for (const Sample& sample : samples) {
        added.points.append({sample.time, sample.added});
        lost.points.append({sample.time, sample.lost});
    }
    plot.series.insert(plot.series.end(), {added, lost});
}

/// From SI units to those that suit the curves.
void scaleAxes(Plot& plot, Measure measure) {
    QPointF most;
    for (const Series& series : plot.series)
        for (const QPointF point : series.points)
            most = {std::max(most.x(), point.x()), std::max(most.y(), point.y())};
    const Unit time = timeUnit(most.x());
    const Unit unit = measure == Measure::Volume    ? volumeUnit(most.y())
                      : measure == Measure::WetArea ? areaUnit(most.y())
                                                    : lengthUnit(most.y());
    for (Series& series : plot.series)
        for (QPointF& point : series.points)
            point = {point.x() / time.size, point.y() / unit.size};
    const QStringList titles{PlotWords::tr("Volume (%1)"), PlotWords::tr("Area (%1)"),
                             PlotWords::tr("Width (%1)"), PlotWords::tr("Depth (%1)")};
    plot.x = {.title = PlotWords::tr("Time (%1)").arg(time.name),
              .range = most.x() > 0 ? std::nullopt : std::optional(Interval{0, 1}),
              .fromZero = true};
    // With room above, a constant value is not mistaken for the frame.
    plot.y = {.title = titles[int(measure)].arg(unit.name),
              .range = Interval{0, most.y() > 0 ? 1.1 * most.y() / unit.size : 1}};
}

} // namespace

QStringList measureNames() {
    return {PlotWords::tr("Volume"), PlotWords::tr("Wet area"), PlotWords::tr("Puddle width"),
            PlotWords::tr("Gauges")};
}

QColor gaugeColor(std::size_t gauge) {
    // Green and orange come last, since sources and leaks have them.
    constexpr std::array<std::size_t, mostGaugesByHand> order{0, 3, 4, 6, 2, 1};
    return colors().series[order[gauge % order.size()]];
}

QString gaugeName(std::size_t gauge) {
    return PlotWords::tr("Gauge %1").arg(gauge + 1);
}

Plot timePlot(const FloodExperiment& experiment, Measure measure, const QList<Course>& pins) {
    Plot plot{.title = measureNames()[int(measure)],
              .placeholder = PlotWords::tr("Choose the tool “Gauge” and click the map.")};
    for (qsizetype i = 0; i < pins.size(); ++i) {
        constexpr std::array<std::size_t, 4> pinColors{3, 6, 4, 7};
        const QString name = PlotWords::tr("%1, pinned").arg(liquidName(pins[i].viscosity));
        addCourse(plot, pins[i], measure, measure == Measure::Gauges ? PlotWords::tr("pinned") : name,
                  colors().series[pinColors[std::size_t(i) % pinColors.size()]], Style::Dashed, true);
    }
    const bool alone = experiment.liquidCount() == 1;
    for (std::size_t liquid = 0; liquid < experiment.liquidCount(); ++liquid) {
        const Course course = Course::of(experiment, liquid);
        QString name = liquidName(course.viscosity);
        if (alone && measure == Measure::Volume)
            name = PlotWords::tr("On the map");
        else if (alone && measure == Measure::Gauges)
            name.clear();
        const bool isAmber =
            !alone && course.viscosity > experiment.simulation(1 - liquid).conditions().viscosity;
        addCourse(plot, course, measure, name, colors().series[isAmber ? 1 : 0],
                  liquid == 0 ? Style::Line : Style::Dashed, false);
    }
    if (alone && measure == Measure::Volume)
        addAddedAndLost(plot, experiment);
    scaleAxes(plot, measure);
    return plot;
}

Plot sectionPlot(const FloodExperiment& experiment, Section section) {
    const Simulation& simulation = experiment.simulation();
    const Simulation& last = experiment.simulation(experiment.liquidCount() - 1);
    const Terrain& terrain = simulation.terrain();
    const int rows = section.to.row - section.from.row;
    const int cols = section.to.col - section.from.col;
    const int steps = std::max({std::abs(rows), std::abs(cols), 1});
    const double spacing =
        std::max(std::hypot(rows * terrain.cellSize().height, cols * terrain.cellSize().width) / steps,
                 std::min(terrain.cellSize().width, terrain.cellSize().height));
    const Unit distance = lengthUnit(spacing * steps / 2);

    Series liquid{PlotWords::tr("Liquid"), liquidColors(simulation.conditions().viscosity).at(0.4),
                  Style::Area};
    Series ground{PlotWords::tr("Ground"), colors().terrain.at(0.62), Style::Area};
    Series second{liquidName(last.conditions().viscosity),
                  liquidColors(last.conditions().viscosity).at(0.75)};
    Series exact{PlotWords::tr("Ritter's exact curve"), colors().series[1], Style::Dashed};
    const Scene* scene = findScene(experiment.scene());
    std::vector<Cell> cells;
    double lowest = terrain.highest();
    double highest = terrain.lowest();
    for (int i = 0; i <= steps; ++i) {
        const Cell cell{section.from.row + qRound(double(rows) * i / steps),
                        section.from.col + qRound(double(cols) * i / steps)};
        cells.push_back(cell);
        if (terrain.isInside(cell)) {
            lowest = std::min(lowest, terrain.heights()[cell]);
            highest = std::max(highest, terrain.heights()[cell] +
                                            std::max(simulation.flow().depth[cell], last.flow().depth[cell]));
        }
    }
    const double largest = std::max(std::abs(lowest), std::abs(highest));
    const Unit height = lengthUnit(largest < 0.1 ? largest / 10 : 1);
    // Some ground shows below the lowest point, and outside cells drop to there.
    const double base = (lowest - 0.03 * (highest > lowest ? highest - lowest : spacing)) / height.size;
    ground.points.append({0, base});
    const double inset = steps < mostColumns ? 0 : 0.5;
    for (int i = 0; i <= steps; ++i) {
        const Cell cell = cells[std::size_t(i)];
        const double floor = terrain.isInside(cell) ? terrain.heights()[cell] / height.size : base;
        const double depth = simulation.flow().depth[cell];
        for (const double edge : {i + (i > 0 ? inset : 0), i + 1 - (i < steps ? inset : 0)}) {
            ground.points.append({edge * spacing / distance.size, floor});
            liquid.points.append({edge * spacing / distance.size, floor + depth / height.size});
            second.points.append(
                {edge * spacing / distance.size, floor + last.flow().depth[cell] / height.size});
        }
        if (scene && scene->exactDepth) {
            const double known =
                scene->exactDepth(terrain, (cell.col + 0.5) * terrain.cellSize().width, simulation.time());
            if (!std::isnan(known))
                exact.points.append({(i + 0.5) * spacing / distance.size, known / height.size});
        }
    }
    Plot plot{.title = PlotWords::tr("Cross-section"),
              .x = {.title = PlotWords::tr("Distance from A (%1)").arg(distance.name),
                    .range = Interval{0, ground.points.back().x()}},
              .y = {.title = PlotWords::tr("Height (%1)").arg(height.name)},
              .series = {liquid, ground}};
    if (experiment.liquidCount() > 1) {
        plot.series.front().name = liquidName(simulation.conditions().viscosity);
        plot.series.push_back(second);
    }
    if (!exact.points.isEmpty())
        plot.series.push_back(exact);
    return plot;
}

} // namespace lavina::flood
