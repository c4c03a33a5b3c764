#pragma once

#include "core/base/Sliced.h"
#include "core/flood/Inputs.h"
#include "core/flood/Simulation.h"
#include "core/io/CsvWriter.h"

// The flood's results, the same for the command and the window. docs/flood.md defines the columns.
namespace lavina::flood {

Summary summaryOf(const Simulation& simulation);

void writeSeries(CsvWriter& csv, const Simulation& simulation);

/// NaN outside the terrain.
Grid<double> levelsOf(const Simulation& simulation, Level level);

/// As a grid file. Outside cells have a depth of 0, so that a spreadsheet can sum them, and a surface of nan.
Sliced<> writeLevels(CsvWriter& csv, const Simulation& simulation, Level level, Progress& progress);
/// ESRI ASCII if the output's name ends in .asc, else a grid file.
Sliced<> writeLevels(Output& output, CsvDialect dialect, const Simulation& simulation, Level level,
                     Progress& progress);

struct ProjectionFile {
    QString path;
    QByteArray text;
};

/// The .prj file that must be written along with those levels, if any.
std::optional<ProjectionFile> projectionBeside(const QString& gridPath, const Terrain& terrain);

} // namespace lavina::flood
