#include "ui/flood/FloodStage.h"

#include "ui/flood/FloodOverlay.h"
#include "ui/flood/Units.h"
#include "ui/render/Format.h"
#include "ui/widgets/GridView.h"
#include "ui/widgets/ReliefView.h"

namespace lavina::flood {
namespace {

/// Decimals that show a thousandth of the depths on the map.
int decimalsFor(double deepest) {
    return std::clamp(3 - int(std::ceil(std::log10(deepest))), 2, 6);
}

} // namespace

FloodStage::FloodStage(std::size_t liquid)
    : m_liquid(liquid), m_grid(new GridView), m_relief(new ReliefView) {
    for (QWidget* view : std::initializer_list<QWidget*>{m_grid, m_relief}) {
        view->setAccessibleName(liquid == 0 ? tr("Map of the ground and the liquid") : tr("Second liquid"));
        addWidget(view);
    }
    setFocusProxy(m_grid);
    m_grid->setDragTool(true);
    m_grid->setCellText([this](Cell cell) { return cellText(cell); });
    m_grid->setOverlay([this](QPainter& painter, const GridView&) { paintOverlay(painter); });
}

void FloodStage::setFrame(Frame frame) {
    m_frame = frame && m_liquid < frame->liquidCount() ? std::move(frame) : nullptr;
}

void FloodStage::setPicture(const FloodPicture& picture) {
    m_deepest = picture.deepest();
    m_grid->setImage(picture.image());
    m_grid->setRim(rimFor(picture.image().size()));
    if (!m_frame)
        return;
    const CellSize size = simulation().terrain().cellSize();
    m_grid->setCellAspect(std::clamp(size.height / size.width, 0.1, 10.0));
    showRelief();
}

void FloodStage::setLook(const Look& look) {
    m_look = look;
    const bool focused = currentWidget()->hasFocus();
    setCurrentIndex(look.solid ? 1 : 0);
    setFocusProxy(currentWidget());
    if (focused)
        setFocus();
    showRelief();
    m_grid->update();
}

void FloodStage::setSection(Section section, bool urgent) {
    m_section = section;
    m_sectionIsUrgent = urgent;
    m_grid->update();
}

void FloodStage::paintOverlay(QPainter& painter) {
    emit painted();
    if (!m_frame)
        return;
    const GridView& view = *m_grid;
    if (m_look.contours)
        m_contours.paint(painter, view, simulation().state().terrain);
    if (!showsNumbers(view) || m_sectionIsUrgent)
        paintSection(painter, view, m_section);
    if (m_look.arrows)
        paintArrows(painter, view, simulation());
    paintMarks(painter, view, simulation());
    paintScaleBar(painter, view, simulation().terrain().cellSize().width);
    if (m_frame->liquidCount() > 1)
        paintTitle(painter, view, liquidName(simulation().conditions().viscosity));
}

double FloodStage::heightRange() const {
    return std::max(simulation().terrain().highest() - simulation().terrain().lowest(), m_deepest);
}

double FloodStage::stretch() const {
    if (!m_frame)
        return 1;
    return roundAmountBelow(0.25 * simulation().terrain().extent() / heightRange());
}

void FloodStage::showRelief() {
    if (!m_look.solid || !m_frame)
        return;
    const Terrain& terrain = simulation().terrain();
    const Flow& flow = simulation().flow();
    const double scale = stretch() / terrain.cellSize().width;
    const auto height = [&](Cell cell) {
        return float((terrain.heights()[cell] - terrain.lowest() + flow.depth[cell]) * scale);
    };
    m_relief->setRelief({m_grid->drawing(), {height, heightRange() * scale}});
}

std::optional<Cell> FloodStage::hoveredCell() const {
    return m_look.solid ? m_relief->hoveredCell() : m_grid->hoveredCell();
}

QImage FloodStage::picture() const {
    return m_look.solid ? m_relief->picture() : m_grid->picture();
}

QString FloodStage::cellText(Cell cell) const {
    if (!m_frame || !simulation().terrain().isInside(cell))
        return {};
    const double ground = simulation().terrain().heights()[cell];
    const int decimals = decimalsFor(m_deepest);
    return "F " + fixedText(ground + simulation().flow().depth[cell], decimals) + "\nH " +
           fixedText(ground, decimals);
}

QString FloodStage::pointerText() const {
    const auto cell = hoveredCell();
    if (!cell || !m_frame)
        return {};
    const Terrain& terrain = simulation().terrain();
    if (!terrain.isInside(*cell))
        return tr("Row %1, column %2: no data").arg(cell->row).arg(cell->col);
    if (m_look.layer != Layer::Depth) {
        const double value = LayerView{*m_frame, m_look.layer, m_liquid}.at(*cell);
        return tr("Row %1, column %2").arg(cell->row).arg(cell->col) + ". " +
               layerNames()[int(m_look.layer)] + ": " +
               (std::isnan(value) ? tr("never wet so far") : layerText(m_look.layer, value));
    }
    const double ground = terrain.heights()[*cell];
    const double depth = simulation().flow().depth[*cell];
    const int decimals = decimalsFor(m_deepest);
    return tr("Row %1, column %2: H = %3 m, F = %4 m, depth %5, volume %6")
        .arg(cell->row)
        .arg(cell->col)
        .arg(fixedText(ground, decimals), fixedText(ground + depth, decimals), amountText(depth, lengthUnit),
             amountText(depth * terrain.cellSize().area(), volumeUnit));
}

} // namespace lavina::flood
