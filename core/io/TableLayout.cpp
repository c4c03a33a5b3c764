#include "core/io/TableLayout.h"

#include "core/base/Numbers.h"
#include "core/io/NumberReader.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace lavina {
namespace {

constexpr auto isValue = NumberReader::isValue;

bool holdsOnlyValues(const Cells& row, std::size_t from) {
    return filledWidth(row) > from && std::all_of(row.begin() + std::ptrdiff_t(from), row.end(),
                                                  [](auto cell) { return cell.empty() || isValue(cell); });
}

bool holdsValue(const Cells& row) {
    return std::ranges::any_of(row, isValue);
}

/// Such as "1O", "inf", "#DIV/0!", "<5", "about 9" or wide digits: it must not pass for a column's name.
bool isMistypedNumber(std::string_view cell) {
    static const QRegularExpression forms(R"(^(\d[\P{L}o]*\p{L}?[\P{L}o]*|[-+]?(inf|infinity|∞)|#\S+[!?]|)"
                                          R"(([<>~≈≤≥]=?|about|ca?\.) ?\d[\d., ]*)$)",
                                          QRegularExpression::CaseInsensitiveOption |
                                              QRegularExpression::UseUnicodePropertiesOption);
    return cell.size() <= 64 && forms.match(cellName(cell)).hasMatch();
}

/// Whether the cells go 0, 1, 2... or 1, 2, 3...
bool countsUp(std::span<const std::string_view> cells) {
    int expected = !cells.empty() && cells[0] == "1" ? 1 : 0;
    return std::ranges::all_of(cells, [&](auto cell) { return parseNumber<int>(cell) == expected++; });
}

/// Down to a row of totals.
Cells columnOf(Rows rows, std::size_t column) {
    Cells cells;
    for (const Cells& row : rows)
        cells.push_back(column < row.size() ? row[column] : "");
    if (cells.size() > 1 && namesTotal(cellName(cells.back())))
        cells.pop_back();
    return cells;
}

/// Tells a title or header above the numbers from a first row with a slip in it.
bool isHeading(const Cells& row, std::size_t bodyWidth, char separator) {
    const bool fits = filledWidth(row) == bodyWidth;
    const auto numeric = [&](std::string_view cell) {
        return isValue(cell) || (fits && isMistypedNumber(cell));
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
        if (found == row.end())
            continue;
        // Beside numbers and below a row like it, the word is a cell of the data.
        if (i > 0 && holdsValue(row) && filledWidth(rows[i - 1]) == filledWidth(row))
            break;
        header = i;
        column = std::size_t(found - row.begin());
    }
    if (!header || *header + 1 == rows.size())
        return header;
    const std::size_t width = filledWidth(rows[*header]);
    // A title may have the word too.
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
           (countsUp(names) && (countsUp(columnOf(body, corner)) || !isValue(body[0][corner])));
}

/// Whether `header` has a word in its corner, and numbers for the columns and the rows that start there.
bool hasNumberedSides(const Cells& header, Rows body) {
    const std::size_t corner = leadingEmpties(body[0]);
    const std::size_t width = filledWidth(header);
    return leadingEmpties(header) == corner && width == filledWidth(body[0]) && width > corner + 2 &&
           body.size() > 1 && !isValue(header[corner]) && !isMistypedNumber(header[corner]) &&
           countsUp(std::span(header).subspan(corner + 1, width - corner - 1)) &&
           countsUp(columnOf(body, corner));
}

/// Such as "town, 2019, 2020".
bool namesYears(const Cells& row) {
    std::vector<int> years;
    for (const std::string_view cell : row) {
        if (isValue(cell))
            years.push_back(parseNumber<int>(cell).value_or(0));
    }
    return years.size() > 1 && years.front() >= 1800 && years.back() <= 2100 &&
           std::ranges::adjacent_find(years, std::greater_equal()) == years.end();
}

/// The first row of data, if most rows have both words and numbers.
std::optional<std::size_t> findBodyWithWords(Rows rows) {
    std::vector<std::size_t> widths;
    std::size_t mixed = 0;
    for (const Cells& row : rows) {
        if (holdsValue(row)) {
            widths.push_back(filledWidth(row));
            mixed += !holdsOnlyValues(row, 0);
        }
    }
    // Titles may have numbers too, but they do not end a table.
    if (2 * mixed <= widths.size() || std::ranges::all_of(rows.last(std::min<std::size_t>(2, rows.size())),
                                                          [](auto& row) { return holdsOnlyValues(row, 0); }))
        return std::nullopt;
    std::ranges::sort(widths);
    const std::size_t width = widths[widths.size() / 2];
    const auto isData = [&](const Cells& row) {
        return row.size() >= width && (holdsValue(row) || std::ranges::any_of(row, isMistypedNumber));
    };
    std::size_t first = 0;
    while (filledWidth(rows[first]) < width || !holdsValue(rows[first]))
        ++first;
    // A row above with a gap or a slip is data, unless it is the only candidate for a header.
    while (first > 0 && isData(rows[first - 1]) && (first > 1 || holdsValue(rows[0])))
        --first;
    if (first + 1 == rows.size())
        return first;
    const bool hasHeader = first > 0 && filledWidth(rows[first - 1]) >= width;
    return first + (hasEmptyCorner(rows[first], rows.subspan(first + 1)) ||
                    (!hasHeader && namesYears(rows[first]) && !namesYears(rows[first + 1])));
}

std::size_t findBody(Rows rows, char separator) {
    if (const auto first = findBodyWithWords(rows))
        return *first;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const Rows below = rows.subspan(i + 1);
        if (!below.empty() && (hasEmptyCorner(rows[i], below) || hasNumberedSides(rows[i], below)))
            return i + 1;
        if (!holdsOnlyValues(rows[i], 0))
            continue;
        // Above a header, titles may look like anything.
        if (i > 0 && filledWidth(rows[i]) > 1 && filledWidth(rows[i - 1]) == filledWidth(rows[i]) &&
            !holdsValue(rows[i - 1]))
            return i;
        std::size_t first = 0;
        while (first < i && isHeading(rows[first], filledWidth(rows[i]), separator))
            ++first;
        return first;
    }
    // No line of numbers alone: the reader will name the first word among them.
    return std::size_t(std::ranges::find_if(rows, holdsValue) - rows.begin());
}

