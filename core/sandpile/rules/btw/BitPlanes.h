#pragma once

#include "core/sandpile/medium/Heights.h"

#include <array>
#include <vector>

namespace lavina::sandpile {

/// How a BitPile stores its pile: as bits, so that one vector instruction serves 256 cells.
///
/// The pile lies in a frame one cell wide, which catches the lost flakes. The whole is cut into tiles of
/// 16 rows and 32 columns, numbered down each strip of columns in turn. The two colours of a chessboard
/// are stored apart: a tile has 16 cells of each in every row, and column c is bit c / 2 of that row.
struct BitPlanes {
    static constexpr int tileRows = 16;
    static constexpr int tileCols = 32;

    /// One bit for each cell of one colour in one tile.
    struct alignas(32) Plane : std::array<std::uint16_t, tileRows> {};

    struct alignas(64) Tile {
        Plane ones; ///< with `twos`, the height above the base layer, modulo 4
        Plane twos;
        Plane area;   ///< has toppled in this drop
        Plane inside; ///< is a cell of the pile
    };

    /// What a tile needs besides while the pile is still filling.
    struct Filling {
        Plane untoppled;
        Plane lacksFour; ///< is 4 or 8 flakes lower than `ones` and `twos` say
        Plane lacksEight;
    };

    /// A set of tiles: 64 to a word, with `margin` empty words at each end.
    using TileSet = std::vector<std::uint64_t>;

    struct Colour {
        std::vector<Tile> tiles;
        std::vector<Filling> filling; ///< empty once it would be all zero
        /// Four flakes more, which are about to topple. Has an empty strip at each end.
        std::vector<Plane> unstable;
        /// The tiles that this colour's next update must visit.
        TileSet due;
    };

    /// Where a cell is kept.
    struct Place {
        int colour;
        int tile;
        int row;
        std::uint16_t bit;
    };

    BitPlanes(int rows, int cols);

    Place place(Cell cell) const {
        const unsigned row = unsigned(cell.row) + 1;
        const unsigned col = unsigned(cell.col) + 1;
        return {int((row + col) % 2), int(col / tileCols * unsigned(stripTiles) + row / tileRows),
                int(row % tileRows), std::uint16_t(1U << (col % tileCols / 2))};
    }

    /// Starts an avalanche at a cell that has just reached the critical height.
    void ignite(const Place& place);
    /// Takes time steps as BitPile::relax() does. `front` must not be 0.
    bool topple(std::int64_t budget);

    int stripTiles; ///< tiles in a strip
    int margin;
    std::array<Colour, 2> colours;
    std::int64_t untoppled = 0;

    Avalanche avalanche;
    Place origin = {};
    std::int64_t waves = 0; ///< how often the origin has toppled
    std::int64_t front = 0; ///< cells that topple in the next time step
    int frontColour = 0;
    TileSet visited;   ///< by this avalanche
    int firstWord = 0; ///< of the tile sets that this avalanche may have reached
    int lastWord = 0;
};

} // namespace lavina::sandpile
