#include "core/sandpile/rules/btw/BitPile.h"

#include <algorithm>
#include <bit>

namespace lavina::sandpile {

namespace {

/// A byte for each of 8 neighbouring cells. Sums of them never carry from one cell into the next.
using Octet = std::uint64_t;
constexpr Octet everyCell = 0x0101010101010101;
static_assert(std::endian::native == std::endian::little);

/// Moves the lowest four bits to cells 0, 2, 4 and 6.
Octet spread(unsigned bits) {
    return (bits & 15) * 0x0000200040008001 & 0x0001000100010001;
}

/// The inverse of spread().
std::uint16_t gather(Octet cells) {
    return std::uint16_t((cells & 0x0001000100010001) * 0x1000200040008000 >> 60);
}

/// Calls `visit(place, octets, shift)` for each row of a Plane within one row of the pile. Its cells are
/// every second byte of the four `octets`, from `shift` bits up. `line` starts with the frame.
template <class Visit>
void forEachPlaneRow(const BitPlanes& planes, int row, std::vector<Octet>& line, Visit visit) {
    for (int col = 0; col < 8 * std::ssize(line); col += BitPlanes::tileCols) {
        visit(planes.place({row, col - 1}), &line[col / 8], 0);
        visit(planes.place({row, col}), &line[col / 8], 8);
    }
}

std::vector<Octet> lineFor(int cols) {
    return std::vector<Octet>(BitPlanes::tileCols / 8 * (cols / BitPlanes::tileCols + 1));
}

std::uint8_t* firstCell(std::vector<Octet>& line) {
    return reinterpret_cast<std::uint8_t*>(line.data()) + 1;
}

/// A grid of `base` plus what `describe(place, add)` gives each cell by calling `add(plane, amount)`.
template <class Describe>
Grid<std::uint8_t> unpack(const BitPlanes& planes, int rows, int cols, int base, Describe describe) {
    Grid<std::uint8_t> grid(rows, cols);
    std::vector<Octet> line = lineFor(cols);
    for (int row = 0; row < rows; ++row) {
        std::ranges::fill(line, base * everyCell);
        forEachPlaneRow(planes, row, line, [&](const BitPlanes::Place& place, Octet* octets, int shift) {
            describe(place, [&](const BitPlanes::Plane& plane, int amount) {
                const unsigned bits = plane[place.row];
                for (int i = 0; i < 4; ++i)
                    octets[i] += (spread(bits >> 4 * i) << shift) * Octet(amount);
            });
        });
        std::copy_n(firstCell(line), cols, &grid(row, 0));
    }
    return grid;
}

} // namespace

BitPile::BitPile(const Heights& stable, int criticalHeight, bool warmingUp)
    : BitPile(stable, criticalHeight, Grid<std::uint8_t>(stable.rows(), stable.cols(), warmingUp ? 0 : 1)) {}

BitPile::BitPile(const Heights& stable, int criticalHeight, const Grid<std::uint8_t>& toppled)
    : m_rows(stable.rows()), m_cols(stable.cols()), m_criticalHeight(criticalHeight),
      m_planes(m_rows, m_cols) {
    enum Flag : std::uint8_t {
        ones = 1,
        twos = 2,
        lacksFour = 4,
        lacksEight = 8,
        neverToppled = 16,
        inside = 32
    };
    const auto flagsOf = [=](int height, int hasToppled) {
        const auto room = std::uint8_t(criticalHeight - 1 - height);
        return std::uint8_t((~room & (ones | twos)) | (room >= 4 ? lacksFour : 0) |
                            (room >= 8 ? lacksEight : 0) | (hasToppled ? 0 : neverToppled) | inside);
    };
    const auto pack = [&](const BitPlanes::Place& place, const Octet* octets, int shift) {
        const auto take = [&](BitPlanes::Plane& plane, Flag flag) {
            for (int i = 0; i < 4; ++i)
                plane[place.row] |= gather((octets[i] >> shift) / flag) << 4 * i;
        };
        BitPlanes::Tile& tile = m_planes.colours[place.colour].tiles[place.tile];
        BitPlanes::Filling& filling = m_planes.colours[place.colour].filling[place.tile];
        take(tile.ones, ones);
        take(tile.twos, twos);
        take(tile.inside, inside);
        take(filling.lacksFour, lacksFour);
        take(filling.lacksEight, lacksEight);
        take(filling.untoppled, neverToppled);
    };
    std::vector<Octet> line = lineFor(m_cols);
    for (int row = 0; row < m_rows; ++row) {
        std::ranges::transform(stable.row(row), toppled.row(row), firstCell(line), flagsOf);
        forEachPlaneRow(m_planes, row, line, pack);
    }
    m_planes.untoppled = std::count(toppled.begin(), toppled.end(), 0);
    shedFilling();
}

// A cell that has toppled is never below the base layer, but an altered file may say that it is.
void BitPile::shedFilling() {
    if (m_planes.untoppled > 0)
        return;
    for (const BitPlanes::Colour& colour : m_planes.colours)
        for (const BitPlanes::Filling& filling : colour.filling)
            if (filling.lacksFour != BitPlanes::Plane{})
                return;
    for (BitPlanes::Colour& colour : m_planes.colours)
        colour.filling = std::vector<BitPlanes::Filling>();
}

std::size_t BitPile::bytes() const {
    const BitPlanes::Colour& colour = m_planes.colours[0];
    return sizeof(*this) + 3 * std::span(colour.due).size_bytes() +
           2 * (std::span(colour.tiles).size_bytes() + std::span(colour.filling).size_bytes() +
                std::span(colour.unstable).size_bytes());
}

Heights BitPile::heights() const {
    return unpack(m_planes, m_rows, m_cols, m_criticalHeight - 4,
                  [&](const BitPlanes::Place& place, auto add) {
                      const BitPlanes::Colour& colour = m_planes.colours[place.colour];
                      add(colour.tiles[place.tile].ones, 1);
                      add(colour.tiles[place.tile].twos, 2);
                      if (!stable() && place.colour == m_planes.frontColour)
                          add(colour.unstable[place.tile + m_planes.stripTiles], 4);
                      if (!colour.filling.empty()) {
                          add(colour.filling[place.tile].lacksFour, -4);
                          add(colour.filling[place.tile].lacksEight, -4);
                      }
                  });
}

Grid<std::uint8_t> BitPile::toppled() const {
    return unpack(m_planes, m_rows, m_cols, 1, [&](const BitPlanes::Place& place, auto add) {
        if (untoppled() > 0)
            add(m_planes.colours[place.colour].filling[place.tile].untoppled, -1);
    });
}

void BitPile::add(Cell cell) {
    m_planes.avalanche = {};
    m_planes.waves = 0;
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

bool BitPile::relax(std::int64_t budget) {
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
