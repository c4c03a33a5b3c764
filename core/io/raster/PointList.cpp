// Lists of x, y and z whose points lie on a grid.
#include "core/base/Error.h"
#include "core/io/Table.h"
#include "core/io/raster/Formats.h"

#include <QRegularExpression>

#include <map>

namespace lavina {
namespace {

struct PointColumns {
    std::size_t x = 0;
    std::size_t y = 1;
    std::size_t z = 2;
    bool longitudes = false;
};

/// Empty unless the header names both coordinates and leaves no doubt about the height.
std::optional<PointColumns> namedColumns(const Table& table) {
    const auto find = [&](const QString& words) {
        const QRegularExpression name("\\W*(point_|coord_?)?(" + words + ")([ _(\\[].*)?",
                                      QRegularExpression::CaseInsensitiveOption);
        return table.names().indexOf(name);
    };
    const qsizetype longitude = find("lon|long|lng|longitude");
    const qsizetype x = longitude >= 0 ? longitude : find("x|easting|east");
    const qsizetype y = longitude >= 0 ? find("lat|latitude") : find("y|northing|north");
    const qsizetype z = table.width() == 3 ? 3 - x - y : find("z|h|height|elev|elevation|alt|altitude|value");
    if (x < 0 || y < 0 || z < 0)
        return std::nullopt;
    return PointColumns{std::size_t(x), std::size_t(y), std::size_t(z), longitude >= 0};
}

/// The values that one coordinate takes.
class PointAxis {
public:
    /// A number that stands for `coordinate` until arrange().
    int idOf(double coordinate) { return m_ids.try_emplace(coordinate, int(m_ids.size())).first->second; }
    /// Rounding may spell one coordinate in a few ways.
    bool hasTooMany() const { return m_ids.size() > 4 * maxGridSide; }

    /// Numbers the grid's lines. False unless the values lie on evenly spaced ones.
    bool arrange() {
        m_first = m_ids.begin()->first;
        const double span = m_ids.rbegin()->first - m_first;
        double narrowest = HUGE_VAL;
        for (double before = m_first; const auto& [coordinate, id] : m_ids)
            if (const double gap = coordinate - std::exchange(before, coordinate); gap > span * 1e-7)
                narrowest = std::min(narrowest, gap);
        // Gap by gap, since the narrowest one's rounding error would add up over the span.
        double steps = 0;
        m_lines.resize(m_ids.size());
        for (double before = m_first; const auto& [coordinate, id] : m_ids) {
            steps += std::round((coordinate - std::exchange(before, coordinate)) / narrowest);
            if (!(steps < 1e6))
                return false;
            m_lines[std::size_t(id)] = int(steps);
        }
        m_count = int(steps) + 1;
        m_step = steps > 0 ? span / steps : 0;
        return std::ranges::all_of(m_ids, [this](const auto& entry) {
            return std::abs(m_first + line(entry.second) * m_step - entry.first) <= m_step / 10;
        });
    }

    int line(int id) const { return m_lines[std::size_t(id)]; }
    int count() const { return m_count; }
    double first() const { return m_first; }
    /// 0 for a single line.
    double step() const { return m_step; }

private:
    std::map<double, int> m_ids;
    std::vector<int> m_lines;
    int m_count = 0;
    double m_first = 0;
    double m_step = 0;
};

class PointList {
public:
    explicit PointList(TextReader& text)
        : m_text(text), m_table(text), m_named(namedColumns(m_table)),
          m_columns(m_named.value_or(PointColumns())) {}

    bool hasNames() const { return m_named.has_value(); }
    bool hasColumns() const { return m_named || m_table.width() == 3; }

    /// False after the last.
    bool readSome() {
        for (int i = 0; i < 1000; ++i) {
            if (!m_table.next())
                return false;
            const std::string_view z = m_table.cell(m_columns.z);
            m_points.push_back({m_x.idOf(m_table.real(m_columns.x)), m_y.idOf(m_table.real(m_columns.y)),
                                z.empty() || NumberReader::isMissing(z) ? NAN : m_table.real(m_columns.z)});
            if (m_x.hasTooMany() || m_y.hasTooMany() ||
                m_points.size() > std::size_t(maxGridSide) * maxGridSide)
                m_text.fail(0, MapWords::tr("The points do not lie on a grid of at most %1 × %1 cells.")
                                   .arg(maxGridSide));
        }
        return true;
    }

