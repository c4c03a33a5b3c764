#include "core/io/CountReader.h"

#include "core/io/Table.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace lavina {
namespace {

struct CountReader {
    Q_DECLARE_TR_FUNCTIONS(CountReader)
};

using Column = std::optional<std::size_t>;

Column columnCalled(const Table& table, const QString& nameOrNumber) {
    if (const auto named = table.column(nameOrNumber))
        return named;
    const std::size_t position = nameOrNumber.toUInt();
    return position >= 1 && position <= table.width() ? Column(position - 1) : std::nullopt;
}

QString nameOfColumn(const Table& table, std::size_t column) {
    return TextReader::excerpt(
        table.names().value(qsizetype(column), QString::number(column + 1)).toStdString());
}

QString columnChoices(const Table& table, const QString& option, const QString& wanted) {
    const QString problem =
        CountReader::tr("There is no column \"%1\".").arg(wanted.isEmpty() ? "size" : wanted) + ' ';
    if (table.names().isEmpty())
        return problem + CountReader::tr("The table has no header; --%1 may be a number from 1 to %2.")
                             .arg(option)
                             .arg(table.width());
    QStringList names;
    for (std::size_t i = 0; i < std::min<std::size_t>(table.width(), 20); ++i)
        names.append(nameOfColumn(table, i));
    return problem + CountReader::tr("--%1 may be one of: %2").arg(option, names.join(", "));
}

/// Results that look like data to fit.
void refuseResults(const TextReader& text, const Table& table, bool hasChosenColumn) {
    const QString advice =
        ' ' + CountReader::tr("To fit another range, give the file that lavina sandpile --events writes.");
    if (table.column("low") && table.column("high") && (table.column("count") || table.column("density")))
        text.fail(0, CountReader::tr("This is a histogram, whose bins have lost the single values that a fit "
                                     "needs. The summary of the same run has the fit, as size_exponent.") +
                         advice);
    if (!hasChosenColumn && table.column("size_exponent"))
        text.fail(
            0,
            CountReader::tr(
                "This is a summary: it holds no single values, and has the fit already, as size_exponent.") +
                advice);
}

bool isWarmupRow(Table& table, std::size_t column) {
    const std::string_view cell = table.cell(column);
    const auto is = [&](const char* word) {
        return qstrnicmp(cell.data(), qsizetype(cell.size()), word) == 0;
    };
    return is("true") || (!is("false") && table.wholeUpTo(column, 1) == 1);
}

/// A lone column with decimal commas, such as "3,00", splits into two.
bool isSplitWholeNumber(const Table& table) {
    return table.separator() == ',' && table.width() == 2 && !table.cell(1).empty() &&
           table.cell(1) != "000" && table.cell(1).find_first_not_of('0') == std::string_view::npos;
}

bool mayBeSplitFraction(const Table& table) {
    return table.separator() == ',' && table.width() == 2 && table.names().isEmpty();
}

bool isLabelledAsTotal(const Table& table) {
    const auto says = [](std::string_view cell) {
        return !cell.empty() && std::uint8_t(cell[0]) >= 'A' && namesTotal(cellName(cell));
    };
    for (std::size_t i = 0; i < table.width(); ++i) {
        if (says(table.cell(i)))
            return true;
    }
    return says(table.label());
}

/// Follows a column's numbers, to tell totals from data. A label alone does not decide, since "total" and
/// "mean" are also entries of a table of words.
class TotalFinder {
public:
    /// Whether the row is certainly a total: it says so, and adds up all rows above or those since the last.
    bool isTotal(std::int64_t line, double value, bool labelled) {
        const auto is = [value](double sum) { // fractions do not add up exactly
            return std::abs(value - sum) <= (sum == std::floor(sum) ? 0 : 1e-9 * value);
        };
        if (labelled && m_rows > 0 && (is(m_sum) || is(m_sum - m_sumAtTotal))) {
            m_sumAtTotal = m_sum;
            return true;
        }
        if (labelled && m_rows == 0)
            m_heading = {line, value};
        m_labelledRows = labelled ? m_labelledRows + 1 : 0;
        m_labelledFrom = m_labelledRows == 1 ? line : m_labelledFrom;
        // In 1, 1, 2, 4, 8 every number is the sum so far, and short lists add up by chance.
        const bool addsUp = value > 0 && is(m_sum);
        m_sumLine = addsUp && !m_addedUp && m_rows >= 4 ? line : 0;
        m_addedUp = addsUp;
        m_sum += value;
        m_rows += value > 0;
        return false;
    }