/// Whether `next` comes after `name` as B does after A, or V2 after V1.
bool follows(const QString& name, const QString& next) {
    return !name.isEmpty() && name.size() == next.size() && name.chopped(1) == next.chopped(1) &&
           name.back().unicode() + 1 == next.back().unicode();
}

FirstColumn firstColumnOf(Rows body, const TableLayout& layout) {
    const Cells cells = columnOf(body, layout.margin);
    if (cells.size() < 2 || layout.width < 2)
        return FirstColumn::Data;
    if (std::ranges::none_of(cells, [](auto cell) { return cell.empty() || isValue(cell); }))
        return std::set(cells.begin(), cells.end()).size() == cells.size() ? FirstColumn::Labels
                                                                           : FirstColumn::Data;
    const QStringList& names = layout.names;
    if (!countsUp(cells) || layout.width < 3 || (!names.isEmpty() && follows(names[0], names[1])))
        return FirstColumn::Data;
    if (names.isEmpty())
        return cells.size() >= 5 ? FirstColumn::Doubtful : FirstColumn::Data;
    static const QStringList indexNames = {"row", "index", "id", "#", "no", "no.", "nr", "sor", "№"};
    if (indexNames.contains(names[0], Qt::CaseInsensitive) || follows(names[1], names[2]))
        return FirstColumn::Labels;
    return cells.size() >= 3 ? FirstColumn::Doubtful : FirstColumn::Data;
}

} // namespace

