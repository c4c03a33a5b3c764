#include "ui/flood/FloodMap.h"

#include "core/base/Brush.h"
#include "ui/flood/FloodOverlay.h"
#include "ui/flood/Units.h"
#include "ui/render/Format.h"
#include "ui/widgets/GridView.h"
#include "ui/widgets/Legend.h"
#include "ui/widgets/Restyle.h"

#include <QJsonArray>
#include <QVBoxLayout>

namespace lavina::flood {
namespace {

/// A larger map is coloured in the background, because it would hold up the window.
constexpr int mostCellsAtOnce = 300'000;
constexpr int restInterval = 300; // ms

/// Decimals that show a thousandth of the depths on the map.
int decimalsFor(double deepest) {
    return std::clamp(3 - int(std::ceil(std::log10(deepest))), 2, 6);
}

/// The scene's own, unless a file has put its name on another map; else the middle row.
Section firstSection(const FloodExperiment& experiment) {
    const Terrain& terrain = experiment.simulation().terrain();
    const Scene* scene = findScene(experiment.scene());
    if (scene && terrain.isInside(scene->section.from) && terrain.isInside(scene->section.to))
        return scene->section;
    return {{terrain.rows() / 2, 0}, {terrain.rows() / 2, terrain.cols() - 1}};
}

} // namespace

QStringList Tool::names() {
    return {FloodMap::tr("Pour"),         FloodMap::tr("Soak up"), FloodMap::tr("Raise ground"),
            FloodMap::tr("Dig"),          FloodMap::tr("Source"),  FloodMap::tr("Leak"),
            FloodMap::tr("Cross-section")};
}

FloodMap::FloodMap(FloodModel& model) : m_model(model), m_view(new GridView), m_legend(new Legend) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(m_view, 1);
    column->addWidget(m_legend);
    setFocusProxy(m_view);

    m_view->setAccessibleName(tr("Map of the ground and the liquid"));
    m_view->setDragTool(true);
    m_view->setCellText([this](Cell cell) { return cellText(cell); });
    m_view->setOverlay([this](QPainter& painter, const GridView& view) {
        if (!showsNumbers(view) || m_tool.kind == Tool::Kind::Section)
            paintSection(painter, view, m_section);
        if (m_arrows)
            paintArrows(painter, view, m_frame->simulation());
        paintOutlets(painter, view, m_frame->simulation().conditions());
    });

    connect(m_view, &GridView::strokeBegan, this, &FloodMap::beginStroke);
    connect(m_view, &GridView::strokeMoved, this, &FloodMap::continueStroke);
    connect(m_view, &GridView::strokeEnded, &m_rest, &QTimer::stop);
    connect(&m_rest, &QTimer::timeout, this, [this] {
        if (!m_waiting.empty())
            return;
        m_touched.clear();
        continueStroke(m_brushCell, m_brushCell);
    });
    connect(&model, &LabModel::edited, this, [this] {
        m_modelBusy = false;
        sendDab();
    });
    connect(&model, &LabModel::frameReady, this, &FloodMap::requestPicture);
    connect(&m_painter, &Job::failed, &model, &LabModel::failed);
    styled(this, [this] { requestPicture(); });
}

Plot FloodMap::sectionView() const {
    return m_frame ? sectionPlot(m_frame->simulation(), m_section) : Plot();
}

void FloodMap::setTool(const Tool& tool) {
    m_tool = tool;
    m_view->setBrushRadius(tool.isBrush() ? tool.radius : 0);
}

void FloodMap::showArrows(bool shown) {
    m_arrows = shown;
    m_view->update();
}

QJsonObject FloodMap::viewState() const {
    if (m_awaitedState)
        return *m_awaitedState;
    const auto pair = [](Cell cell) { return QJsonArray{cell.row, cell.col}; };
    QJsonObject state{{"zoom", m_view->zoomState()}};
    if (m_frame)
        state["section"] = QJsonObject{{"from", pair(m_section.from)}, {"to", pair(m_section.to)}};
    return state;
}

void FloodMap::setViewState(const QJsonObject& state) {
    const Frame frame = m_model.frame();
    const Terrain& terrain = frame->simulation().terrain();
    m_awaitedState.reset();
    if (!m_frame || m_frame->scene() != frame->scene() ||
        m_view->image().size() != QSize(terrain.cols(), terrain.rows())) {
        m_awaitedState = QJsonObject{{"zoom", state["zoom"]}, {"section", state["section"]}};
        return;
    }
    const auto cellOf = [](const QJsonValue& pair) { return Cell{pair[0].toInt(-1), pair[1].toInt(-1)}; };
    const auto isOnMap = [this](Cell cell) { return m_view->image().valid(cell.col, cell.row); };
    const Section section{cellOf(state["section"]["from"]), cellOf(state["section"]["to"])};
    m_section = isOnMap(section.from) && isOnMap(section.to) ? section : firstSection(*m_frame);
    m_view->setZoomState(state["zoom"].toObject());
    emit sectionChanged();
}

