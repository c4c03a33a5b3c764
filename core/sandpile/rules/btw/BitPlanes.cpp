// The toppling kernel. All cells that topple in one time step of one drop share a chessboard colour, and
// all that they feed have the other. So a step is a sum of five small numbers for each cell of one colour:
// its height, and a bit from each neighbour. Three full adders do that for a whole tile. The sum's fours
// are the next front, and what is left is already the height after toppling. Only the tiles that a front
// touches are visited.

#include "core/sandpile/rules/btw/BitPlanes.h"
#include "core/base/VectorTargets.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sandpile/rules/btw/BitPlanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lavina::sandpile::HWY_NAMESPACE {

namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Plane = BitPlanes::Plane;
using Rows = hn::CappedTag<std::uint16_t, BitPlanes::tileRows>;
using Bits = hn::Vec<Rows>;

constexpr Plane stripes(std::uint16_t evenRows, std::uint16_t oddRows) {
    Plane plane{};
    for (std::size_t row = 0; row < plane.size(); ++row)
        plane[row] = row % 2 == 0 ? evenRows : oddRows;
    return plane;
}

// By colour. A row's cells are in odd columns or in even ones, and reach only one side of the tile.
constexpr Plane oddColumns[] = {stripes(0, 0xffff), stripes(0xffff, 0)};
constexpr Plane leftEdge[] = {stripes(1, 0), stripes(0, 1)};
constexpr Plane rightEdge[] = {stripes(0, 0x8000), stripes(0x8000, 0)};
// Multiplying shifts each row its own way: left by 1 in the low half, or right by 1 in the high half.
constexpr Plane shifts[] = {stripes(2, 0x8000), stripes(0x8000, 2)};

constexpr Plane topAndBottom = {{0xffff, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xffff}};

/// Four rows of a plane as one number.
HWY_INLINE std::uint64_t quarter(const Plane& plane, int index) {
    std::uint64_t bits;
    std::memcpy(&bits, &plane[4 * index], sizeof bits);
    return bits;
}

HWY_INLINE int count(const Plane& plane) {
    return std::popcount(quarter(plane, 0)) + std::popcount(quarter(plane, 1)) +
           std::popcount(quarter(plane, 2)) + std::popcount(quarter(plane, 3));
}

/// A full adder: adds `a` and `b` to `sum`, and returns the carry.
HWY_INLINE Bits addBits(Bits& sum, Bits a, Bits b) {
    const Bits odd = Xor(a, b);
    const Bits carry = Or(And(a, b), And(odd, sum));
    sum = Xor(odd, sum);
    return carry;
}

/// Each cell's neighbour in the next column pair: to the right in the `odd` rows, and else to the left.
HWY_INLINE Bits otherSideOf(Bits left, Bits middle, Bits right, Bits odd, Bits shift) {
    const auto choose = [odd](Bits yes, Bits no) HWY_ATTR { return IfThenElse(MaskFromVec(odd), yes, no); };
    if constexpr (HWY_ARCH_WASM) // which has no instruction for the high half of a product
        return choose(Or(hn::ShiftRight<1>(middle), hn::ShiftLeft<15>(right)),
                      Or(Add(middle, middle), hn::ShiftRight<15>(left)));
    return Or(Mul(choose(right, middle), shift), MulHigh(choose(middle, left), shift));
}

/// Gives a tile the flakes from `toppling`, the other colour's front, and writes the front that follows.
HWY_INLINE void feed(BitPlanes::Tile& tile, BitPlanes::Filling* filling, int colour,
                     const std::uint16_t* toppling, std::ptrdiff_t stripRows, Plane& unstable) {
    const Rows d;
    for (std::size_t row = 0; row < BitPlanes::tileRows; row += Lanes(d)) {
        const auto load = [&](const Plane& plane) HWY_ATTR { return Load(d, &plane[row]); };
        const auto store = [&](Bits bits, Plane& plane) HWY_ATTR { Store(bits, d, &plane[row]); };
        const std::uint16_t* const from = toppling + row;
        const Bits beside = Load(d, from);
        const Bits otherSide = otherSideOf(Load(d, from - stripRows), beside, Load(d, from + stripRows),
                                           load(oddColumns[colour]), load(shifts[colour]));

        Bits ones = load(tile.ones);
        Bits twos = load(tile.twos);
        const Bits vertical = addBits(ones, LoadU(d, from - 1), LoadU(d, from + 1));
        const Bits horizontal = addBits(ones, beside, otherSide);
        Bits fours = addBits(twos, vertical, horizontal);
        if (filling) {
            const Bits lacksFour = load(filling->lacksFour);
            const Bits lacksEight = load(filling->lacksEight);
            store(Or(AndNot(fours, lacksFour), lacksEight), filling->lacksFour);
            store(AndNot(fours, lacksEight), filling->lacksEight);
            fours = AndNot(lacksFour, fours);
        }
        store(ones, tile.ones);
        store(twos, tile.twos);
        store(Or(load(tile.area), fours), tile.area);
        store(fours, unstable);
    }
}