TableLayout findLayout(Rows rows, char separator, const QString& keyColumn) {
    const std::size_t keyNumber = keyColumn.toUInt();
    auto named = keyColumn.isEmpty() || keyNumber > 0 ? std::nullopt : findHeader(rows, keyColumn);
    TableLayout layout{.firstRow = named ? *named + 1 : findBody(rows, separator), .names = {}};
    if (layout.firstRow == rows.size() && !named)
        return layout;
    // A number beyond the last column may still be a name, such as a year, but only in the top row.
    if (const std::size_t top = layout.firstRow;
        !named && keyNumber > rows[top].size() &&
        (top == 0 || filledWidth(rows[top - 1]) != filledWidth(rows[top])) &&
        std::ranges::count(rows[top], keyColumn.toStdString()) > 0)
        named = layout.firstRow++;

    const Rows body = rows.subspan(layout.firstRow);
    Cells header = layout.firstRow > 0 ? rows[layout.firstRow - 1] : Cells();
    std::size_t end = body.empty() ? 0 : filledWidth(body[0]);
    // R's write.table quotes its row numbers and gives them no header cell. The views lie within their line.
    const auto isQuoted = [](std::string_view cell) { return cell.data()[cell.size()] == '"'; };
    if (filledWidth(header) + 1 == end && body[0][0] == "1" && isQuoted(body[0][0]) &&
        !isQuoted(body[0][end - 1]) && countsUp(columnOf(body, 0)))
        header.insert(header.begin(), "");
    if (named) {
        end = filledWidth(header);
    } else if (!keyColumn.isEmpty()) { // outside grids, the first row may end in empty cells
        if (header.size() == body[0].size() && !holdsValue(header))
            end = std::max(end, filledWidth(header));
        for (const Cells& row : body)
            end = std::max(end, std::min(filledWidth(row), body[0].size()));
    }
    if (!named) {
        layout.emptyColumns = end;
        for (const Cells& row : body)
            layout.emptyColumns = std::min(layout.emptyColumns, leadingEmpties(row));
        layout.margin = layout.emptyColumns;
    }
    if (filledWidth(header) == end && end > layout.margin) {
        if (!named && end > layout.margin + 1 &&
            (hasEmptyCorner(header, body) || header[layout.margin] == "Unnamed: 0"))
            ++layout.margin;
        for (std::size_t i = layout.margin; i < end; ++i)
            layout.names.append(cellName(header[i]));
    }
    layout.width = end - layout.margin;
    if (layout.margin == layout.emptyColumns)
        layout.firstColumn = firstColumnOf(body, layout);
    return layout;
}

bool mixesCommas(Rows body) {
    return body.size() > 1 && std::ranges::all_of(body, [](const Cells& row) {
               const std::size_t width = filledWidth(row);
               for (std::size_t i = 1; i < width; ++i) {
                   if (!isValue(row[i]) || (row[i].data()[-1] == ' ') != (i % 2 == 0))
                       return false;
               }
               return width >= 4 && width % 2 == 0;
           });
}

bool mixesSpaces(Rows body) {
    const auto digits = [](std::string_view cell) { return std::min(cell.find_first_of(",."), cell.size()); };
    const auto joins = [&](std::string_view left, std::string_view right) {
        return right.data() == left.data() + left.size() + 1 && right.data()[-1] == ' ' &&
               digits(right) == 3 && right[0] != '-' && !left.starts_with('0');
    };
    // "1 200 1 300"
    const auto alternates = [&](const Cells& row) {
        const std::size_t width = filledWidth(row);
        for (std::size_t i = 0; i + 1 < width; i += 2) {
            if (row[i].size() > 2 || !joins(row[i], row[i + 1]))
                return false;
        }
        return width >= 4 && width % 2 == 0;
    };
    // "1 200,1 300,950"
    const auto splitsAtCommas = [&](const Cells& row) {
        const std::size_t width = filledWidth(row);
        for (std::size_t i = 1; i < width; ++i) {
            if (!joins(row[i - 1], row[i]))
                return false;
        }
        return width >= 3 && row[0].size() <= 2 && row[1].find(',') != row[1].npos;
    };
    // "950 1 050": nobody pads a number after one that is not padded.
    const auto hasPaddedGroup = [&](const Cells& row) {
        return std::ranges::adjacent_find(row, [&](auto left, auto right) {
                   return left.size() <= 2 && isValue(left) && joins(left, right) && right[0] == '0';
               }) != row.end();
    };
    return !body.empty() &&
           (std::ranges::all_of(body, alternates) || std::ranges::all_of(body, splitsAtCommas) ||
            std::ranges::any_of(body, hasPaddedGroup));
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

bool namesTotal(const QString& label) {
    static const QRegularExpression words(
        "^(grand |sub-?|mind)?(totals?|sum|summe|gesamt|σ|összesen|összeg|итого?|всего|сумма|"
        "mean|average|avg|median|átlag|среднее)\\b",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return words.match(label).hasMatch();
}

std::size_t leadingEmpties(const Cells& row) {
    return std::size_t(std::ranges::find_if(row, [](auto cell) { return !cell.empty(); }) - row.begin());
}

} // namespace lavina