void FloodMap::requestPicture() {
    const Frame frame = m_model.frame();
    if ((frame == m_frame && m_picture.isInCurrentTheme()) || m_painter.isActive())
        return;
    const Terrain& terrain = frame->simulation().terrain();
    if (terrain.rows() * terrain.cols() <= mostCellsAtOnce)
        return showPicture(frame, FloodPicture(*frame, m_picture));
    m_painter.start([frame, previous = m_picture](
                        Progress& progress) { return FloodPicture::sliced(*frame, previous, progress); },
                    [this, frame](FloodPicture picture) {
                        showPicture(frame, std::move(picture));
                        emit sectionChanged();
                        requestPicture();
                    });
}

void FloodMap::showPicture(Frame frame, FloodPicture picture) {
    const bool otherScene = !m_frame || m_frame->scene() != frame->scene();
    m_frame = std::move(frame);
    m_picture = std::move(picture);
    const Terrain& terrain = m_frame->simulation().terrain();
    const Conditions& conditions = m_frame->simulation().conditions();
    const bool reshaped = m_picture.image().size() != m_view->image().size();
    m_view->setImage(m_picture.image());
    m_view->setCellAspect(std::clamp(terrain.cellSize().height / terrain.cellSize().width, 0.1, 10.0));

    Legend::Content legend{.ramps = {{tr("Depth"), liquidColors(conditions.viscosity), "0",
                                      amountText(m_picture.deepest(), lengthUnit)}}};
    if (terrain.highest() > terrain.lowest())
        legend.ramps.push_back({tr("Ground"), colors().terrain, realText(terrain.lowest()),
                                amountText(terrain.highest(), lengthUnit(1))});
    if (!conditions.sources.empty())
        legend.swatches.push_back({colors().series[2], tr("Source")});
    if (!conditions.drains.empty())
        legend.swatches.push_back({colors().series[1], tr("Leak")});
    m_legend->setContent(std::move(legend));

    if (reshaped) {
        m_waiting.clear();
        m_brushCell = {};
    }
    if (reshaped || otherScene) {
        m_section = firstSection(*m_frame);
        emit sectionChanged();
    }
    if (m_awaitedState)
        setViewState(QJsonObject(*m_awaitedState));
}

QString FloodMap::cellText(Cell cell) const {
    const Simulation& simulation = m_frame->simulation();
    if (!simulation.terrain().isInside(cell))
        return {};
    const double ground = simulation.terrain().heights()[cell];
    const int decimals = decimalsFor(m_picture.deepest());
    return "F " + fixedText(ground + simulation.flow().depth[cell], decimals) + "\nH " +
           fixedText(ground, decimals);
}

QString FloodMap::pointerText() const {
    const auto cell = m_view->hoveredCell();
    if (!cell)
        return {};
    const Simulation& simulation = m_frame->simulation();
    if (!simulation.terrain().isInside(*cell))
        return tr("Row %1, column %2: no data").arg(cell->row).arg(cell->col);
    const double ground = simulation.terrain().heights()[*cell];
    const double depth = simulation.flow().depth[*cell];
    const int decimals = decimalsFor(m_picture.deepest());
    return tr("Row %1, column %2: H = %3 m, F = %4 m, depth %5, volume %6")
        .arg(cell->row)
        .arg(cell->col)
        .arg(fixedText(ground, decimals), fixedText(ground + depth, decimals), amountText(depth, lengthUnit),
             amountText(depth * simulation.terrain().cellSize().area(), volumeUnit));
}

void FloodMap::beginStroke(Cell cell) {
    if (m_tool.kind == Tool::Kind::Source || m_tool.kind == Tool::Kind::Leak)
        return m_model.toggleOutlet(cell, m_tool.kind == Tool::Kind::Source ? std::optional(m_tool.rate)
                                                                            : std::nullopt);
    if (m_tool.kind == Tool::Kind::Section) {
        // A click alone, as from the keyboard, cuts along the whole row.
        m_brushCell = cell;
        m_section = {{cell.row, 0}, {cell.row, m_view->image().width() - 1}};
        m_view->update();
        return emit sectionChanged();
    }
    m_touched.clear();
    m_model.beginStroke();
    continueStroke(cell, cell);
}

void FloodMap::continueStroke(Cell from, Cell to) {
    if (m_tool.kind == Tool::Kind::Section) {
        m_section = {m_brushCell, to};
        m_view->update();
        emit sectionChanged();
    } else if (m_tool.isBrush()) {
        for (const Cell cell :
             cellsOfStroke(from, to, m_tool.radius, m_view->image().height(), m_view->image().width())) {
            if (const int key = cell.row * maxGridSide + cell.col; !m_touched.contains(key)) {
                m_touched.insert(key);
                m_waiting.push_back(cell);
            }
        }
        m_brushCell = to;
        m_rest.start(restInterval);
        sendDab();
    }
}

void FloodMap::sendDab() {
    if (m_modelBusy || m_waiting.empty() || !m_tool.isBrush())
        return;
    m_modelBusy = true;
    m_model.paint(Tool::names()[int(m_tool.kind)],
                  {Dab::Brush(m_tool.kind), m_tool.amount, std::exchange(m_waiting, {})});
}

} // namespace lavina::flood
