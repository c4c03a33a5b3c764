#pragma once

#include "core/base/Sliced.h"
#include "core/io/TextReader.h"

#include <QStringList>

#include <unordered_map>

// The values for a fit. Messages about columns and weights name the options of `lavina fit`.
namespace lavina {

/// How often each positive number occurs.
using Occurrences = std::unordered_map<double, std::int64_t>;

/// Columns by name, or by number from 1.
struct CountColumns {
    QString values = {};  ///< if empty: `size`, or the only one
    QString weights = {}; ///< if empty: `count` or `frequency`, where there is one; "none" for none
};

struct Counts {
    Occurrences occurrences;
    QStringList notices; ///< for the command: what was assumed or left out
};

/// Reads a list or a column of numbers up to `max`, which also bounds their number. Zeros, empty cells, NA,
/// totals and rows whose `warmup` is 1 are left out. Every failure is an InputError that names the file and
/// the line.
Sliced<Counts> readCounts(TextSource source, CountColumns columns, std::int64_t max, Progress& progress);

/// What the user may choose as CountColumns::values. Empty if the file leaves no choice.
QStringList countColumnsOf(const TextSource& source, Progress& progress);

} // namespace lavina
