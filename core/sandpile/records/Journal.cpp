#include "core/sandpile/records/Journal.h"

#include <algorithm>

namespace lavina::sandpile {

Drops Drops::at(std::vector<Cell> cells) {
    const auto count = std::int64_t(cells.size());
    return {count, Drive::Random, std::make_shared<const std::vector<Cell>>(std::move(cells))};
}

void Stroke::apply(Heights& heights, int criticalHeight) const {
    for (const Cell cell : *cells) {
        const int wanted = brush == Brush::Set ? height : heights[cell] + (brush == Brush::Add ? 1 : -1);
        heights[cell] = std::uint8_t(std::clamp(wanted, 0, criticalHeight - 1));
    }
}

void Journal::add(Command command) {
    const auto* drops = std::get_if<Drops>(&command);
    if (drops && drops->count == 0)
        return;
    auto* previous = m_commands.empty() ? nullptr : std::get_if<Drops>(&m_commands.back());
    if (drops && previous && !drops->listed && !previous->listed && drops->drive == previous->drive) {
        previous->count += drops->count;
        return;
    }
    if (const SharedCells& cells = drops ? drops->listed : std::get<Stroke>(command).cells)
        m_cells += cells->size();
    m_commands.push_back(std::move(command));
}

} // namespace lavina::sandpile
