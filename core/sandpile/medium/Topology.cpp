#include "core/sandpile/medium/Topology.h"

#include <algorithm>
#include <cstdlib>

namespace lavina::sandpile {
namespace {

using Way = Topology::Way;

std::array<std::span<const Way>, 2> waysOn(Lattice lattice) {
    static constexpr Way square[] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
    static constexpr Way evenRow[] = {{-1, -1}, {-1, 0}, {0, -1}, {0, 1}, {1, -1}, {1, 0}};
    static constexpr Way oddRow[] = {{-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, 0}, {1, 1}};
    static constexpr Way pointsUp[] = {{0, -1}, {0, 1}, {1, 0}};
    static constexpr Way pointsDown[] = {{-1, 0}, {0, -1}, {0, 1}};
    static constexpr Way moore[] = {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}};
    if (lattice == Lattice::Triangular)
        return {evenRow, oddRow};
    if (lattice == Lattice::Honeycomb)
        return {pointsUp, pointsDown};
    if (lattice == Lattice::Moore)
        return {moore, moore};
    return {square, square};
}

bool liesInShape(const Setup& setup, int row, int col) {
    if (setup.shape == Shape::Mask) {
        const Grid<std::uint8_t>& mask = *setup.mask.cells;
        return mask((2 * row + 1) * mask.rows() / (2 * setup.rows),
                    (2 * col + 1) * mask.cols() / (2 * setup.cols)) != 0;
    }
    const std::int64_t y = std::int64_t(std::abs(2 * row + 1 - setup.rows)) * setup.cols;
    const std::int64_t x = std::int64_t(std::abs(2 * col + 1 - setup.cols)) * setup.rows;
    const std::int64_t radius = std::int64_t(setup.rows) * setup.cols;
    return setup.shape == Shape::Disc ? x * x + y * y <= radius * radius : x + y <= radius;
}

} // namespace

Topology::Topology(const Setup& setup)
    : m_rows(setup.rows), m_cols(setup.cols), m_cells(std::int64_t(m_rows) * m_cols), m_sides(setup.sides),
      m_ways(waysOn(setup.lattice)), m_alternatesInRow(setup.lattice == Lattice::Honeycomb) {
    if (setup.shape == Shape::Rectangle)
        return;
    Region region{{m_rows, m_cols}, {}};
    std::int32_t count = 0;
    for (int row = 0; row < m_rows; ++row) {
        for (int col = 0; col < m_cols; ++col) {
            if (!liesInShape(setup, row, col))
                continue;
            if (col == 0 || region.inside(row, col - 1) == 0)
                region.runs.push_back({count, {row, col}});
            region.inside(row, col) = 1;
            ++count;
        }
    }
    m_cells = count;
    m_region = std::make_shared<const Region>(std::move(region));
}

// Every lattice hangs together, so each part of a shape touches a cell that is outside.
bool Topology::hasSink() const {
    return m_cells < std::int64_t(m_rows) * m_cols || std::ranges::count(m_sides.clockwise(), Side::Open) > 0;
}

// At a corner a flake crosses two sides. Closed then outranks open, and open outranks periodic.
Cell Topology::acrossSides(Cell from, Cell to) const {
    const auto crossed = [](int position, int length, Side first, Side last) {
        if (position < 0)
            return first;
        return position < length ? Side::Periodic : last;
    };
    const Side vertical = crossed(to.row, m_rows, m_sides.top, m_sides.bottom);
    const Side horizontal = crossed(to.col, m_cols, m_sides.left, m_sides.right);
    if (vertical == Side::Closed || horizontal == Side::Closed)
        return from;
    if (vertical == Side::Open || horizontal == Side::Open)
        return sink;
    const Cell wrapped = {(to.row + m_rows) % m_rows, (to.col + m_cols) % m_cols};
    return contains(wrapped) ? wrapped : sink;
}

Cell Topology::cellNumbered(std::int32_t number) const {
    const Run& run = *std::prev(std::ranges::upper_bound(m_region->runs, number, {}, &Run::number));
    return {run.first.row, run.first.col + number - run.number};
}

Heights Topology::filled(int level) const {
    Heights heights(m_rows, m_cols, std::uint8_t(level));
    if (m_region)
        std::ranges::transform(m_region->inside, heights.begin(),
                               [level](int inside) { return inside != 0 ? std::uint8_t(level) : outside; });
    return heights;
}

} // namespace lavina::sandpile