    /// After the last row: the line of one that was taken as data but may be a total, or 0.
    std::int64_t doubtfulLine() const {
        if (m_heading.first > 0 && m_rows > 2 && m_sum == 2 * m_heading.second)
            return m_heading.first;
        return m_labelledRows > 0 && m_labelledRows < m_rows ? m_labelledFrom : m_sumLine;
    }

private:
    double m_sum = 0;
    double m_sumAtTotal = 0;
    std::int64_t m_rows = 0;
    std::pair<std::int64_t, double> m_heading;
    std::int64_t m_labelledRows = 0; ///< at the end so far
    std::int64_t m_labelledFrom = 0;
    std::int64_t m_sumLine = 0;
    bool m_addedUp = false;
};

class Counter {
public:
    Counter(TextReader& text, const CountColumns& wanted, std::int64_t max)
        : m_text(text), m_table(text, wanted.values.isEmpty() ? "size" : wanted.values), m_max(max) {
        m_values = columnCalled(m_table, wanted.values.isEmpty() ? "size" : wanted.values);
        m_warmup = m_table.column("warmup");
        refuseResults(text, m_table, m_values.has_value());
        chooseWeights(wanted.weights);
        if (wanted.values.isEmpty() && !m_values && m_table.width() == (m_weights ? 2 : 1))
            m_values = m_weights == 0U ? 1 : 0;
        if (!m_values && !(wanted.values.isEmpty() && m_table.names().isEmpty() && !m_weights))
            text.fail(0, columnChoices(m_table, "column", wanted.values));
        if (m_weights && m_weights == m_values)
            text.fail(
                0,
                CountReader::tr(
                    "The values and their weights must be different columns; see --column and --weights."));
        m_guessedValues = wanted.values.isEmpty() && m_weights && !m_table.column("size");
    }

    /// Reads some more. False after the last.
    bool readRows() {
        for (int i = 0; i < 256; ++i) {
            if (!readRow())
                return false;
        }
        return true;
    }

    Counts finish() {
        const std::int64_t line = m_totals.doubtfulLine();
        if (line > 0 && (!m_weights || m_lastWasLabelled || line == m_weightTotals.doubtfulLine()))
            m_text.fail(line,
                        CountReader::tr("This row looks like a total or an average of the others. Delete it; "
                                        "if it is a value like the rest, move it among them."));
        const auto tell = [this](std::int64_t count, const char* text) {
            if (count > 0)
                m_counts.notices.append(QString(text).arg(count));
        };
        tell(m_totalRows, "Rows of totals are left out: %1.");
        tell(m_missing, "Cells marked as missing (NA) are left out: %1.");
        tell(m_hashedRows,
             "Rows that start with # but hold data are counted: %1. A space after the # makes a "
             "comment.");
        if (m_mayHaveWeights && m_rows >= 5 && std::ssize(m_counts.occurrences) == m_total && !m_sawFraction)
            m_counts.notices.append(QString("No value occurs twice. If the column \"%1\" says how often each "
                                            "occurs, add --weights %1.")
                                        .arg(nameOfColumn(m_table, 1)));
        return std::move(m_counts);
    }

private:
    bool readRow() {
        if (!m_table.next())
            return false;
        if (m_values) {
            takeRow();
        } else if (!m_wasList && isSplitWholeNumber(m_table)) {
            add(valueAt(0), 1);
        } else if (m_rows == 0) { // a list on one line, if no other follows
            m_wasList = true;
            for (std::size_t i = 0; i < m_table.width(); ++i)
                add(valueAt(i), 1);
        } else {
            m_table.fail(
                columnChoices(m_table, "column", {}) +
                (mayBeSplitFraction(m_table)
                     ? ' ' + CountReader::tr("If the commas are decimal marks, write size above the numbers.")
                     : QString()));
        }
        ++m_rows;
        return true;
    }

    void chooseWeights(const QString& wanted) {
        if (!wanted.isEmpty()) {
            m_weights = columnCalled(m_table, wanted);
            if (!m_weights && !sameName("none", wanted))
                m_text.fail(0, columnChoices(m_table, "weights", wanted));
            return;
        }
        const Column found = m_table.column("count") ? m_table.column("count") : m_table.column("frequency");
        // The counts of words are themselves the values, and their relative frequency is no weight.
        const bool fitsCounts = m_values && (m_values == found || m_values == m_table.column("frequency"));
        if (found && !fitsCounts && m_table.width() > 1) {
            m_weights = found;
            m_counts.notices.append(QString("The column \"%1\" is taken as how often each value occurs; "
                                            "--weights none counts each row once.")
                                        .arg(nameOfColumn(m_table, *found)));
        }
        m_mayHaveWeights = !found && m_values == 0U && m_table.width() == 2;
    }

