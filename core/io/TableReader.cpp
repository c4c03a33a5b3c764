#include "core/io/TableReader.h"

#include "core/base/Numbers.h"
#include "core/io/Table.h"

#include <algorithm>

namespace lavina {
namespace {

struct TableWords {
    Q_DECLARE_TR_FUNCTIONS(TableReader)
};

[[noreturn]] void failAsOutOfRange(const Table& table, std::size_t column, double min, double max) {
    table.fail(TableWords::tr("%1 is outside the allowed range, %2 to %3.")
                   .arg(TextReader::excerpt(table.cell(column)), QString::fromStdString(numberText(min)),
                        QString::fromStdString(numberText(max))));
}

std::int64_t wholeUpTo(Table& table, std::size_t column, std::int64_t max) {
    const std::int64_t value = table.whole(column);
    if (value < 0 || value > max)
        failAsOutOfRange(table, column, 0, double(max));
    return value;
}

/// Narrower rows such as 0,1,2,3 are ordinary heights.
bool looksLikeColumnNumbers(const Table& table) {
    const int first = table.cell(0) == "1" ? 1 : 0;
    for (std::size_t i = 0; i < table.width(); ++i) {
        if (parseNumber<int>(table.cell(i)) != first + int(i))
            return false;
    }
    return table.width() >= 5 && table.names().isEmpty();
}

bool risesEvenly(std::span<const double> row) {
    for (std::size_t i = 1; i < row.size(); ++i) {
        if (!(std::abs(row[i] - row[i - 1] - (row[1] - row[0])) < 1e-6))
            return false;
    }
    return row[1] != row[0];
}

bool isWarmupRow(Table& table, std::size_t column) {
    const std::string_view cell = table.cell(column);
    const auto is = [&](const char* word) {
        return qstrnicmp(cell.data(), qsizetype(cell.size()), word) == 0;
    };
    return is("true") || (!is("false") && wholeUpTo(table, column, 1) == 1);
}

std::optional<std::size_t> chosenColumn(const Table& table, const QString& column) {
    if (const auto named = table.column(column.isEmpty() ? "size" : column))
        return named;
    const std::size_t position = column.isEmpty() && table.width() == 1 ? 1 : column.toUInt();
    return position >= 1 && position <= table.width() ? std::optional(position - 1) : std::nullopt;
}

// Only commands choose columns, so this stays in English.
QString columnChoices(const Table& table, const QString& column) {
    const QString problem = QString("There is no column \"%1\". ").arg(column.isEmpty() ? "size" : column);
    if (table.names().isEmpty())
        return problem +
               QString("The table has no header; --column may be a number from 1 to %1.").arg(table.width());
    QStringList names;
    for (const QString& name : table.names().mid(0, 20))
        names.append(TextReader::excerpt(name.toStdString()));
    return problem + "--column may be one of: " + names.join(", ");
}

/// A lone column with decimal commas, such as "3,00", splits into two.
bool isSplitWholeNumber(const Table& table) {
    return table.separator() == ',' && table.width() == 2 && !table.cell(1).empty() &&
           table.cell(1) != "000" && table.cell(1).find_first_not_of('0') == std::string_view::npos;
}

} // namespace

Grid<double> readGrid(const TextSource& source, const GridRules& rules, Progress& progress) {
    TextReader text(source, progress);
    return readGrid(text, rules);
}

Grid<double> readGrid(TextReader& text, const GridRules& rules) {
    Table table(text);
    const auto failOnSize = [&] {
        table.fail(TableWords::tr("A grid must have %1 to %2 rows and columns.")
                       .arg(rules.minSide)
                       .arg(maxGridSide));
    };
    std::vector<double> values;
    std::int64_t numberedLine = 0;
    std::size_t rows = 0;
    for (; table.next(); ++rows) {
        if (rows == maxGridSide || table.width() > maxGridSide)
            failOnSize();
        if (rows == 0 && looksLikeColumnNumbers(table))
            numberedLine = table.line();
        for (std::size_t i = 0; i < table.width(); ++i) {
            if (rules.allowMissing && NumberReader::isMissing(table.cell(i))) {
                values.push_back(std::numeric_limits<double>::quiet_NaN());
                continue;
            }
            values.push_back(rules.wholeNumbers ? double(table.whole(i)) : table.real(i));
            if (values.back() < rules.min || values.back() > rules.max)
                failAsOutOfRange(table, i, rules.min, rules.max);
        }
        if (rows == 1 && numberedLine > 0 && !risesEvenly(std::span(values).last(table.width())))
            text.fail(numberedLine,
                      TableWords::tr("This row is ambiguous: it may only number the columns. Delete "
                                     "it, or write one of its values with a decimal, as in 2.0."));
    }
    if (std::min(rows, table.width()) < std::size_t(rules.minSide))
        failOnSize();
    return {int(rows), int(table.width()), std::move(values)};
}

std::vector<Cell> readCells(const TextSource& source, int rows, int cols, Progress& progress) {
    TextReader text(source, progress);
    Table table(text, "row");
    auto row = table.column("row");
    auto col = table.column("col") ? table.column("col") : table.column("column");
    // Whether x is the row or the column is anybody's guess.
    if (table.width() == 2 && !table.column("x")) {
        row = row.value_or(col == 0U ? 1 : 0);
        col = 1 - *row;
    }
    std::vector<Cell> cells;
    while (table.next()) {
        if (!row || !col)
            table.fail(
                TableWords::tr("A list of cells needs two numbers a line, row and column, or a header with "
                               "\"row\" and \"col\"."));
        cells.push_back({int(wholeUpTo(table, *row, rows - 1)), int(wholeUpTo(table, *col, cols - 1))});
    }
    return cells;
}

Occurrences readCounts(const TextSource& source, const QString& column, std::int64_t max,
                       Progress& progress) {
    TextReader text(source, progress);
    Table table(text, column.isEmpty() ? "size" : column);
    const auto chosen = chosenColumn(table, column);
    const auto warmup = table.column("warmup");
    if (!chosen && !(column.isEmpty() && table.names().isEmpty()))
        text.fail(0, columnChoices(table, column));

    Occurrences occurrences;
    const auto take = [&](std::size_t index) {
        if (const std::int64_t value = table.cell(index).empty() ? 0 : wholeUpTo(table, index, max))
            ++occurrences[value];
    };
    bool wasList = false;
    for (bool first = true; table.next(); first = false) {
        if (chosen) {
            if (!warmup || !isWarmupRow(table, *warmup))
                take(*chosen);
        } else if (!wasList && isSplitWholeNumber(table)) {
            take(0);
        } else if (first) { // a list on one line, if no other follows
            wasList = true;
            for (std::size_t i = 0; i < table.width(); ++i)
                take(i);
        } else {
            table.fail(columnChoices(table, column));
        }
    }
    return occurrences;
}

} // namespace lavina
