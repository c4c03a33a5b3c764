#pragma once

#include "core/io/NumberReader.h"
#include "core/io/Separator.h"

#include <QStringList>

#include <deque>

namespace lavina {

/// Walks through the rows of a table. It works out the layout from the first lines: the separator, any
/// titles, the header, and a margin of empty columns or row labels.
class Table {
    Q_DECLARE_TR_FUNCTIONS(Table)

public:
    /// A line with a cell called `keyColumn` is the header, and the other columns may then hold text.
    /// Otherwise the table starts at the first line of numbers.
    explicit Table(TextReader& text, const QString& keyColumn = {});

    std::size_t width() const { return m_width; }
    char separator() const { return m_separator; }
    /// One for each column, or none without a header.
    const QStringList& names() const { return m_names; }
    /// The column of that name, in any letter case.
    std::optional<std::size_t> column(const QString& name) const;

    /// Moves to the next row, and checks its width. False after the last.
    bool next();
    std::int64_t line() const { return m_record.line; }
    std::string_view cell(std::size_t column) const { return m_cells[m_margin + column]; }
    double real(std::size_t column) { return m_numbers->real(cell(column), line()); }
    std::int64_t whole(std::size_t column) { return m_numbers->whole(cell(column), line()); }
    /// Throws `problem` with the file and the line of this row.
    [[noreturn]] void fail(const QString& problem) const { m_text.fail(line(), problem); }

private:
    struct Record {
        std::int64_t line = 0;
        std::string text;
    };

    bool read(Record& record);
    void findLayout(const QString& keyColumn);

    TextReader& m_text;
    std::optional<NumberReader> m_numbers;
    std::deque<Record> m_ahead;
    Record m_record;
    Cells m_cells;
    char m_separator = ',';
    std::size_t m_emptyColumns = 0;
    std::size_t m_margin = 0; ///< the empty columns, and one more for row labels
    std::size_t m_width = 0;
    QStringList m_names;
    std::int64_t m_headerLine = 0;
};

} // namespace lavina
