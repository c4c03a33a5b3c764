#include "ui/widgets/GridView.h"

#include "core/base/Brush.h"
#include "ui/render/Palette.h"
#include "ui/widgets/Blit.h"
#include "ui/widgets/Guard.h"
#include "ui/widgets/Restyle.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace lavina {
namespace {

constexpr double gridMargin = 3;     // pixels around a fitted grid, for its frame
constexpr double smallestLined = 12; // pixels a cell
constexpr double largestCell = 160;  // pixels

void paintCellLines(QPainter& painter, QPointF corner, QSizeF cell, QRect cells, double pixel) {
    if (std::min(cell.width(), cell.height()) < smallestLined)
        return;
    const QColor color = translucent(inkOn(qRgb(255, 255, 255)), 0.22);
    const QRectF area(corner + QPointF(cells.x() * cell.width(), cells.y() * cell.height()),
                      QSizeF(cells.width() * cell.width(), cells.height() * cell.height()));
    const auto snapped = [pixel](double x) { return std::round(x / pixel) * pixel; };
    for (int c = 1; c < cells.width(); ++c)
        painter.fillRect(QRectF(snapped(area.x() + c * cell.width()), area.y(), pixel, area.height()), color);
    for (int r = 1; r < cells.height(); ++r)
        painter.fillRect(QRectF(area.x(), snapped(area.y() + r * cell.height()), area.width(), pixel), color);
}

/// All cells get one size of text, the largest at which the longest fits, or none if that is too small.
void paintCellTexts(QPainter& painter, QPointF corner, QSizeF cell, QRect cells, const QImage& image,
                    const GridView::CellText& textOf) {
    constexpr int smallestText = 9; // pixels
    constexpr int measuredAt = 100;
    if (!textOf || std::min(cell.width(), cell.height()) < 1.7 * smallestText)
        return;
    QStringList texts;
    for (int r = cells.top(); r <= cells.bottom(); ++r) {
        for (int c = cells.left(); c <= cells.right(); ++c)
            texts << textOf({r, c});
    }
    QFont font = painter.font();
    font.setPixelSize(measuredAt);
    const QFontMetricsF metrics(font);
    QSizeF largest(1, 1);
    for (const QString& text : QSet<QString>(texts.begin(), texts.end())) {
        const QStringList lines = text.split('\n');
        for (const QString& line : lines)
            largest = largest.expandedTo(
                {metrics.horizontalAdvance(line), double(lines.size()) * metrics.height()});
    }
    const double factor =
        std::min({0.84 * cell.width() / largest.width(), 0.8 * cell.height() / largest.height(),
                  std::max(0.5 * cell.height(), 11.0) / measuredAt});
    if (factor * measuredAt < smallestText)
        return;
    font.setPixelSize(int(factor * measuredAt));
    painter.setFont(font);
    auto text = texts.cbegin();
    for (int r = cells.top(); r <= cells.bottom(); ++r) {
        for (int c = cells.left(); c <= cells.right(); ++c) {
            painter.setPen(inkOn(image.pixel(c, r)));
            const QRectF area(corner + QPointF(c * cell.width(), r * cell.height()), cell);
            painter.drawText(area, Qt::AlignCenter | Qt::TextDontClip, *text++);
        }
    }
}

/// A halo keeps the line visible on any cells.
void strokeWithHalo(QPainter& painter, const QPainterPath& path, const QColor& color, double width) {
    painter.strokePath(path,
                       QPen(inkOn(color.rgb()), width + 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.strokePath(path, QPen(color, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
}

/// A frame round the cell, or a ring if the cell is too small to be seen.
QPainterPath markOf(const QRectF& cell, double em) {
    QPainterPath path;
    if (std::min(cell.width(), cell.height()) >= 0.7 * em)
        path.addRect(cell);
    else
        path.addEllipse(cell.center(), 0.45 * em, 0.45 * em);
    return path;
}

} // namespace

GridView::GridView(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Grid"));
    setAccessibleDescription(
        tr("Arrow keys choose a cell and Enter acts on it. Plus and minus zoom, 0 fits."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    onRestyle(this, [this] { update(); });
}

void GridView::setImage(QImage image) {
    const bool resized = image.size() != m_image.size();
    m_image = std::move(image);
    if (resized) {
        setZoomState({});
        m_cursor.reset();
        endDrag();
        hover(std::nullopt);
    }
    update();
}

void GridView::setCellAspect(double aspect) {
    m_aspect = aspect;
    update();
}

void GridView::setCellSize(int pixels) {
    m_fixedSize = pixels;
    m_zoom = 1;
    update();
}

QJsonObject GridView::zoomState() const {
    return {{"factor", m_zoom}, {"x", m_center.x()}, {"y", m_center.y()}};
}

void GridView::setZoomState(const QJsonObject& state) {
    m_zoom = std::clamp(state["factor"].toDouble(1), 1e-3, 1e6);
    m_center = {std::clamp(state["x"].toDouble(0.5), 0.0, 1.0),
                std::clamp(state["y"].toDouble(0.5), 0.0, 1.0)};
    update();
}

void GridView::setCellText(CellText text) {
    m_cellText = std::move(text);
    update();
}

void GridView::setMarker(std::optional<Cell> cell) {
    if (std::exchange(m_marker, cell) != cell)
        update();
}

void GridView::setOverlay(Overlay overlay) {
    m_overlay = std::move(overlay);
    update();
}

void GridView::setDragTool(bool on) {
    if (std::exchange(m_dragTool, on) == on)
        return;
    endDrag();
    update();
}

void GridView::setBrushRadius(int radius) {
    m_brushRadius = radius;
    update();
}

double GridView::fittingScale() const {
    const QSizeF room = (QSizeF(size()) - 2 * QSizeF(gridMargin, gridMargin)).expandedTo({1, 1});
    const QSize cells = m_image.size().expandedTo({1, 1});
    const double exact = devicePixelRatioF() *
                         std::min(room.width() / cells.width(), room.height() / (cells.height() * m_aspect));
    // Equal cells look better, unless they waste much room.
    return std::floor(exact) >= 0.88 * exact ? std::floor(exact) : exact;
}

double GridView::largestScale() const {
    return std::max(fittingScale(), largestCell * devicePixelRatioF());
}

double GridView::scale() const {
    if (m_fixedSize > 0 && !isPresenting())
        return std::round(m_fixedSize * devicePixelRatioF());
    return std::min(m_zoom * fittingScale(), largestScale());
}

QSizeF GridView::cellExtent() const {
    return QSizeF(1, m_aspect) * scale() / devicePixelRatioF();
}

QRectF GridView::gridRect() const {
    const QSizeF cell = cellExtent();
    const QSizeF grid(cell.width() * m_image.width(), cell.height() * m_image.height());
    const auto start = [ratio = devicePixelRatioF()](double room, double length, double center) {
        const double free = room - length;
        const double x =
            free >= 0 ? free / 2 : std::clamp(room / 2 - center * length, free - gridMargin, gridMargin);
        return std::round(x * ratio) / ratio;
    };
    return {{start(width(), grid.width(), m_center.x()), start(height(), grid.height(), m_center.y())}, grid};
}

QRectF GridView::cellRect(Cell cell) const {
    const QSizeF extent = cellExtent();
    return {gridRect().topLeft() + QPointF(cell.col * extent.width(), cell.row * extent.height()), extent};
}

Cell GridView::nearestCell(QPointF position) const {
    const QPointF offset = position - gridRect().topLeft();
    const auto index = [](double x, int count) { return int(std::max(std::min(x, count - 1.0), 0.0)); };
    return {index(offset.y() / cellExtent().height(), m_image.height()),
            index(offset.x() / cellExtent().width(), m_image.width())};
}

std::optional<Cell> GridView::cellAt(QPointF position) const {
    return gridRect().contains(position) ? std::optional(nearestCell(position)) : std::nullopt;
}

QRect GridView::visibleCells() const {
    const Cell first = nearestCell({0, 0});
    const Cell last = nearestCell(QPointF(width(), height()));
    return QRect(QPoint(first.col, first.row), QPoint(last.col, last.row)) & m_image.rect();
}

QImage GridView::picture() const {
    constexpr double leastSide = 1000; // pixels
    if (m_image.isNull())
        return {};
    const double side = std::max(double(m_image.width()), m_image.height() * m_aspect);
    const QSizeF cell =
        QSizeF(1, m_aspect) * (side > 2 * maxGridSide ? 2 * maxGridSide / side : std::ceil(leastSide / side));
    const QSize size = QSizeF(m_image.width() * cell.width(), m_image.height() * cell.height()).toSize();
    QImage result = sampled(m_image, cell, {QPoint(), size.expandedTo({1, 1})});
    QPainter painter(&result);
    painter.setFont(font());
    paintCellLines(painter, {}, cell, m_image.rect(), 1);
    paintCellTexts(painter, {}, cell, m_image.rect(), m_image, m_cellText);
    painter.end();
    return result;
}

void GridView::paintEvent(QPaintEvent*) {
    paintGuarded(*this, [this](QPainter& painter) { paint(painter); });
}

void GridView::paint(QPainter& painter) const {
    painter.fillRect(rect(), palette().window());
    if (m_image.isNull())
        return;
    const double ratio = devicePixelRatioF();
    const QRectF grid = gridRect();
    const QRectF shown = grid & QRectF(rect());
    const QRect window(((shown.topLeft() - grid.topLeft()) * ratio).toPoint(),
                       (shown.size() * ratio).toSize().expandedTo({1, 1}));
    QImage pixels = sampled(m_image, cellExtent() * ratio, window);
    pixels.setDevicePixelRatio(ratio);

    const bool focused = hasFocus() && this->window()->testAttribute(Qt::WA_KeyboardFocusChange);
    const double frame = focused ? gridMargin : 1;
    painter.fillRect(shown.adjusted(-frame, -frame, frame, frame),
                     focused ? colors().accent : colors().ghost);
    if (pixels.hasAlphaChannel())
        painter.fillRect(shown, colors().background);
    blit(painter, shown.topLeft(), std::move(pixels));

    painter.save();
    painter.setClipRect(shown);
    paintCellLines(painter, grid.topLeft(), cellExtent(), visibleCells(), 1 / ratio);
    paintCellTexts(painter, grid.topLeft(), cellExtent(), visibleCells(), m_image, m_cellText);
    if (m_overlay) {
        painter.setFont(font());
        painter.setRenderHint(QPainter::Antialiasing);
        m_overlay(painter, *this);
    }
    painter.restore();

    painter.setRenderHint(QPainter::Antialiasing);
    const double em = fontMetrics().height();
    if (m_marker && m_image.valid(m_marker->col, m_marker->row))
        strokeWithHalo(painter, markOf(cellRect(*m_marker), em), colors().marker, em / 5);
    if (m_hovered)
        paintPointer(painter, *m_hovered);
}

void GridView::paintPointer(QPainter& painter, Cell cell) const {
    const double em = fontMetrics().height();
    const QRectF center = cellRect(cell);
    QPainterPath path;
    if (m_dragTool && m_brushRadius > 0) {
        // Down the right side of the brush, then up the left.
        QPolygonF outline;
        for (const int side : {1, -1}) {
            for (int row = -m_brushRadius; row <= m_brushRadius; ++row) {
                const double x = side * (brushReach(m_brushRadius, row) + 0.5) * center.width();
                for (const double edge : {-0.5, 0.5})
                    outline << center.center() + QPointF(x, side * (row + edge) * center.height());
            }
        }
        path.addPolygon(outline);
        path.closeSubpath();
    } else if (m_keyboardLeads) {
        path = markOf(center, em);
    } else {
        path.addRect(center);
    }
    strokeWithHalo(painter, path, colors().text, em / (m_keyboardLeads ? 8 : 14));
}

} // namespace lavina
