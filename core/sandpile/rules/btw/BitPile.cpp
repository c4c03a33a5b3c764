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

/// Calls `visit(place, octets, shift)` for each row of a plane within one row of the pile. Its cells are
/// every second byte of the four `octets`, from `shift` bits up. `line` starts with the frame.
template <class Visit>
void forEachPlaneRow(const BitPlanes& planes, int row, std::vector<Octet>& line, Visit visit) {
    for (int col = 0; col < 8 * std::ssize(line); col += BitPlanes::stripCols) {
        visit(planes.place({row, col - 1}), &line[col / 8], 0);
        visit(planes.place({row, col}), &line[col / 8], 8);
    }
}

std::vector<Octet> lineFor(int cols) {
    return std::vector<Octet>(BitPlanes::stripCols / 8 * (cols / BitPlanes::stripCols + 1));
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
            describe(place, [&](BitPlanes::Plane plane, int amount) {
                const unsigned bits = planes.at(plane, place);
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
    // A byte has a bit for each plane.
    const auto flagsOf = [=](int height, int hasToppled) {
        const auto room = std::uint8_t(criticalHeight - 1 - height);
        return std::uint8_t((~room & 3) << BitPlanes::Ones | int(room >= 4) << BitPlanes::LacksFour |
                            int(room >= 8) << BitPlanes::LacksEight |
                            int(hasToppled == 0) << BitPlanes::Untoppled | 1 << BitPlanes::Inside);
    };
    const auto pack = [&](const BitPlanes::Place& place, const Octet* octets, int shift) {
        using enum BitPlanes::Plane;
        for (const BitPlanes::Plane plane : {Ones, Twos, Inside, Untoppled, LacksFour, LacksEight}) {
            for (int i = 0; i < 4; ++i)
                m_planes.at(plane, place) |= gather(octets[i] >> (shift + plane)) << 4 * i;
        }
    };
    std::vector<Octet> line = lineFor(m_cols);
    for (int row = 0; row < m_rows; ++row) {
        std::ranges::transform(stable.row(row), toppled.row(row), firstCell(line), flagsOf);
        forEachPlaneRow(m_planes, row, line, pack);
    }
    m_planes.untoppled = std::count(toppled.begin(), toppled.end(), 0);
    m_planes.shedFilling();
}

std::size_t BitPile::bytes() const {
    std::size_t total =
        sizeof(*this) + std::visit([](const auto& tiles) { return tiles.bytes(); }, m_planes.tiles);
    for (const auto& colours : m_planes.planes)
        total += 2 * std::span(colours[0]).size_bytes();
    return total;
}

Heights BitPile::heights() const {
    return unpack(m_planes, m_rows, m_cols, m_criticalHeight - 4,
                  [&](const BitPlanes::Place& place, auto add) {
                      add(BitPlanes::Ones, 1);
                      add(BitPlanes::Twos, 2);
                      if (!stable() && place.colour == m_planes.frontColour)
                          add(BitPlanes::Unstable, 4);
                      if (m_planes.isFilling()) {
                          add(BitPlanes::LacksFour, -4);
                          add(BitPlanes::LacksEight, -4);
                      }
                  });
}

Grid<std::uint8_t> BitPile::toppled() const {
    return unpack(m_planes, m_rows, m_cols, 1, [&](const BitPlanes::Place&, auto add) {
        if (untoppled() > 0)
            add(BitPlanes::Untoppled, -1);
    });
}

} // namespace lavina::sandpile
