#pragma once

#include "core/base/Range.h"
#include "core/base/Sliced.h"
#include "core/flood/Terrain.h"

#include <QStringList>

#include <memory>

// From the rasters that people bring to what the solver takes. Every failure is an InputError that begins
// with `name`, the raster's.
namespace lavina::flood {

/// What the user knows better than the file.
struct TerrainScale {
    std::optional<CellSize> cellSize = {};
    /// The height of white, for a grey picture.
    std::optional<double> relief = {}; // m
    /// Multiplies the heights. It follows a unit that the file names, and replaces one that would be guessed.
    std::optional<double> heightScale = {};
    /// Where the lowest and the highest cell go, whatever the above say.
    std::optional<Range> heights = {}; // m
    /// Blocks of this many rows and columns become one cell, at their mean height.
    int coarsening = 1;
};

constexpr int coarsenedSide(int cells, int coarsening) {
    return (cells + coarsening - 1) / coarsening;
}

/// What a raster would become, whether or not that is allowed.
struct MapSurvey {
    CellSize cellSize;
    /// Of the raster's own values.
    Range values{HUGE_VAL, -HUGE_VAL};
    /// From those to metres.
    double heightFactor = 1;
    double heightDivisor = 1;
    /// What was converted or assumed.
    QStringList notices;
};

struct LoadedTerrain {
    std::shared_ptr<const Terrain> terrain;
    QStringList notices;
};

Sliced<MapSurvey> surveyOf(const Raster& raster, const QString& name, TerrainScale scale, Progress& progress);
/// Uses up the raster's values.
Sliced<LoadedTerrain> terrainFrom(Raster& raster, const QString& name, TerrainScale scale,
                                  Progress& progress);

/// The two ways to give the liquid on a map.
enum class Level { Depth, Surface };

/// Cells without data, and cells outside the terrain, are dry. Uses up the raster's values.
Sliced<Grid<double>> depthFrom(Raster& raster, Level level, const QString& name, const Terrain& terrain,
                               Progress& progress);
/// What depthFrom() and the reader assume.
QStringList liquidNotices(const Raster& raster, const QString& name, const Terrain& terrain);

/// The most memory that a flood takes for each cell.
namespace bytesPerCell {
constexpr double running = 90;
/// On top of that, in a command and in the window.
constexpr double saving = 100;
constexpr double showing = 90;
} // namespace bytesPerCell

/// Empty unless more bytes are needed than are free.
QString memoryWarning(double needed, std::optional<double> free);

} // namespace lavina::flood
