#include "core/io/Separator.h"

#include "core/io/NumberReader.h"

#include <algorithm>
#include <array>

namespace lavina {
namespace {

bool isBlank(char c) {
    return c == ' ' || c == '\t';
}

std::string_view withoutPadding(std::string_view cell) {
    if (!cell.empty() && cell.front() > ' ' && cell.front() <= '~' && cell.back() > ' ' && cell.back() <= '~')
        return cell;
    for (std::size_t before = 0; before != cell.size();) {
        before = cell.size();
        for (const std::string_view space : {" ", "\t", "\u00A0", "\u202F", "\u200B", "\uFEFF"}) {
            if (cell.starts_with(space))
                cell.remove_prefix(space.size());
            if (cell.ends_with(space))
                cell.remove_suffix(space.size());
        }
    }
    return cell;
}

/// The position of the quote that closes the one at `open`.
std::size_t closingQuote(std::string_view line, std::size_t open) {
    std::size_t close = line.find('"', open + 1);
    while (close != std::string_view::npos && line.substr(close).starts_with("\"\""))
        close = line.find('"', close + 2);
    return close;
}

} // namespace

void splitCells(std::string_view line, char separator, Cells& cells) {
    cells.clear();
    const auto separates = [separator](char c) { return c == separator || (separator == ' ' && c == '\t'); };
    for (std::size_t end = 0; end <= line.size() && cells.size() <= maxCellsInRow; ++end) {
        while (end < line.size() && isBlank(line[end]) && (separator == ' ' || line[end] != separator))
            ++end;
        const std::size_t start = end;
        const bool quoted = start < line.size() && line[start] == '"';
        if (const std::size_t close = quoted ? closingQuote(line, start) : line.npos; close != line.npos)
            end = close;
        while (end < line.size() && !separates(line[end]))
            ++end;
        std::string_view cell = withoutPadding(line.substr(start, end - start));
        if (quoted && cell.size() >= 2 && cell.back() == '"')
            cell = withoutPadding(cell.substr(1, cell.size() - 2));
        cells.push_back(cell);
    }
}

std::size_t filledWidth(const Cells& cells) {
    std::size_t width = cells.size();
    while (width > 0 && cells[width - 1].empty())
        --width;
    return width;
}

bool endsInsideQuotes(std::string_view line) {
    for (std::size_t at = line.find('"'); at != line.npos; at = line.find('"', at + 1)) {
        if (at > 0 && std::string_view(",;\t|").find(line[at - 1]) == line.npos)
            continue;
        at = closingQuote(line, at);
        if (at == line.npos)
            return true;
    }
    return false;
}

char guessSeparator(const std::vector<std::string_view>& lines) {
    // Compared in this order: the numbers in lines that hold nothing else, the lines as wide as the last
    // one with a number (for tables with text columns), and all numbers.
    using Score = std::array<std::ptrdiff_t, 3>;
    Score best = {-1, 0, 0};
    char choice = 0;
    Cells cells;
    for (const char separator : {'\t', ';', ',', ' ', '|'}) {
        Score score = {};
        std::vector<std::size_t> widths;
        std::size_t bodyWidth = 0;
        for (const std::string_view line : lines) {
            splitCells(line, separator, cells);
            const auto numbers = std::ranges::count_if(cells, [](auto cell) {
                return NumberReader::isNumber(cell) || NumberReader::isMissing(cell);
            });
            if (numbers + std::ranges::count(cells, std::string_view()) == std::ssize(cells))
                score[0] += numbers;
            score[2] += numbers;
            widths.push_back(filledWidth(cells));
            if (numbers > 0 || score[2] == 0)
                bodyWidth = widths.back();
        }
        if (bodyWidth > 1)
            score[1] = std::ranges::count(widths, bodyWidth);
        if (score > best) {
            best = score;
            choice = separator;
        }
    }
    return choice;
}

} // namespace lavina
