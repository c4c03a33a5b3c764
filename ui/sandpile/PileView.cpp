#include "ui/sandpile/PileView.h"

#include "core/base/Brush.h"
#include "ui/platform/Messages.h"
#include "ui/render/Format.h"
#include "ui/sandpile/PileLegend.h"
#include "ui/widgets/GridView.h"
#include "ui/widgets/Restyle.h"

#include <QVBoxLayout>

namespace lavina::sandpile {
namespace {

constexpr int fadeInterval = 25;            // ms
constexpr int batchHighlightInterval = 120; // ms; more highlights would cover the whole pile
constexpr double stoppedFadeRate = 0.3;     // a single avalanche lingers longer than one of a run

} // namespace

PileView::PileView(SandpileModel& model, SlowMotion& slowMotion, QWidget* parent)
    : QWidget(parent), m_model(model), m_slowMotion(slowMotion), m_grid(new GridView), m_legend(new Legend),
      m_version(model.version()), m_sensitivity(model) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(2);
    column->addWidget(m_grid, 1);
    column->addWidget(m_legend);
    setFocusProxy(m_grid);
    m_grid->setAccessibleName(tr("The pile"));
    m_grid->setCellText([this](Cell cell) { return cellText(cell); });
    m_legend->reserveFor(PileLegend::changes());

    connect(&model, &SandpileModel::avalanche, this, &PileView::onAvalanche);
    connect(&model, &SandpileModel::batch, this, [this] {
        if (!m_model.isRunning() || m_sinceHighlight.hasExpired(batchHighlightInterval))
            highlight();
    });
    connect(&model, &SandpileModel::traced, this, &PileView::highlight);
    connect(&model, &LabModel::frameReady, this, &PileView::onFrame);
    connect(&slowMotion, &SlowMotion::changed, this, &PileView::updatePreview);
    connect(&m_previewJob, &Job::failed, &model, &LabModel::failed);
    connect(&m_sensitivity, &SensitivityScan::changed, this, &PileView::render);

    connect(m_grid, &GridView::activated, this, &PileView::activate);
    connect(m_grid, &GridView::hovered, this,
            [this] { m_model.isRunning() ? emit pointerTextChanged() : updatePreview(); });
    connect(m_grid, &GridView::strokeBegan, this, [this](Cell cell) { extendStroke(cell, cell); });
    connect(m_grid, &GridView::strokeMoved, this, &PileView::extendStroke);
    connect(m_grid, &GridView::strokeEnded, this, &PileView::endStroke);

    m_fadeTimer.setSingleShot(true);
    connect(&m_fadeTimer, &QTimer::timeout, this, &PileView::render);
    m_sinceRender.start();
    m_sinceHighlight.start();
    styled(this, [this] { render(); });
}

void PileView::setOptions(const ViewOptions& options) {
    const ViewOptions old = std::exchange(m_options, options);
    if (options.cellSize != m_grid->cellSize())
        m_grid->setCellSize(options.cellSize);
    if (options.view != old.view)
        m_pictureIsCurrent = false;
    m_grid->setDragTool(options.brush.has_value());
    m_grid->setBrushRadius(options.brushRadius);
    m_sensitivity.setEnabled(options.view == View::BySensitivity);
    updatePreview();
}

void PileView::onAvalanche() {
    if (m_options.slowSteps && m_model.isAtRest())
        m_slowMotion.play(SlowMotion::Which::Last);
    else
        highlight();
}

void PileView::highlight() {
    const Frame frame = m_model.frame();
    if (!frame->traced() || !m_options.highlight || m_options.view != View::ByHeight)
        return;
    if (!m_afterglow.isVisible())
        m_sinceRender.start();
    m_afterglow.add(frame->traced()->trace);
    m_sinceHighlight.start();
}

void PileView::onFrame() {
    const Version before = std::exchange(m_version, m_model.version());
    if (before.lineage != m_version.lineage || before.revision > m_version.revision) {
        m_afterglow.clear();
        m_pictureIsCurrent = false;
    }
    updatePreview();
}

