#include "core/io/NumberReader.h"
#include "core/io/raster/Formats.h"

#include <QRegularExpression>

#include <map>

namespace lavina {
namespace {

/// What the format assumes without a NODATA_value.
constexpr double usualNoData = -9999;

/// Takes the first word off `line`. Empty at its end.
std::string_view takeWord(std::string_view& line, bool commasSeparate) {
    const auto separates = [commasSeparate](char c) {
        return c == ' ' || c == '\t' || c == ';' || c == '"' || c == '=' || c == ':' ||
               (c == ',' && commasSeparate);
    };
    const auto begin = std::find_if_not(line.begin(), line.end(), separates);
    const auto end = std::find_if(begin, line.end(), separates);
    line = {end, line.end()};
    return {begin, end};
}

/// The format does not name its unit. Tiny cells, away from the origin but on the globe, are in degrees.
Placement::Unit unitOf(const Placement& place, const QByteArray& projection) {
    if (projection.startsWith("GEOG"))
        return Placement::Unit::Degree;
    if (projection.startsWith("PROJ"))
        return projection.toLower().contains("unit[\"foot") || projection.contains("survey foot")
                   ? Placement::Unit::Foot
                   : Placement::Unit::Metre;
    const bool degrees = place.cellWidth < 0.1 && place.cellHeight < 0.1 && std::abs(place.west) <= 360 &&
                         std::abs(place.south) <= 90 &&
                         std::max(std::abs(place.west), std::abs(place.south)) >= 1;
    return degrees ? Placement::Unit::Degree : Placement::Unit::Metre;
}

class EsriAsciiReader {
public:
    explicit EsriAsciiReader(TextReader& text) : m_text(text), m_numbers(text) {}

    Raster read(const QByteArray& projection) {
        readHeader();
        const double rows = required("nrows");
        const double cols = required("ncols");
        if (const QString problem = sizeProblem(rows, cols); !problem.isEmpty())
            m_text.fail(0, problem);

        Placement place;
        place.cellWidth = m_header.contains("dx") ? required("dx") : required("cellsize");
        place.cellHeight = m_header.contains("dy") ? required("dy") : required("cellsize");
        place.west = corner("xll", place.cellWidth);
        place.south = corner("yll", place.cellHeight);
        place.unit = unitOf(place, projection);
        if (!place.isSound(int(rows)))
            m_text.fail(0, BinaryRaster::tr("The map's position or cell size is impossible."));
        return {readValues(int(rows), int(cols)), place};
    }

private:
    double number(std::string_view word) {
        return NumberReader::isMissing(word) ? NAN : m_numbers.real(word, m_text.line());
    }

    /// Skips titles, and leaves the first line of values in m_line.
    void readHeader() {
        static const QByteArrayList keys = {"ncols",     "nrows",        "xllcorner", "yllcorner",
                                            "xllcenter", "yllcenter",    "cellsize",  "dx",
                                            "dy",        "nodata_value", "nodata"};
        while ((m_line = m_text.next())) {
            std::string_view rest = *m_line;
            const std::string_view word = takeWord(rest, true);
            const QByteArray key =
                QByteArray(word.data(), qsizetype(word.size())).toLower().replace("centre", "center");
            if (keys.contains(key)) {
                m_commasSeparate = m_commasSeparate || rest.starts_with(',') || rest.starts_with("\",");
                m_header[key == "nodata" ? "nodata_value" : key] = number(takeWord(rest, m_commasSeparate));
            } else if (!m_header.empty() && !word.empty() && !word.starts_with('#')) {
                return;
            }
        }
    }

    double required(const QByteArray& key) const {
        if (!m_header.contains(key))
            m_text.fail(0, BinaryRaster::tr("The header has no %1.").arg(key));
        return m_header.at(key);
    }

    double corner(const QByteArray& axis, double cellSize) {
        return m_header.contains(axis + "center") ? m_header[axis + "center"] - cellSize / 2
                                                  : m_header[axis + "corner"];
    }

    Grid<double> readValues(int rows, int cols) {
        const double marker = m_header.try_emplace("nodata_value", usualNoData).first->second;
        const std::size_t promised = std::size_t(rows) * std::size_t(cols);
        std::vector<double> values;
        // Rows may be wrapped. Where they are not, the first line of another length is the one at fault.
        bool wrapped = false;
        std::int64_t raggedLine = 0;
        for (; m_line && values.size() <= promised; m_line = m_text.next()) {
            const std::size_t before = values.size();
            for (auto word = takeWord(*m_line, m_commasSeparate);
                 !word.empty() && !word.starts_with('#') && values.size() <= promised;
                 word = takeWord(*m_line, m_commasSeparate)) {
                const double value = number(word);
                values.push_back(isMarker(value, marker) ? NAN : value);
            }
            const bool odd = values.size() > before && values.size() - before != std::size_t(cols);
            wrapped = wrapped || (odd && before == 0);
            if (odd && !wrapped && raggedLine == 0)
                raggedLine = m_text.line();
        }
        const std::int64_t line = raggedLine > 0 ? raggedLine : m_text.line();
        if (values.size() != promised) {
            const QString problem =
                values.size() < promised
                    ? BinaryRaster::tr("There are fewer values than the %1 × %2 that the header promises.")
                    : BinaryRaster::tr("There are more values than the %1 × %2 that the header promises.");
            m_text.fail(line, problem.arg(rows).arg(cols));
        }
        m_numbers.finish();
        return {rows, cols, std::move(values)};
    }

    TextReader& m_text;
    NumberReader m_numbers;
    std::optional<std::string_view> m_line;
    std::map<QByteArray, double> m_header;
    bool m_commasSeparate = false;
};

} // namespace

bool looksLikeEsriAscii(std::string_view beginning) {
    static const QRegularExpression key(R"((^|[\r\n])[\s",;]*n(cols|rows)[\s",;=:]+[-+\d])",
                                        QRegularExpression::CaseInsensitiveOption);
    return QString::fromLatin1(beginning.data(), std::min<qsizetype>(std::ssize(beginning), 2048))
        .contains(key);
}

Raster readEsriAscii(TextReader& text, const QByteArray& projection) {
    return EsriAsciiReader(text).read(projection);
}

} // namespace lavina
