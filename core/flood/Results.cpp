#include "core/flood/Results.h"

#include "core/io/raster/RasterWriter.h"

namespace lavina::flood {

Summary summaryOf(const Simulation& simulation) {
    const Terrain& terrain = simulation.terrain();
    const Sample books = simulation.books();
    return Summary()
        .add("rows", terrain.rows())
        .add("cols", terrain.cols())
        .add("cell_width", terrain.cellSize().width)
        .add("cell_height", terrain.cellSize().height)
        .add("nodata_cells", terrain.rows() * terrain.cols() - terrain.insideCells())
        .add("terrain_min", terrain.lowest())
        .add("terrain_max", terrain.highest())
        .add("viscosity", simulation.conditions().viscosity)
        .add("time", books.time)
        .add("steps", simulation.flow().steps)
        .add("settled", simulation.settled())
        .add("volume_start", simulation.state().startVolume)
        .add("added", books.added)
        .add("lost", books.lost)
        .add("volume", books.volume)
        .add("wet_area", books.wetArea)
        .add("max_depth", books.maxDepth);
}

void writeSeries(CsvWriter& csv, const Simulation& simulation) {
    csv.row("time", "volume", "added", "lost", "wet_area", "max_depth");
    for (const Sample& sample : simulation.series())
        csv.row(sample.time, sample.volume, sample.added, sample.lost, sample.wetArea, sample.maxDepth);
}

Grid<double> levelsOf(const Simulation& simulation, Level level) {
    Grid<double> values = simulation.flow().depth.toGrid();
    for (int r = 0; r < values.rows(); ++r) {
        for (int c = 0; c < values.cols(); ++c) {
            const double ground = simulation.terrain().heights()[{r, c}];
            if (level == Level::Surface || std::isnan(ground))
                values(r, c) += ground;
        }
    }
    return values;
}

Sliced<> writeLevels(CsvWriter& csv, const Simulation& simulation, Level level, Progress& progress) {
    const Grid<double> values =
        level == Level::Depth ? simulation.flow().depth.toGrid() : levelsOf(simulation, level);
    for (int r = 0; r < values.rows(); ++r) {
        co_await progress.pause(double(r) / values.rows());
        for (const double value : values.row(r))
            std::isnan(value) ? csv.field("nan") : csv.field(value);
        csv.endRow();
    }
}

Sliced<> writeLevels(Output& output, CsvDialect dialect, const Simulation& simulation, Level level,
                     Progress& progress) {
    if (isEsriAsciiPath(output.path())) {
        const Grid<double> values = levelsOf(simulation, level);
        const Placement place = simulation.terrain().exportedPlacement();
        co_return co_await writeEsriAscii(output, values, place, progress);
    }
    CsvWriter csv(output, dialect);
    co_await writeLevels(csv, simulation, level, progress);
}

std::optional<ProjectionFile> projectionBeside(const QString& gridPath, const Terrain& terrain) {
    const Placement place = terrain.exportedPlacement();
    const QString path = projectionPath(gridPath, place);
    if (path.isEmpty())
        return std::nullopt;
    return ProjectionFile{path, projectionText(place.system).toUtf8()};
}

} // namespace lavina::flood
