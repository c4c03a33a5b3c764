#include "core/io/Table.h"

#include "core/base/Numbers.h"

#include <algorithm>
#include <span>

namespace lavina {
namespace {

constexpr std::size_t sampleLines = 200;
constexpr std::size_t sampleBytes = 1 << 19;
constexpr int maxLinesInCell = 50;

using Rows = std::span<const Cells>;

/// A spreadsheet's "#N/A" or "###" is not a comment.
bool isComment(std::string_view line) {
    return line == "#" || line.starts_with("# ") || line.starts_with("#\t");
}

bool isValue(std::string_view cell) {
    return NumberReader::isNumber(cell) || NumberReader::isMissing(cell);
}

bool holdsOnlyValues(const Cells& row, std::size_t from) {
    return filledWidth(row) > from && std::all_of(row.begin() + std::ptrdiff_t(from), row.end(),
                                                  [](auto cell) { return cell.empty() || isValue(cell); });
}

QString cellName(std::string_view cell) {
    QStringDecoder utf8(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    const QByteArrayView bytes(cell.data(), qsizetype(cell.size()));
    QString name = utf8.decode(bytes);
    return (utf8.hasError() ? QString::fromLatin1(bytes) : name).replace("\"\"", "\"").simplified();
}

bool sameName(const QString& a, const QString& b) {
    return a.compare(b.simplified(), Qt::CaseInsensitive) == 0;
}

std::size_t leadingEmpties(const Cells& row) {
    return std::size_t(std::ranges::find_if(row, [](auto cell) { return !cell.empty(); }) - row.begin());
}

/// Whether the cells go 0, 1, 2... or 1, 2, 3...
bool countsUp(std::span<const std::string_view> cells) {
    int expected = !cells.empty() && cells[0] == "1" ? 1 : 0;
    return std::ranges::all_of(cells, [&](auto cell) { return parseNumber<int>(cell) == expected++; });
}

bool columnCountsUp(Rows rows, std::size_t column) {
    Cells cells;
    for (const Cells& row : rows)
        cells.push_back(column < row.size() ? row[column] : "");
    return countsUp(cells);
}

/// Tells a title or header above the numbers from a first row with a slip in it.
bool isHeading(const Cells& row, std::size_t bodyWidth, char separator) {
    const bool fits = filledWidth(row) == bodyWidth;
    const auto isLetter = [](char c) { return std::uint8_t(c) >= 'A'; };
    const auto numeric = [&](std::string_view cell) {
        return isValue(cell) ||
               (fits && cell[0] >= '0' && cell[0] <= '9' && std::ranges::count_if(cell, isLetter) <= 1);
    };
    std::ptrdiff_t numbers = 0;
    std::ptrdiff_t words = 0;
    for (const std::string_view cell : row) {
        if (!cell.empty())
            ++(numeric(cell) ? numbers : words);
    }
    if (numbers == 0)
        return true;
    const bool startsWithWord = !numeric(row[leadingEmpties(row)]);
    if (!fits)
        return startsWithWord || words >= numbers;
    return words >= std::max<std::ptrdiff_t>(2, numbers) && (startsWithWord || separator == ' ');
}

/// The last line that has the name before that column's numbers begin.
std::optional<std::size_t> findHeader(Rows rows, const QString& name) {
    std::optional<std::size_t> header;
    std::size_t column = 0;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const Cells& row = rows[i];
        if (holdsOnlyValues(row, 0) || (header && column < row.size() && isValue(row[column])))
            break;
        const auto found =
            std::ranges::find_if(row, [&](auto cell) { return sameName(cellName(cell), name); });
        if (found != row.end()) {
            header = i;
            column = std::size_t(found - row.begin());
        }
    }
    if (!header || *header + 1 == rows.size())
        return header;
    // A title may have the word too.
    const std::size_t width = filledWidth(rows[*header]);
    const auto fits = [width](const Cells& row) { return row.size() >= width && filledWidth(row) <= width; };
    return std::ranges::any_of(rows.subspan(*header + 1), fits) ? header : std::nullopt;
}

/// Whether `header` has an empty corner above a column of row labels, as pandas and R write it.
bool hasEmptyCorner(const Cells& header, Rows body) {
    const std::size_t corner = leadingEmpties(body[0]);
    const std::size_t width = filledWidth(header);
    if (leadingEmpties(header) != corner + 1 || width != filledWidth(body[0]) ||
        !holdsOnlyValues(body[0], corner + 1))
        return false;
    const auto names = std::span(header).subspan(corner + 1, width - corner - 1);
    return std::ranges::none_of(names, isValue) ||
           (countsUp(names) && (columnCountsUp(body, corner) || !isValue(body[0][corner])));
}

std::size_t findBody(Rows rows, char separator) {
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (i + 1 < rows.size() && hasEmptyCorner(rows[i], rows.subspan(i + 1)))
            return i + 1;
        if (!holdsOnlyValues(rows[i], 0))
            continue;
        // Above a header, titles may look like anything.
        if (i > 0 && filledWidth(rows[i]) > 1 && filledWidth(rows[i - 1]) == filledWidth(rows[i]) &&
            std::ranges::none_of(rows[i - 1], isValue))
            return i;
        std::size_t first = 0;
        while (first < i && isHeading(rows[first], filledWidth(rows[i]), separator))
            ++first;
        return first;
    }
    // No line of numbers alone: the reader will name the first word among them.
    return std::size_t(
        std::ranges::find_if(rows, [](const Cells& row) { return std::ranges::any_of(row, isValue); }) -
        rows.begin());
}

/// "1,5, 2,5" is two fractions or four whole numbers.
bool mixesCommas(const Cells& row) {
    const std::size_t width = filledWidth(row);
    for (std::size_t i = 1; i < width; ++i) {
        if (!isValue(row[i]) || (row[i].data()[-1] == ' ') != (i % 2 == 0))
            return false;
    }
    return width >= 4 && width % 2 == 0;
}

} // namespace