void PileView::activate(Cell cell) {
    // A click on a past pile only returns to the present one.
    const auto moment = m_slowMotion.moment();
    m_slowMotion.close();
    if (!moment || moment->drop == m_model.frame()->pile().statistics().lastDrop)
        m_model.dropAt(cell);
}

void PileView::updatePreview() {
    m_preview.reset();
    m_previewJob.cancel();
    const Frame frame = m_model.frame();
    const auto cell = m_grid->hoveredCell();
    const int criticalHeight = frame->setup().criticalHeight;
    const bool wanted = m_options.preview && !m_options.brush && m_model.isAtRest() && !m_slowMotion.isOpen();
    if (wanted && cell && frame->heights()->contains(*cell) && !frame->pile().inAvalanche() &&
        (*frame->heights())[*cell] == criticalHeight - 1) {
        m_previewJob.start(
            [frame, cell](Progress& progress) {
                return traceDrop(frame->pile().medium(), *cell, frame->pile().nextDice(), progress);
            },
            [this](Trace trace) {
                m_preview = std::move(trace);
                render();
            });
    }
    render();
}

void PileView::extendStroke(Cell from, Cell to) {
    m_slowMotion.close();
    if (m_stroked.empty())
        m_stroked = Grid<std::uint8_t>(m_heights->rows(), m_heights->cols());
    for (const Cell cell :
         cellsOfStroke(from, to, m_options.brushRadius, m_stroked.rows(), m_stroked.cols())) {
        if (std::exchange(m_stroked[cell], 1) == 0)
            m_strokeCells.push_back(cell);
    }
    render();
}

void PileView::endStroke() {
    if (m_options.brush && !m_strokeCells.empty())
        m_model.paint(stroke());
    m_stroked = {};
    m_strokeCells = {};
}

Stroke PileView::stroke() const {
    return {*m_options.brush, m_options.brushHeight,
            std::make_shared<const std::vector<Cell>>(m_strokeCells)};
}

const Trace* PileView::shownTrace() const {
    if (const auto& moment = m_slowMotion.moment())
        return &moment->trace;
    const auto& traced = m_model.frame()->traced();
    return traced ? &traced->trace : nullptr;
}

void PileView::render() {
    // Not a message box, since the next frame would open another.
    if (const QString failure = failureOf([this] { showPicture(); }); !failure.isEmpty())
        announce(this, failure);
}

void PileView::showPicture() {
    const auto& moment = m_slowMotion.moment();
    if (m_slowMotion.isOpen() && !moment)
        return; // its first step is on the way, and the outcome should not flash up before it
    const Frame frame = m_model.frame();
    m_heights = moment ? std::make_shared<const Heights>(moment->trace.heights()) : frame->heights();
    const bool brushing =
        m_options.brush && m_stroked.rows() == m_heights->rows() && m_stroked.cols() == m_heights->cols();
    if (brushing) {
        Heights brushed = *m_heights;
        stroke().apply(brushed, frame->setup().criticalHeight);
        m_heights = std::make_shared<const Heights>(std::move(brushed));
    }

    const View view =
        brushing || (moment && m_options.view == View::BySensitivity) ? View::ByHeight : m_options.view;
    const Trace* trace = shownTrace();
    QImage image;
    if (view == View::ByHeight)
        image = heightsPicture();
    else if (view == View::ByChange)
        image = changesPicture();
    else if (view == View::ByTopplings && trace)
        image = topplingsImage(*trace, std::max(mostTopplings(*trace), 1));
    else if (view == View::BySensitivity && m_sensitivity.map())
        image = sensitivityImage(*m_sensitivity.map());

    // The previous picture stands in while a large avalanche is being traced.
    if (image.isNull() && !(m_pictureIsCurrent && frame->lastAvalanche()))
        image = blankImage(m_heights->rows(), m_heights->cols(),
                           view == View::ByChange ? colors().unchanged.rgb() : colors().heat.at(0));
    if (!image.isNull())
        m_grid->setImage(std::move(image));
    m_pictureIsCurrent = true;
    if (view == View::BySensitivity)
        m_grid->setMarker(std::nullopt);
    else
        m_grid->setMarker(trace && (moment || view == View::ByTopplings) ? trace->cell()
                                                                         : frame->pile().landing());
    showLegend();
    emit pointerTextChanged();
}

