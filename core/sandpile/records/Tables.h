#pragma once

#include "core/io/CsvWriter.h"
#include "core/sandpile/records/Curves.h"

#include <limits>

// The sandpile's CSV tables, the same for the command and the window. docs/data.md defines the columns.
namespace lavina::sandpile {

Summary summaryOf(const Curve& curve);

// The window passes Curves::all(). Several curves get a last column `run`: 0 for the first, 1 for the next...
void writeSummaries(CsvWriter& csv, const std::vector<Curve>& curves);
void writeHistograms(CsvWriter& csv, const std::vector<Curve>& curves);

/// Writes the header, then a row for each drop that it is given.
class EventWriter {
public:
    struct Filter {
        bool avalanchesOnly = false;
        std::int64_t maxRows = std::numeric_limits<std::int64_t>::max(); ///< below the header
    };

    EventWriter(CsvWriter& csv, Filter filter);
    /// Returns false once the table is full.
    bool add(const Drop& drop);

private:
    CsvWriter& m_csv;
    Filter m_filter;
};

} // namespace lavina::sandpile
