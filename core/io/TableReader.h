#pragma once

#include "core/base/Grid.h"
#include "core/io/TextReader.h"

#include <limits>
#include <unordered_map>

// The tables that people bring; docs/data.md lists the forms. Every failure is an InputError that names
// the file and the line.
namespace lavina {

struct GridRules {
    int minSide = 1;
    double min = std::numeric_limits<double>::lowest();
    double max = std::numeric_limits<double>::max();
    bool wholeNumbers = false;
    /// Whether "nan" and "NA" are allowed. They become NaN.
    bool allowMissing = false;
};

Grid<double> readGrid(const TextSource& source, const GridRules& rules, Progress& progress);
/// For a caller that has looked at the beginning of `text` first.
Grid<double> readGrid(TextReader& text, const GridRules& rules);

/// Cells of a rows × cols grid: two columns, or those called `row` and `col` of a wider table.
std::vector<Cell> readCells(const TextSource& source, int rows, int cols, Progress& progress);

/// How often each positive whole number occurs.
using Occurrences = std::unordered_map<std::int64_t, std::int64_t>;

/// Reads a list, or the column that `column` names or numbers from 1; if that is empty, the column
/// `size` or the only one. Zeros, empty cells and rows whose `warmup` is 1 are left out.
Occurrences readCounts(const TextSource& source, const QString& column, std::int64_t max, Progress& progress);

} // namespace lavina