QImage PileView::heightsPicture() {
    const int criticalHeight = m_model.frame()->setup().criticalHeight;
    if (const auto& moment = m_slowMotion.moment())
        return traceImage(moment->trace, criticalHeight);
    QImage image = heightsImage(*m_heights, criticalHeight);
    m_afterglow.fade(double(m_sinceRender.restart()) / 1000 * (m_model.isRunning() ? 1 : stoppedFadeRate));
    m_afterglow.paintOn(image);
    if (m_afterglow.isVisible())
        m_fadeTimer.start(m_model.isRunning() ? 2 * fadeInterval : fadeInterval);
    if (m_preview)
        paintPreview(image, *m_preview);
    return image;
}

QImage PileView::changesPicture() const {
    if (const auto& moment = m_slowMotion.moment())
        return changesImage(*moment->before, m_heights.get(), {});
    const Frame frame = m_model.frame();
    const Drop& drop = frame->pile().statistics().lastDrop;
    if (drop.avalanche.size == 0)
        return changesImage(*m_heights, nullptr, drop.number > 0 ? std::optional(drop.cell) : std::nullopt);
    const auto& traced = frame->traced();
    if (!traced)
        return {};
    const Heights after = traced->trace.heights();
    return changesImage(traced->before, &after, {});
}

void PileView::showLegend() {
    using Extra = PileLegend::Extra;
    const Frame frame = m_model.frame();
    const bool slow = m_slowMotion.isOpen();
    if (m_options.view == View::ByChange) {
        m_legend->setContent(PileLegend::changes());
    } else if (m_options.view == View::ByTopplings) {
        if (shownTrace() || !frame->lastAvalanche() || m_legend->content().ramps.empty())
            m_legend->setContent(PileLegend::topplings(shownTrace() ? mostTopplings(*shownTrace()) : 0));
    } else if (m_options.view == View::BySensitivity && !slow) {
        m_legend->setContent(
            PileLegend::sensitivity(m_sensitivity.map(), m_sensitivity.isWorking() && !m_model.isRunning()));
    } else {
        const bool front = slow || m_model.isRunning() || frame->pile().inAvalanche();
        const Extra extra = front ? Extra::Front : m_options.preview ? Extra::Preview : Extra::None;
        m_legend->setContent(PileLegend::heights(frame->setup().criticalHeight, extra));
    }
}

QString PileView::cellText(Cell cell) const {
    const auto unlessZero = [](std::int64_t count) { return count > 0 ? QString::number(count) : QString(); };
    if (m_options.view == View::ByTopplings) {
        const Trace* trace = shownTrace();
        return unlessZero(trace && trace->topplings().contains(cell) ? trace->topplings()[cell] : 0);
    }
    if (m_options.view == View::BySensitivity && !m_slowMotion.isOpen()) {
        const auto& map = m_sensitivity.map();
        return unlessZero(map && map->stride == 1 && map->sizes.contains(cell) ? map->sizes[cell] : 0);
    }
    return m_heights->contains(cell) ? QString::number((*m_heights)[cell]) : QString();
}

QString PileView::pointerText() const {
    const auto cell = m_grid->hoveredCell();
    if (!cell || !m_heights->contains(*cell))
        return m_options.brush ? tr("Drag over the pile to paint.")
                               : tr("Click a cell to drop a flake there.");
    QString text = tr("Row %1, column %2: height %3").arg(cell->row).arg(cell->col).arg((*m_heights)[*cell]);
    if (m_preview) {
        const Avalanche& avalanche = m_preview->avalanche();
        text += " · " +
                tr("a flake here: size %1, area %2, duration %3")
                    .arg(countText(avalanche.size), countText(avalanche.area), countText(avalanche.duration));
    }
    return text;
}

} // namespace lavina::sandpile
