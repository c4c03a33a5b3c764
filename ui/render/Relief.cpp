#include "ui/render/Relief.h"

#include "ui/render/GridImage.h"
#include "ui/render/Palette.h"

#include <QtMath>

#include <cmath>

namespace lavina {
namespace {

constexpr int mostSamples = 512;        // along a side
constexpr int samplesPerSlantTile = 16; // along a hexagon's or a triangle's width
constexpr double plinthShare = 0.015;   // the slab under the columns, of the grid's diagonal
constexpr double leastLinedCell = 10;   // pixels

/// A ray's way across the columns of one axis.
struct Crossing {
    /// The ray is at `start` + `slope` × its way, in columns.
    Crossing(double from, double rate, int columns)
        : start(from), slope(std::abs(rate) < 1e-9 ? 1e-9 : rate), count(columns) {}

    double entry() const { return ((slope > 0 ? 0 : count) - start) / slope; }
    double exit() const { return ((slope > 0 ? count : 0) - start) / slope; }
    void beginAt(double way) {
        index = std::clamp(int(start + slope * way), 0, count - 1);
        next = (index + (slope > 0) - start) / slope;
    }
    /// False at the end of the grid.
    bool advance() {
        next += stride;
        index += slope > 0 ? 1 : -1;
        return unsigned(index) < unsigned(count);
    }

    const double start;
    const double slope;
    const int count;
    const double stride = 1 / std::abs(slope);
    int index = 0;
    double next = 0; ///< the way at which it leaves this column
};

} // namespace

/// Parallel, so that each column of pixels shows one upright plane through the grid.
struct Relief::Projection {
    Projection(const Relief& relief, const Camera& camera, QSize picture) : size(picture) {
        const double tilt = qDegreesToRadians(camera.tilt);
        const double diagonal = std::hypot(relief.m_tiling.size().width(), relief.m_tiling.size().height());
        plinth = plinthShare * diagonal;
        const double tall = diagonal * std::sin(tilt) + (relief.m_top + plinth) * std::cos(tilt);
        scale = camera.zoom * 0.98 * std::min(size.width() / diagonal, size.height() / tall);
        sine = std::sin(qDegreesToRadians(camera.turn));
        cosine = std::cos(qDegreesToRadians(camera.turn));
        perWay = scale * std::sin(tilt);
        perHeight = scale * std::cos(tilt);
        middle = (size.height() + (relief.m_top - plinth) * perHeight) / 2;
    }

    /// The row of pixels of a point that lies `way` behind the middle of the grid.
    int rowOf(double way, double height) const {
        return int(std::clamp(middle - way * perWay - height * perHeight + 0.5, 0.0, double(size.height())));
    }

