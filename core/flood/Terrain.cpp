#include "core/flood/Terrain.h"

#include <numbers>

namespace lavina::flood {
namespace {

/// Taylor's series: cos x for a `sign` of −1, and cosh x for 1. The library's functions may differ in the
/// last bit between systems.
double cosineSeries(double x, double sign) {
    double sum = 1;
    for (int n = 24; n > 0; n -= 2)
        sum = 1 + sign * sum * x * x / (n * (n - 1));
    return sum;
}

/// On the WGS 84 ellipsoid.
CellSize degreesInMetres(double width, double height, double latitude) {
    constexpr double eccentricitySquared = 6.69437999014e-3;
    constexpr double degree = std::numbers::pi / 180;
    const double cos = cosineSeries(latitude * degree, -1);
    const double w = 1 - eccentricitySquared * (1 - cos * cos);
    const double radius = equatorRadius / std::sqrt(w);
    return {width * degree * radius * cos, height * degree * radius * (1 - eccentricitySquared) / w};
}

int keyOf(Cell cell) {
    return cell.row * maxGridSide + cell.col;
}

} // namespace

CellSize cellSizeOf(const Placement& place, int rows) {
    const double width = place.cellWidth * place.system.unit;
    const double height = place.cellHeight * place.system.unit;
    if (place.system.kind == CoordinateSystem::Kind::Geographic)
        return degreesInMetres(width, height, place.middle(rows));
    const double stretch = place.system.kind == CoordinateSystem::Kind::Mercator
                               ? cosineSeries(place.middle(rows) / equatorRadius, 1)
                               : 1;
    return {width / stretch, height / stretch};
}

Terrain::Terrain(const Grid<double>& heights, CellSize cellSize, const std::optional<Placement>& placement)
    : m_heights(heights, NAN), m_cellSize(cellSize), m_placement(placement) {
    survey(Progress()).get();
}

Sliced<std::shared_ptr<const Terrain>> Terrain::sliced(const Grid<double>& heights, CellSize cellSize,
                                                       std::optional<Placement> placement,
                                                       const Progress& progress) {
    co_await progress.pause();
    Terrain terrain;
    terrain.m_heights = Field(heights, NAN);
    terrain.m_cellSize = cellSize;
    terrain.m_placement = std::move(placement);
    co_await terrain.survey(progress);
    co_return std::make_shared<const Terrain>(std::move(terrain));
}

Terrain Terrain::withCellSize(CellSize cellSize) const {
    Terrain stretched = *this;
    stretched.m_cellSize = cellSize;
    return stretched;
}

Column Terrain::column(Cell cell) const {
    const auto wall = m_walls.find(keyOf(cell));
    return wall == m_walls.end() ? Column{cell, m_heights[cell], m_heights[cell]} : wall->second;
}

Terrain Terrain::reshaped(const std::vector<Column>& columns) const {
    Terrain changed = *this;
    changed.m_heights = m_heights.clone();
    for (const Column& now : columns) {
        const int key = keyOf(now.cell);
        changed.m_heights.set(now.cell, now.top);
        changed.m_walls.erase(key);
        if (now.wallHeight() > 0)
            changed.m_walls[key] = now;
        if (now.top >= changed.m_intact.try_emplace(key, column(now.cell)).first->second.top)
            changed.m_intact.erase(key);
    }
    changed.survey(Progress()).get();
    return changed;
}

Terrain Terrain::mended() const {
    std::vector<Column> columns;
    for (const auto& [key, before] : m_intact)
        columns.push_back(before);
    return reshaped(columns);
}

Terrain Terrain::withEarthworks(const std::vector<Column>& walls, const std::vector<Column>& intact) const {
    Terrain built = *this;
    for (const Column& wall : walls)
        built.m_walls[keyOf(wall.cell)] = wall;
    for (const Column& before : intact)
        built.m_intact[keyOf(before.cell)] = before;
    return built;
}

Sliced<> Terrain::survey(const Progress& progress) {
    m_insideCells = 0;
    m_lowest = HUGE_VAL;
    m_highest = -HUGE_VAL;
    for (int r = 0; r < rows(); ++r) {
        co_await progress.pause();
        surveyRow(r);
    }
}

void Terrain::surveyRow(int r) {
    for (const double height : std::span(m_heights.row(r), std::size_t(cols()))) {
        if (!std::isnan(height)) {
            ++m_insideCells;
            m_lowest = std::min(m_lowest, height);
            m_highest = std::max(m_highest, height);
        }
    }
}

Placement Terrain::exportedPlacement() const {
    Placement place = m_placement.value_or(Placement());
    const CellSize implied = cellSizeOf(place, rows());
    if (std::abs(implied.width / m_cellSize.width - 1) + std::abs(implied.height / m_cellSize.height - 1) <
        1e-9)
        return place;
    return {place.west, place.south, m_cellSize.width, m_cellSize.height};
}

} // namespace lavina::flood
