#include "core/sandpile/medium/Links.h"

#include "core/sandpile/medium/Topology.h"

#include <algorithm>

namespace lavina::sandpile {

Links::Links(Setup setup) {
    const int rows = setup.rows;
    const int cols = setup.cols;
    const auto kindAlong = [](int position, int length) {
        if (position == 0 || position == length - 1)
            return position == 0 ? First : Last;
        return position % 2 == 0 ? Even : Odd;
    };
    std::vector<std::uint8_t> ofColumns(std::size_t(cols), 0);
    for (int col = 0; std::uint8_t & kind : ofColumns)
        kind = kindAlong(col++, cols);
    Table table{{rows, cols}, {}};
    for (int row = 0; row < rows; ++row) {
        std::ranges::transform(ofColumns, &table.kinds(row, 0),
                               [ofRow = 4 * kindAlong(row, rows)](int kind) { return ofRow + kind; });
    }

    setup.shape = Shape::Rectangle;
    const Topology topology(setup);
    for (const int row : {0, 1, 2, rows - 1}) {
        for (const int col : {0, 1, 2, cols - 1}) {
            Site* offset = table.offsets[table.kinds(row, col)].data();
            for (const Topology::Way way : topology.ways({row, col})) {
                const Cell to = topology.follow({row, col}, way);
                *offset++ = Site(to == Topology::sink ? rows * cols : (to.row - row) * cols + to.col - col);
            }
        }
    }
    m_table = std::make_shared<const Table>(std::move(table));
}

} // namespace lavina::sandpile
