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
    const Ledger series = simulation.series();
    for (const std::string_view name : {"time", "volume", "added", "lost", "wet_area", "max_depth"})
        csv.field(name);
    for (std::size_t number = 1; number <= series.gauges.size(); ++number)
        csv.field("gauge_" + std::to_string(number));
    csv.endRow();
    for (std::size_t i = 0; i < series.samples.size(); ++i) {
        const Sample& s = series.samples[i];
        for (const double value : {s.time, s.volume, s.added, s.lost, s.wetArea, s.maxDepth})
            csv.field(value);
        for (const Gauge& gauge : series.gauges)
            csv.field(series.reading(gauge, i));
        csv.endRow();
    }
}

Sliced<> writeLayer(CsvWriter& csv, LayerView view, Progress& progress) {
    const Terrain& terrain = *view.terrain();
    const std::string_view missing =
        view.layer() == Layer::Surface || view.layer() == Layer::Arrival ? "nan" : "0";
    for (int r = 0; r < terrain.rows(); ++r) {
        co_await progress.pause(double(r) / terrain.rows());
        for (int c = 0; c < terrain.cols(); ++c) {
            const double value = view.writtenAt({r, c});
            std::isnan(value) ? csv.field(missing) : csv.field(value);
        }
        csv.endRow();
    }
}

Sliced<> writeLayer(Output& output, CsvDialect dialect, LayerView view, Progress& progress) {
    if (!isEsriAsciiPath(output.path())) {
        CsvWriter csv(output, dialect);
        co_return co_await writeLayer(csv, view, progress);
    }
    const Terrain& terrain = *view.terrain();
    Grid<double> values(terrain.rows(), terrain.cols());
    for (int r = 0; r < values.rows(); ++r) {
        co_await progress.pause();
        for (int c = 0; c < values.cols(); ++c)
            values(r, c) = view.writtenAt({r, c});
    }
    const Placement place = terrain.exportedPlacement();
    co_await writeEsriAscii(output, values, place, progress);
}

std::optional<ProjectionFile> projectionBeside(const QString& gridPath, const Terrain& terrain) {
    const Placement place = terrain.exportedPlacement();
    const QString path = projectionPath(gridPath, place);
    if (path.isEmpty())
        return std::nullopt;
    return ProjectionFile{path, projectionText(place.system).toUtf8()};
}

} // namespace lavina::flood
