#pragma once

#include "core/base/Sliced.h"
#include "core/io/TextReader.h"

#include <QStringList>

#include <unordered_map>

// The values for a fit. Only a command reads them, so the messages are in English and name its options.
namespace lavina {

/// How often each positive whole number occurs.
using Occurrences = std::unordered_map<std::int64_t, std::int64_t>;

/// Columns by name, or by number from 1.
struct CountColumns {
    QString values = {};  ///< if empty: `size`, or the only one
    QString weights = {}; ///< if empty: `count` or `frequency`, where there is one; "none" for none
};

struct Counts {
    Occurrences occurrences;
    QStringList notices; ///< what was assumed or left out
};

/// Reads a list or a column of numbers up to `max`, which also bounds their number. Zeros, empty cells, NA,
/// totals and rows whose `warmup` is 1 are left out. Every failure is an InputError that names the file and
/// the line.
Sliced<Counts> readCounts(TextSource source, CountColumns columns, std::int64_t max, Progress& progress);

} // namespace lavina
