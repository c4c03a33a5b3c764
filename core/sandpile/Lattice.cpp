#include "core/sandpile/Lattice.h"

#include <algorithm>

namespace lavina::sandpile {

namespace {

constexpr int cellsInWord = BitPlanes::tileCols / 2;

/// A number for each of the cells that one row of a Plane holds.
using WordCells = std::array<std::uint16_t, cellsInWord>;

// From a table, because compilers vectorise that but not a shift by the index.
constexpr WordCells cellBits = [] {
    WordCells bits{};
    for (int i = 0; i < cellsInWord; ++i)
        bits[i] = std::uint16_t(1U << i);
    return bits;
}();

void addWhereSet(WordCells& cells, std::uint16_t word, int amount) {
    for (int i = 0; i < cellsInWord; ++i)
        cells[i] += (word & cellBits[i]) == cellBits[i] ? std::uint16_t(amount) : std::uint16_t(0);
}

std::uint16_t wordOf(const WordCells& cells, std::uint16_t flag) {
    std::uint16_t word = 0;
    for (int i = 0; i < cellsInWord; ++i)
        word |= (cells[i] & flag) == flag ? cellBits[i] : std::uint16_t(0);
    return word;
}

/// Calls `visit(place, at)` for each row of a Plane that holds cells of grid row `row`. The word's cells
/// are at, at + 2, ... of that row, counted from the frame.
template <class Visit>
void forEachWord(const BitPlanes& planes, int row, int cols, Visit visit) {
    for (int strip = 0; strip <= cols; strip += BitPlanes::tileCols)
        for (const int at : {strip, strip + 1})
            visit(planes.place({row, at - 1}), at);
}

/// A grid of `valuesAt(place)`, which gives the WordCells of a row of a Plane.
template <class Values>
Grid<std::uint8_t> unpack(const BitPlanes& planes, int rows, int cols, Values valuesAt) {
    Grid<std::uint8_t> grid(rows, cols);
    std::vector<std::uint8_t> line(cols + BitPlanes::tileCols);
    for (int row = 0; row < rows; ++row) {
        for (int strip = 0; strip <= cols; strip += BitPlanes::tileCols) {
            const WordCells even = valuesAt(planes.place({row, strip - 1}));
            const WordCells odd = valuesAt(planes.place({row, strip}));
            std::uint8_t* const out = &line[strip];
            for (int i = 0; i < cellsInWord; ++i) {
                out[2 * i] = std::uint8_t(even[i]);
                out[2 * i + 1] = std::uint8_t(odd[i]);
            }
        }
        std::copy_n(&line[1], cols, &grid(row, 0));
    }
    return grid;
}

} // namespace

Lattice::Lattice(const Heights& stable, int criticalHeight, bool warmingUp)
    : Lattice(stable, criticalHeight, Grid<std::uint8_t>(stable.rows(), stable.cols(), warmingUp ? 0 : 1)) {}

Lattice::Lattice(const Heights& stable, int criticalHeight, const Grid<std::uint8_t>& toppled)
    : m_rows(stable.rows()), m_cols(stable.cols()), m_criticalHeight(criticalHeight),
      m_planes(m_rows, m_cols) {
    enum Flag : std::uint8_t {
        ones = 1,
        twos = 2,
        lacksFour = 4,
        lacksEight = 8,
        untoppled = 16,
        inside = 32
    };
    std::vector<std::uint8_t> line(m_cols + BitPlanes::tileCols);
    for (int row = 0; row < m_rows; ++row) {
        for (int col = 0; col < m_cols; ++col) {
            const int room = criticalHeight - 1 - stable(row, col);
            line[col + 1] =
                std::uint8_t((~room & (ones | twos)) | (room >= 4 ? lacksFour : 0) |
                             (room >= 8 ? lacksEight : 0) | (toppled(row, col) ? 0 : untoppled) | inside);
        }
        forEachWord(m_planes, row, m_cols, [&](const BitPlanes::Place& place, int at) {
            WordCells cells;
            for (int i = 0; i < cellsInWord; ++i)
                cells[i] = line[at + 2 * i];
            BitPlanes::Tile& tile = m_planes.colours[place.colour].tiles[place.tile];
            BitPlanes::Filling& filling = m_planes.colours[place.colour].filling[place.tile];
            tile.ones[place.row] = wordOf(cells, ones);
            tile.twos[place.row] = wordOf(cells, twos);
            tile.inside[place.row] = wordOf(cells, inside);
            filling.lacksFour[place.row] = wordOf(cells, lacksFour);
            filling.lacksEight[place.row] = wordOf(cells, lacksEight);
            filling.untoppled[place.row] = wordOf(cells, untoppled);
        });
    }
    m_planes.untoppled = std::count(toppled.begin(), toppled.end(), 0);
    shedFilling();
}

// A cell that has toppled is never below the base layer, but an altered file may say that it is.
void Lattice::shedFilling() {
    if (m_planes.untoppled > 0)
        return;
    for (const BitPlanes::Colour& colour : m_planes.colours)
        for (const BitPlanes::Filling& filling : colour.filling)
            if (filling.lacksFour != BitPlanes::Plane{})
                return;
    for (BitPlanes::Colour& colour : m_planes.colours)
        colour.filling = std::vector<BitPlanes::Filling>();
}

std::size_t Lattice::bytes() const {
    const BitPlanes::Colour& colour = m_planes.colours[0];
    return sizeof(*this) + 3 * std::span(colour.due).size_bytes() +
           2 * (std::span(colour.tiles).size_bytes() + std::span(colour.filling).size_bytes() +
                std::span(colour.unstable).size_bytes());
}

Heights Lattice::heights() const {
    return unpack(m_planes, m_rows, m_cols, [&](const BitPlanes::Place& place) {
        const BitPlanes::Colour& colour = m_planes.colours[place.colour];
        WordCells cells;
        cells.fill(std::uint16_t(m_criticalHeight - 4));
        addWhereSet(cells, colour.tiles[place.tile].ones[place.row], 1);
        addWhereSet(cells, colour.tiles[place.tile].twos[place.row], 2);
        if (place.colour == m_planes.frontColour)
            addWhereSet(cells, colour.unstable[place.tile + m_planes.stripTiles][place.row], 4);
        if (!colour.filling.empty()) {
            addWhereSet(cells, colour.filling[place.tile].lacksFour[place.row], -4);
            addWhereSet(cells, colour.filling[place.tile].lacksEight[place.row], -4);
        }
        return cells;
    });
}

Grid<std::uint8_t> Lattice::toppled() const {
    if (untoppled() == 0)
        return {m_rows, m_cols, 1};
    return unpack(m_planes, m_rows, m_cols, [&](const BitPlanes::Place& place) {
        WordCells cells;
        cells.fill(1);
        addWhereSet(cells, m_planes.colours[place.colour].filling[place.tile].untoppled[place.row], -1);
        return cells;
    });
}

void Lattice::add(Cell cell) {
    m_planes.avalanche = {};
    const BitPlanes::Place place = m_planes.place(cell);
    BitPlanes::Colour& colour = m_planes.colours[place.colour];
    std::uint16_t& ones = colour.tiles[place.tile].ones[place.row];
    std::uint16_t& twos = colour.tiles[place.tile].twos[place.row];
    const bool overflows = (ones & twos & place.bit) != 0;
    twos ^= ones & place.bit;
    ones ^= place.bit;
    if (!overflows)
        return;
    if (!colour.filling.empty()) {
        BitPlanes::Filling& filling = colour.filling[place.tile];
        for (BitPlanes::Plane* const lacks : {&filling.lacksEight, &filling.lacksFour}) {
            if (((*lacks)[place.row] & place.bit) != 0) {
                (*lacks)[place.row] ^= place.bit;
                return;
            }
        }
    }
    m_planes.ignite(place);
}

bool Lattice::relax(std::int64_t budget) {
    if (stable())
        return true;
    const bool warmingUp = untoppled() > 0;
    if (!m_planes.topple(budget))
        return false;
    if (warmingUp)
        shedFilling();
    return true;
}

} // namespace lavina::sandpile
