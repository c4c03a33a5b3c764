#include "ui/flood/FloodPlots.h"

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

} // namespace

Plot volumePlot(const FloodExperiment& experiment) {
    std::vector<Sample> samples = experiment.simulation().state().ledger.samples;
    const Sample now = experiment.books();
    samples.push_back(now);
    const Unit time = timeUnit(now.time);
    double largest = std::max(now.added, now.lost);
    for (const Sample& sample : samples)
        largest = std::max(largest, sample.volume);
    const Unit volume = volumeUnit(largest);
    const auto curve = [&](const QString& name, std::size_t color, Style style, double Sample::*column) {
        Series series{name, colors().series[color], style};
        for (const Sample& sample : samples)
            series.points.append({sample.time / time.size, sample.*column / volume.size});
        return series;
    };
    return {.title = PlotWords::tr("Volume over time"),
            .x = {.title = PlotWords::tr("Time (%1)").arg(time.name),
                  .range = now.time > 0 ? std::nullopt : std::optional(Interval{0, 1}),
                  .fromZero = true},
            .y = {.title = PlotWords::tr("Volume (%1)").arg(volume.name),
                  // With room above, a constant volume is not mistaken for the frame.
                  .range = Interval{0, largest > 0 ? 1.1 * largest / volume.size : 1}},
            .series = {curve(PlotWords::tr("On the map"), 0, Style::Line, &Sample::volume),
                       curve(PlotWords::tr("Added"), 2, Style::Dashed, &Sample::added),
                       curve(PlotWords::tr("Lost"), 1, Style::Line, &Sample::lost)}};
}

Plot sectionPlot(const Simulation& simulation, Section section) {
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
    std::vector<Cell> cells;
    double lowest = terrain.highest();
    double highest = terrain.lowest();
    for (int i = 0; i <= steps; ++i) {
        const Cell cell{section.from.row + qRound(double(rows) * i / steps),
                        section.from.col + qRound(double(cols) * i / steps)};
        cells.push_back(cell);
        if (terrain.isInside(cell)) {
            lowest = std::min(lowest, terrain.heights()[cell]);
            highest = std::max(highest, terrain.heights()[cell] + simulation.flow().depth[cell]);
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
        }
    }
    return {.title = PlotWords::tr("Cross-section"),
            .x = {.title = PlotWords::tr("Distance from A (%1)").arg(distance.name),
                  .range = Interval{0, ground.points.back().x()}},
            .y = {.title = PlotWords::tr("Height (%1)").arg(height.name)},
            .series = {liquid, ground}};
}

} // namespace lavina::flood