    bool isGap(std::size_t column) {
        const bool missing = NumberReader::isMissing(m_table.cell(column));
        m_missing += missing;
        return missing || m_table.cell(column).empty();
    }

    std::int64_t weightAt(std::size_t column) { return isGap(column) ? 0 : m_table.wholeUpTo(column, m_max); }

    double valueAt(std::size_t column) {
        const double value = isGap(column) ? 0 : m_table.amount(column);
        if (value < 0 || value > double(m_max))
            m_table.failAsOutOfRange(column, 0, double(m_max));
        return value;
    }

    void takeRow() {
        const bool labelled = isLabelledAsTotal(m_table);
        if (m_guessedValues && m_rows == 0 && !NumberReader::isValue(m_table.cell(*m_values)))
            m_text.fail(0, columnChoices(m_table, "column", {}));
        if (m_weights && !labelled && NumberReader::isNumber(m_table.cell(*m_weights))) {
            if (const double weight = m_table.real(*m_weights); weight > 0 && weight < 1)
                m_table.fail(
                    CountReader::tr(
                        "The column \"%1\" holds shares, but a fit needs to know how many times each "
                        "value occurs. Give whole numbers, or --weights none.")
                        .arg(nameOfColumn(m_table, *m_weights)));
        }
        // In place of a value beside its frequency, such a label can be nothing else.
        const bool plainTotal = labelled && m_weights && !NumberReader::isNumber(m_table.cell(*m_values));
        const double value = plainTotal ? 0 : valueAt(*m_values);
        if (plainTotal || m_totals.isTotal(m_table.line(), value, labelled)) {
            ++m_totalRows;
            return;
        }
        const std::int64_t weight = m_weights ? weightAt(*m_weights) : 1;
        if (m_weights)
            m_weightTotals.isTotal(m_table.line(), double(weight), false);
        m_lastWasLabelled = labelled;
        m_hashedRows += m_table.cell(0).starts_with('#') && !NumberReader::isMissing(m_table.cell(0));
        m_mayHaveWeights = m_mayHaveWeights && NumberReader::isNumber(m_table.cell(1));
        if (!m_warmup || !isWarmupRow(m_table, *m_warmup))
            add(value, weight);
    }

    void add(double value, std::int64_t times) {
        if (value == 0 || times == 0)
            return;
        if ((m_total += times) > m_max)
            m_table.fail(CountReader::tr("The frequencies add up to more than %1.").arg(m_max));
        m_sawFraction = m_sawFraction || value != std::floor(value);
        m_counts.occurrences[value] += times;
    }

    const TextReader& m_text;
    Table m_table;
    std::int64_t m_max;
    Column m_values;
    Column m_weights;
    Column m_warmup;
    Counts m_counts;
    TotalFinder m_totals;
    TotalFinder m_weightTotals;
    std::int64_t m_rows = 0;
    std::int64_t m_total = 0;
    std::int64_t m_totalRows = 0;
    std::int64_t m_hashedRows = 0;
    std::int64_t m_missing = 0;
    bool m_guessedValues = false;
    bool m_mayHaveWeights = false;
    bool m_lastWasLabelled = false;
    bool m_wasList = false;
    bool m_sawFraction = false;
};

Sliced<Counts> countAll(TextSource source, CountColumns columns, std::int64_t max, Progress& progress) {
    TextReader text(source, progress);
    if (text.beginning().starts_with("{\"") || text.beginning().starts_with("{\n"))
        text.fail(0, CountReader::tr("This is JSON, such as a summary, not a list or table of values. For "
                                     "avalanches, give the file that lavina sandpile --events writes."));
    Counter counter(text, columns, max);
    while (counter.readRows())
        co_await progress.pause();
    co_return counter.finish();
}

} // namespace

Sliced<Counts> readCounts(TextSource source, CountColumns columns, std::int64_t max, Progress& progress) {
    return countAll(std::move(source), std::move(columns), max, progress);
}

QStringList countColumnsOf(const TextSource& source, Progress& progress) {
    TextReader text(source, progress);
    Table table(text, "size");
    const bool hasWeights = table.column("count") || table.column("frequency");
    if (table.width() < 2 || table.column("size") || mayBeSplitFraction(table) || !table.next())
        return {};
    QStringList choices;
    for (std::size_t i = 0; i < table.width(); ++i) {
        if (NumberReader::isValue(table.cell(i)) || table.cell(i).empty())
            choices.append(table.names().value(qsizetype(i), QString::number(i + 1)));
    }
    const bool isList = table.names().isEmpty() && !table.next();
    return isList || (hasWeights && table.width() == 2 && choices.size() == 2) ? QStringList() : choices;
}

} // namespace lavina