/// Which of 64 tiles hold part of a front, and which hold it at each of their edges.
struct Reach {
    std::uint64_t within = 0;
    std::uint64_t top = 0;
    std::uint64_t bottom = 0;
    std::uint64_t left = 0;
    std::uint64_t right = 0;
};

/// Updates those of the 64 tiles from `first` on that are in `due`, and counts their new front.
HWY_INLINE Reach feedTiles(BitPlanes& pile, int colour, std::ptrdiff_t first, std::uint64_t due,
                           std::int64_t& front) {
    BitPlanes::Colour& fed = pile.colours[colour];
    const std::ptrdiff_t strip = pile.stripTiles;
    BitPlanes::Tile* const tiles = fed.tiles.data() + first;
    BitPlanes::Filling* const filling = fed.filling.empty() ? nullptr : fed.filling.data() + first;
    const Plane* const toppling = pile.colours[1 - colour].unstable.data() + first + strip;
    Plane* const unstable = fed.unstable.data() + first + strip;
    Reach reach;
    do {
        const std::size_t i = unsigned(std::countr_zero(due));
        Plane& plane = unstable[i];
        feed(tiles[i], filling ? filling + i : nullptr, colour, toppling[i].data(),
             strip * BitPlanes::tileRows, plane);
        front += count(plane);
        // Without branches, which would be guessed wrong half the time.
        const auto tileIf = [tile = due & -due](std::uint64_t cells) {
            return tile & -std::uint64_t(cells != 0);
        };
        const std::uint64_t any =
            quarter(plane, 0) | quarter(plane, 1) | quarter(plane, 2) | quarter(plane, 3);
        reach.within |= tileIf(any);
        reach.top |= tileIf(quarter(plane, 0) & quarter(topAndBottom, 0));
        reach.bottom |= tileIf(quarter(plane, 3) & quarter(topAndBottom, 3));
        reach.left |= tileIf(any & quarter(leftEdge[colour], 0));
        reach.right |= tileIf(any & quarter(rightEdge[colour], 0));
        due &= due - 1;
    } while (due != 0);
    return reach;
}

/// Takes time steps as BitPile::relax() does. `step(colour)` feeds that colour and gives its new front.
template <class Step>
HWY_INLINE void takeSteps(BitPlanes& pile, std::int64_t budget, Step step) {
    std::int64_t front = pile.front;
    std::int64_t size = 0;
    std::int64_t steps = 0;
    int colour = pile.frontColour;
    // A colour's planes keep their last front while the other's topples.
    const BitPlanes::Place origin = pile.origin;
    const std::uint16_t& originRow =
        pile.colours[origin.colour].unstable[origin.tile + pile.stripTiles][origin.row];
    std::int64_t waves = 0;
    do {
        waves += (colour == origin.colour) & ((originRow & origin.bit) != 0);
        size += front;
        ++steps;
        colour = 1 - colour;
        front = colour == 0 ? step(0) : step(1); // as constants, to compile a loop for each
    } while (front > 0 && size < budget);
    pile.avalanche.size += size;
    pile.avalanche.duration += steps;
    pile.waves += waves;
    pile.front = front;
    pile.frontColour = colour;
}

/// toppleLarge() for up to 64 tiles. Steps are short there, so it pays to keep the sets in registers.
HWY_NOINLINE HWY_FLATTEN void toppleSmall(BitPlanes& pile, std::int64_t budget) {
    std::uint64_t due = pile.colours[1 - pile.frontColour].due[1];
    std::uint64_t later = pile.colours[pile.frontColour].due[1];
    std::uint64_t visited = pile.visited[1];
    takeSteps(pile, budget, [&](int colour) HWY_ATTR {
        std::int64_t front = 0;
        visited |= due;
        const Reach reach = feedTiles(pile, colour, 0, due, front);
        due = later | reach.within | reach.top >> 1 | reach.bottom << 1 | reach.left >> pile.stripTiles |
              reach.right << pile.stripTiles;
        later = reach.within;
        return front;
    });
    pile.colours[1 - pile.frontColour].due[1] = due;
    pile.colours[pile.frontColour].due[1] = later;
    pile.visited[1] = visited;
}