Table::Table(TextReader& text, const QString& keyColumn) : m_text(text) {
    std::vector<std::string_view> lines;
    for (std::size_t bytes = 0; lines.size() < sampleLines && bytes < sampleBytes && read(m_record);) {
        bytes += m_record.text.size();
        if (!isComment(m_record.text))
            lines.emplace_back(m_ahead.emplace_back(m_record).text);
        else if (lines.empty())
            m_ahead.assign(1, m_record);
    }
    m_separator = guessSeparator(lines);
    m_numbers.emplace(text, m_separator == ';' ? ',' : '.');
    findLayout(keyColumn);
}

bool Table::read(Record& record) {
    auto line = m_text.next();
    while (line && line->find_first_not_of(" \t,;\"") == line->npos)
        line = m_text.next();
    if (!line)
        return false;
    record.line = m_text.line();
    record.text = *line;
    for (int joined = 0; !isComment(record.text) && endsInsideQuotes(record.text); ++joined) {
        line = m_text.next();
        if (!line || joined == maxLinesInCell)
            m_text.fail(record.line, tr("A quotation mark is never closed."));
        (record.text += '\n') += *line;
    }
    return true;
}

void Table::findLayout(const QString& keyColumn) {
    std::vector<Cells> rows;
    for (auto record = m_ahead.begin(); record != m_ahead.end(); ++record) {
        // A comment just above the table may be its header, as NumPy writes it.
        const bool comment = isComment(record->text);
        splitCells(std::string_view(record->text).substr(comment ? 1 : 0), m_separator, rows.emplace_back());
        if (comment && std::ranges::any_of(rows.back(), isValue))
            rows.back().clear();
    }
    const auto named = keyColumn.isEmpty() ? std::nullopt : findHeader(rows, keyColumn);
    const std::size_t first = named ? *named + 1 : findBody(rows, m_separator);
    if (first == rows.size() && !named)
        m_text.fail(0, tr("There are no numbers."));
    const Rows body = Rows(rows).subspan(first);
    Cells header = first > 0 ? rows[first - 1] : Cells();
    if (m_separator == ',' && body.size() > 1 && std::ranges::all_of(body, mixesCommas))
        m_text.fail(m_ahead[first].line,
                    tr("Commas seem to mark both decimals and cells. Put semicolons between the cells."));

    const std::size_t bodyWidth = body.empty() ? 0 : filledWidth(body[0]);
    // R's write.table quotes its row numbers and gives them no header cell.
    if (filledWidth(header) + 1 == bodyWidth && m_ahead[first].text.starts_with("\"1\"") &&
        !m_ahead[first].text.ends_with('"') && columnCountsUp(body, 0))
        header.insert(header.begin(), "");
    const std::size_t end = named ? filledWidth(header) : bodyWidth;
    if (!named) {
        m_emptyColumns = end;
        for (const Cells& row : body)
            m_emptyColumns = std::min(m_emptyColumns, leadingEmpties(row));
        m_margin = m_emptyColumns;
    }
    if (filledWidth(header) == end && end > m_margin) {
        static const QStringList indexNames = {"row", "index", "id", "#", "Unnamed: 0"};
        if (!named && (hasEmptyCorner(header, body) ||
                       (end > m_margin + 2 && columnCountsUp(body, m_margin) &&
                        indexNames.contains(cellName(header[m_margin]), Qt::CaseInsensitive))))
            ++m_margin;
        for (std::size_t i = m_margin; i < end; ++i)
            m_names.append(cellName(header[i]));
        m_headerLine = m_ahead[first - 1].line;
    }
    m_width = end - m_margin;
    m_ahead.erase(m_ahead.begin(), m_ahead.begin() + std::ptrdiff_t(first));
}

std::optional<std::size_t> Table::column(const QString& name) const {
    const auto matches = [&](const QString& other) { return sameName(other, name); };
    if (std::ranges::count_if(m_names, matches) > 1)
        m_text.fail(m_headerLine, tr("More than one column is called \"%1\".").arg(name));
    const auto found = std::ranges::find_if(m_names, matches);
    return found == m_names.end() ? std::nullopt : std::optional(std::size_t(found - m_names.begin()));
}

bool Table::next() {
    do {
        if (!m_ahead.empty()) {
            m_record = std::move(m_ahead.front());
            m_ahead.pop_front();
        } else if (!read(m_record)) {
            m_numbers->finish();
            return false;
        }
        splitCells(m_record.text, m_separator, m_cells);
    } while (isComment(m_record.text) || filledWidth(m_cells) == 0);

    if (m_cells.size() > maxCellsInRow)
        fail(tr("The line has too many cells."));
    const std::size_t end = m_margin + m_width;
    const std::size_t start = std::min(m_emptyColumns, leadingEmpties(m_cells));
    if (m_cells.size() < end || filledWidth(m_cells) > end || start < m_emptyColumns)
        fail(tr("The number of cells is %1 here but %2 above, in \"%3\".")
                 .arg(filledWidth(m_cells) - start)
                 .arg(end - m_emptyColumns)
                 .arg(TextReader::excerpt(m_record.text)));
    return true;
}

} // namespace lavina
