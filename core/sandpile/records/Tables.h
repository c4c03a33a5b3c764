#pragma once

#include "core/io/CsvWriter.h"
#include "core/sandpile/records/Curves.h"

#include <limits>

// The sandpile's CSV tables, the same for the command and the window. docs/data.md defines the columns.
namespace lavina::sandpile {

/// `run` numbers one of several curves.
Summary summaryOf(const Curve& curve, std::optional<std::size_t> run = {});
/// Adds the columns that tell what kind of pile it is.
void addKind(Summary& summary, const Setup& setup, std::int64_t cells);

/// What the cells of a stable medium hold, with 0 outside the shape.
Sliced<> writeCells(CsvWriter& csv, const Medium& medium, Progress& progress);

// The window passes Curves::all(). Several curves get a column `run`: 0 for the first, 1 for the next...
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