/// Tiles are numbered down the strips, so shifting a set by 1 moves it up or down, and shifting it by the
/// tiles in a strip moves it sideways.
HWY_NOINLINE HWY_FLATTEN void toppleLarge(BitPlanes& pile, std::int64_t budget) {
    const int margin = pile.margin;
    const int stripWords = pile.stripTiles / 64;
    const int stripBits = pile.stripTiles % 64;
    takeSteps(pile, budget, [&](int colour) HWY_ATTR {
        std::uint64_t* const due = pile.colours[colour].due.data();
        std::int64_t front = 0;
        for (int word = pile.firstWord, last = pile.lastWord; word <= last; ++word) {
            if (due[word] == 0)
                continue;
            pile.firstWord = std::min(pile.firstWord, word - margin);
            pile.lastWord = std::max(pile.lastWord, word + margin);
            pile.visited[word] |= due[word];
            const Reach reach = feedTiles(pile, colour, 64 * (word - margin), due[word], front);
            due[word] = reach.within; // to erase this front once it has toppled
            std::uint64_t* const next = &pile.colours[1 - colour].due[word];
            next[0] |= reach.within | reach.top >> 1 | reach.bottom << 1;
            next[-1] |= reach.top << 63;
            next[1] |= reach.bottom >> 63;
            next[-stripWords] |= reach.left >> stripBits;
            next[-stripWords - 1] |= reach.left << 1 << (63 - stripBits);
            next[stripWords] |= reach.right << stripBits;
            next[stripWords + 1] |= reach.right >> 1 >> (63 - stripBits);
        }
        return front;
    });
}

/// Counts what the avalanche left in one tile, and wipes it. A cell on the border topples at most once
/// in a drop, so a cell of the frame catches at most one flake.
HWY_INLINE void settle(BitPlanes& pile, BitPlanes::Colour& colour, std::size_t index) {
    BitPlanes::Tile& tile = colour.tiles[index];
    Plane lost;
    for (int row = 0; row < BitPlanes::tileRows; ++row) {
        lost[row] = tile.ones[row] & ~tile.inside[row];
        tile.ones[row] &= tile.inside[row];
    }
    pile.avalanche.lost += count(lost);
    pile.avalanche.area += count(tile.area);
    if (!colour.filling.empty()) {
        Plane& untoppled = colour.filling[index].untoppled;
        pile.untoppled -= count(untoppled);
        for (int row = 0; row < BitPlanes::tileRows; ++row)
            untoppled[row] &= ~tile.area[row];
        pile.untoppled += count(untoppled);
    }
    tile.area = {};
    colour.unstable[index + pile.stripTiles] = {};
}

bool topplePlanes(BitPlanes& pile, std::int64_t budget) {
    if (pile.margin == 1 && pile.colours[0].tiles.size() <= 64)
        toppleSmall(pile, budget);
    else
        toppleLarge(pile, budget);
    if (pile.front > 0)
        return false;

    for (int word = pile.firstWord; word <= pile.lastWord; ++word) {
        pile.colours[0].due[word] = pile.colours[1].due[word] = 0;
        for (auto tiles = std::exchange(pile.visited[word], 0); tiles != 0; tiles &= tiles - 1)
            for (BitPlanes::Colour& each : pile.colours)
                settle(pile, each, 64 * (word - pile.margin) + std::countr_zero(tiles));
    }
    return true;
}

} // namespace

} // namespace lavina::sandpile::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lavina::sandpile {

HWY_EXPORT(topplePlanes);

BitPlanes::BitPlanes(int rows, int cols)
    : stripTiles((rows + 1) / tileRows + 1), margin(stripTiles / 64 + 1) {
    const int tiles = stripTiles * ((cols + 1) / tileCols + 1);
    visited.resize((tiles + 63) / 64 + 2 * margin);
    for (Colour& colour : colours) {
        colour.tiles.resize(tiles);
        colour.filling.resize(tiles);
        colour.unstable.resize(tiles + 2 * stripTiles);
        colour.due = visited;
    }
}

void BitPlanes::ignite(const Place& place) {
    Colour& colour = colours[place.colour];
    colour.unstable[place.tile + stripTiles][place.row] = place.bit;
    colour.tiles[place.tile].area[place.row] = place.bit;
    origin = place;
    front = 1;
    frontColour = place.colour;
    const int word = place.tile / 64 + margin;
    firstWord = word - margin;
    lastWord = word + margin;

    const auto mark = [&](TileSet& set, int offset) {
        const unsigned bit = unsigned(place.tile + offset + 64 * margin);
        set[bit / 64] |= std::uint64_t(1) << bit % 64;
    };
    const int col = 2 * std::countr_zero(place.bit) + (place.row + place.colour) % 2;
    TileSet& next = colours[1 - place.colour].due;
    mark(colour.due, 0);
    mark(next, 0);
    mark(next, int(place.row == tileRows - 1) - int(place.row == 0));
    mark(next, (int(col == tileCols - 1) - int(col == 0)) * stripTiles);
}

bool BitPlanes::topple(std::int64_t budget) {
    return HWY_DYNAMIC_DISPATCH(topplePlanes)(*this, budget);
}

} // namespace lavina::sandpile
#endif
