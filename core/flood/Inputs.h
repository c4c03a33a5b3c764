#pragma once

#include "core/flood/Terrain.h"

#include <QStringList>

#include <memory>

// From the rasters that people bring to what the solver takes. Every failure is an InputError that begins
// with `name`, the raster's.
namespace lavina::flood {

struct TerrainScale {
    /// Overrides the file's.
    std::optional<double> cellSize = {}; // m
    /// The height of white, for a grey picture.
    std::optional<double> relief = {}; // m
};

struct LoadedTerrain {
    std::shared_ptr<const Terrain> terrain;
    /// What was converted or assumed.
    QStringList notices;
};

LoadedTerrain terrainFrom(Raster raster, const QString& name, TerrainScale scale = {});

/// The two ways to give the liquid on a map.
enum class Level { Depth, Surface };

/// Cells without data, and cells outside the terrain, are dry.
Grid<double> depthFrom(Grid<double> values, Level level, const QString& name, const Terrain& terrain);

} // namespace lavina::flood
