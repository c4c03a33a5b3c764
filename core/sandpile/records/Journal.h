#pragma once

#include "core/sandpile/rules/btw/Setup.h"

#include <memory>
#include <variant>

namespace lavina::sandpile {

using SharedCells = std::shared_ptr<const std::vector<Cell>>;

/// Flakes that fall one after another: on the `listed` cells if there are any, or else as `drive` says.
struct Drops {
    std::int64_t count = 0;
    Drive drive = Drive::Random;
    SharedCells listed = nullptr;
    /// Whether these are the rest of an interrupted list, which the journal then keeps as one.
    bool continueList = false;

    static Drops at(std::vector<Cell> cells);
    Drops first(std::int64_t number) const;

    bool areRandom() const { return !listed && drive == Drive::Random; }
    /// Where the flake at `index` lands. A random one draws its row, then its column.
    Cell cell(std::int64_t index, int rows, int cols, Random& random) const {
        if (listed)
            return (*listed)[std::size_t(index)];
        if (drive == Drive::Center)
            return {rows / 2, cols / 2};
        const int row = int(random.below(std::uint32_t(rows)));
        return {row, int(random.below(std::uint32_t(cols)))};
    }
};

enum class Brush { Add, Remove, Set };

/// An edit. It keeps heights from 0 to HM − 1, so it never starts an avalanche.
struct Stroke {
    Brush brush = Brush::Add;
    int height = 0; ///< for Brush::Set
    SharedCells cells = nullptr;

    void apply(Heights& heights, int criticalHeight) const;
};

/// Everything done to a pile since its start. Replaying it gives every event again, so a run of any
/// length takes a few bytes.
class Journal {
public:
    using Command = std::variant<Drops, Stroke>;

    void add(Command command);
    const std::vector<Command>& commands() const { return m_commands; }
    std::size_t bytes() const { return m_commands.size() * sizeof(Command) + m_cells * sizeof(Cell); }

private:
    std::vector<Command> m_commands;
    std::size_t m_cells = 0;
};

} // namespace lavina::sandpile
