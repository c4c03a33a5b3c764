#pragma once

#include "core/base/Grid.h"

namespace lavina {

/// How many columns a round brush reaches to either side, `rowOffset` rows from its centre. Negative
/// beyond the brush. Radius 0 is one cell.
int brushReach(int radius, int rowOffset);

/// The cells of a rows × cols grid that a round brush touches on its way between two cells, ends
/// included: each once, row by row.
std::vector<Cell> cellsOfStroke(Cell from, Cell to, int radius, int rows, int cols);

} // namespace lavina
