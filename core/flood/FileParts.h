#pragma once

#include "core/flood/Conditions.h"
#include "core/flood/Flow.h"
#include "core/flood/Terrain.h"
#include "core/io/Fields.h"
#include "core/io/LongArray.h"

// The maps in a flood's file: the ground (TerrainFile.cpp) and each liquid on it (FlowFile.cpp).
namespace lavina::flood::file {

/// Far above anything real, and low enough that no product of the solver overflows.
constexpr double huge = 1e50;
constexpr std::int64_t maxSteps = std::int64_t(1) << 60;

inline double realIn(const Fields& fields, const char* key, Range range) {
    return fields.real(key, range.min, range.max);
}

/// With `extra` rows and columns of the margin to the south and east.
template <class T>
LongArray rowsOf(const BasicField<T>& field, int extra = 0) {
    const int cols = field.cols() + extra;
    return {field.rows() + extra, cols * qsizetype(sizeof(T)),
            [field, cols](int r) { return packed(std::span(field.row(r), std::size_t(cols))); }};
}

/// Calls use(cell, a, b) for each four numbers of an array: a row, a column and two more. It returns whether
/// those two are sound.
void readPlaces(const Fields& fields, const char* key, const Terrain& terrain,
                const std::function<bool(Cell, double, double)>& use);

QCborMap terrainCbor(const Terrain& terrain, LongArrays& arrays);
/// Without its earthworks, which the first format lacks.
Sliced<std::shared_ptr<const Terrain>> savedTerrain(Fields fields, const Progress& progress);
Terrain withSavedEarthworks(const Terrain& terrain, const Fields& fields);

/// What the liquids of a file share.
struct Surroundings {
    std::shared_ptr<const Terrain> terrain;
    Conditions conditions;
    Field startDepth;
    double time = 0;
    bool firstFormat = false;
};

QCborMap flowCbor(const Flow& flow, LongArrays& arrays);
Sliced<Field> savedDepth(const Fields& fields, const char* key, const Terrain& terrain,
                         const Progress& progress);
Sliced<Flow> savedFlow(Fields fields, const Terrain& terrain, const Progress& progress);
Sliced<Flow> firstFormatFlow(Fields fields, const Surroundings& around, const Progress& progress);

} // namespace lavina::flood::file