    /// Whether the first two columns are too regular to be heights. `more` says that the list goes on.
    bool isLattice(bool more) {
        if (m_points.size() < 4 || !m_x.arrange() || !m_y.arrange())
            return false;
        std::vector<std::pair<int, int>> places;
        for (const Point& point : m_points)
            places.emplace_back(point.x, point.y);
        std::ranges::sort(places);
        const double filled = double(places.size()) / m_x.count() / m_y.count();
        return std::ranges::adjacent_find(places) == places.end() &&
               (more || std::min(m_x.count(), m_y.count()) > 1) &&
               (places.size() < 16 ? filled == 1 : filled > 0.5);
    }

    Sliced<StoredMap> toMap(Progress& progress) {
        StoredMap map = emptyMap();
        Grid<char> seen(map.values.rows(), map.values.cols());
        for (std::size_t i = 0; i < m_points.size(); ++i) {
            if (i % 4096 == 0)
                co_await progress.pause();
            const Point& point = m_points[i];
            const Cell cell{m_y.count() - 1 - m_y.line(point.y), m_x.line(point.x)};
            if (std::exchange(seen[cell], true) && map.values[cell] != point.z)
                m_text.fail(
                    0,
                    MapWords::tr("Point %1 of the list repeats the x and y of an earlier one.").arg(i + 1));
            map.values[cell] = point.z;
        }
        co_return map;
    }

private:
    struct Point {
        int x;
        int y;
        double z;
    };

    StoredMap emptyMap() {
        // Scattered points with rounded coordinates also lie on a grid, but leave it nearly empty.
        if (m_points.size() < 2 || !m_x.arrange() || !m_y.arrange() ||
            10 * double(m_points.size()) < double(m_x.count()) * m_y.count())
            m_text.fail(
                0,
                MapWords::tr(
                    "The points x, y, z do not fill an evenly spaced grid. Interpolate them to one first."));
        if (const QString problem = sizeProblem(m_y.count(), m_x.count()); !problem.isEmpty())
            m_text.fail(0, problem);
        const double width = m_x.count() > 1 ? m_x.step() : m_y.step();
        // Subtracting coordinates blurs the last digits, which must not make square cells oblong.
        const bool square = m_y.count() == 1 || std::abs(m_y.step() / width - 1) < 1e-9;
        const double height = square ? width : m_y.step();
        return {.values = {m_y.count(), m_x.count(), NAN},
                .placement = Placement{m_x.first() - width / 2, m_y.first() - height / 2, width, height},
                .hasLongitudes = m_columns.longitudes,
                .notices = {
                    MapWords::tr(
                        "The file is read as a list of x (east), y (north) and z, which gives %1 × %2 cells.")
                        .arg(m_y.count())
                        .arg(m_x.count())}};
    }

    TextReader& m_text;
    Table m_table;
    std::optional<PointColumns> m_named;
    PointColumns m_columns;
    PointAxis m_x;
    PointAxis m_y;
    std::vector<Point> m_points;
};

} // namespace

bool looksLikePointList(std::string_view beginning, const QString& name) {
    if (name.endsWith(".xyz", Qt::CaseInsensitive))
        return true;
    constexpr std::size_t sampleBytes = 30'000;
    const bool more = beginning.size() > sampleBytes;
    if (more)
        beginning = beginning.substr(0, beginning.find_last_of("\r\n", sampleBytes) + 1);
    try {
        Progress progress;
        TextReader sample({name, QByteArray(beginning.data(), std::ssize(beginning))}, progress);
        PointList points(sample);
        if (points.hasNames() || !points.hasColumns())
            return points.hasNames();
        while (points.readSome()) {
        }
        return points.isLattice(more);
    } catch (const InputError&) {
        return false; // reading it as a grid will name the fault
    }
}

Sliced<StoredMap> readPointList(TextReader& text, Progress& progress) {
    PointList points(text);
    if (!points.hasColumns())
        text.fail(0,
                  MapWords::tr("A list of points needs three numbers a line, or a header with x, y and z."));
    while (points.readSome())
        co_await progress.pause();
    co_return co_await points.toMap(progress);
}

} // namespace lavina
