#pragma once

#include "core/classroom/Gathering.h"
#include "core/io/CsvWriter.h"

// A gathered class's tables, the same for the command and the window. docs/data.md defines the columns.
namespace lavina {

/// A row for each file that holds work: its name, its lab's summary and its answers.
void writeClassSummary(CsvWriter& csv, const Gathering& gathering);
/// The mean and the spread of each column of numbers.
void writeClassSpread(CsvWriter& csv, const Gathering& gathering);
/// As a pile's own histogram table. It has no rows unless piles are pooled.
void writePooledHistogram(CsvWriter& csv, const Gathering& gathering);

/// Those three, the questions, the files that are not pooled, and a column for each curve.
std::vector<Sheet> classSheets(const Gathering& gathering);

/// The counts of files, and the pooled results.
Summary summaryOf(const Gathering& gathering);

} // namespace lavina