    QSize size;
    double plinth;
    double scale;
    double sine;
    double cosine;
    double perWay;
    double perHeight;
    double middle;
};

/// What a column of pixels shows of one column of the grid: its top from `top` to `edge`, and its side from
/// there to `foot`.
struct Relief::Face {
    Cell sample;
    int top;
    int edge;
    int foot;
    double way;     ///< of the side
    bool facesRows; ///< the side lies between two rows
};

Relief::Relief(const GridDrawing& drawing, const Heights& heights)
    : m_tiling(drawing.tiling()), m_top(heights.top), m_layer(heights.layer) {
    const bool upright = drawing.tiles == Tiles::Rectangles;
    const QSize wanted = upright ? drawing.cells.size() : (m_tiling.size() * samplesPerSlantTile).toSize();
    const QSize samples = wanted.boundedTo({mostSamples, mostSamples});
    m_lined = upright && samples == wanted;
    m_pitch = {m_tiling.size().width() / samples.width(), m_tiling.size().height() / samples.height()};
    m_columns = Grid<Column>(samples.height(), samples.width());
    for (int row = 0; row < samples.height(); ++row) {
        for (int col = 0; col < samples.width(); ++col) {
            const Cell cell = m_lined ? Cell{row, col} : cellOf({row, col});
            m_columns(row, col) = m_tiling.contains(cell)
                                      ? Column{heights.at(cell), drawing.cells.pixel(cell.col, cell.row)}
                                      : Column{NAN, 0};
        }
    }
}

Cell Relief::cellOf(Cell sample) const {
    return m_tiling.cellAt({(sample.col + 0.5) * m_pitch.width(), (sample.row + 0.5) * m_pitch.height()});
}

// From front to back, so that each pixel is met once and what is hidden costs next to nothing.
template <class Visit>
void Relief::castRay(const Projection& view, int x, Visit visit) const {
    const double across = (x + 0.5 - view.size.width() / 2.0) / view.scale;
    Crossing cols(m_columns.cols() / 2.0 + across * view.cosine / m_pitch.width(),
                  -view.sine / m_pitch.width(), m_columns.cols());
    Crossing rows(m_columns.rows() / 2.0 - across * view.sine / m_pitch.height(),
                  -view.cosine / m_pitch.height(), m_columns.rows());
    double way = std::max(cols.entry(), rows.entry());
    if (m_columns.empty() || way >= std::min(cols.exit(), rows.exit()))
        return;
    cols.beginAt(way);
    rows.beginAt(way);
    bool facesRows = rows.entry() > cols.entry();
    int horizon = view.size.height();
    for (bool inside = true; inside && horizon > 0;) {
        const double behind = std::min(cols.next, rows.next);
        const float height = m_columns(rows.index, cols.index).height;
        if (const int top = std::isnan(height) ? horizon : view.rowOf(behind, height); top < horizon) {
            const int foot = std::min(horizon, view.rowOf(way, -view.plinth));
            visit(Face{{rows.index, cols.index},
                       top,
                       std::min(foot, view.rowOf(way, height)),
                       foot,
                       way,
                       facesRows});
            horizon = top;
        }
        way = behind;
        facesRows = rows.next < cols.next;
        inside = (facesRows ? rows : cols).advance();
    }
}

QImage Relief::picture(const Camera& camera, QSize size, QRgb background) const {
    QImage image = newImage(size, QImage::Format_RGB32);
    image.fill(background);
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    const qsizetype line = image.bytesPerLine() / qsizetype(sizeof(QRgb));
    const Projection view(*this, camera, size);
    const bool lined = m_lined && view.scale >= leastLinedCell;
    const QRgb shadow = colors().shadow.rgb();
    // The light comes from the left. The steps along a slanted tile's side must not show as stripes.
    const double contrast = m_tiling.tiles() == Tiles::Rectangles ? 35 : 0;
    const auto rowShade = unsigned(60 - contrast * std::copysign(1, view.cosine) * view.sine);
    const auto colShade = unsigned(60 + contrast * std::copysign(1, view.sine) * view.cosine);

    for (int x = 0; x < size.width(); ++x) {
        const auto paint = [&](int from, int to, QRgb color) {
            for (int y = from; y < to; ++y)
                pixels[y * line + x] = color;
        };
        castRay(view, x, [&](const Face& face) {
            const auto [height, color] = m_columns[face.sample];
            const QRgb side = blend(color, shadow, face.facesRows ? rowShade : colShade);
            paint(face.top, face.edge, color | 0xff000000);
            paint(face.edge, face.foot, side);
            if (!lined)
                return;
            paint(face.top, std::min(face.top + 1, face.foot), blend(color, shadow, 70));
            for (int layer = 0; m_layer > 0 && (layer + 0.5) * m_layer < height; ++layer) {
                const int y = view.rowOf(face.way, layer * m_layer);
                paint(std::max(y - 1, face.edge), std::min(y, face.foot), blend(side, shadow, 70));
            }
        });
    }
    return image;
}

std::optional<Cell> Relief::cellAt(const Camera& camera, QSize size, QPoint pixel) const {
    std::optional<Cell> found;
    castRay(Projection(*this, camera, size), pixel.x(), [&](const Face& face) {
        if (pixel.y() >= face.top && pixel.y() < face.foot)
            found = cellOf(face.sample);
    });
    return found;
}

} // namespace lavina
