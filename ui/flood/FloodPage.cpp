#include "ui/flood/FloodPage.h"

#include "core/base/Memory.h"
#include "core/flood/Results.h"
#include "ui/flood/FloodControls.h"
#include "ui/flood/MapDialog.h"
#include "ui/flood/ScaleDialog.h"
#include "ui/flood/Units.h"
#include "ui/platform/FileDialogs.h"
#include "ui/platform/Messages.h"
#include "ui/render/Format.h"
#include "ui/shell/Exports.h"
#include "ui/widgets/Chart.h"
#include "ui/widgets/Figures.h"
#include "ui/widgets/GridView.h"
#include "ui/widgets/Notice.h"

#include <QAction>
#include <QCheckBox>
#include <QFileInfo>
#include <QVBoxLayout>

namespace lavina::flood {
namespace {

/// In the order of Tool::Kind.
const QStringList toolKeys = {"pour", "soak", "raise", "dig", "source", "leak", "section"};

} // namespace

FloodPage::FloodPage(FloodModel& model)
    : m_model(model), m_map(new FloodMap(model)), m_controls(new FloodControls(model, addFileActions())) {
    arrange(m_controls, m_map, makeCharts());
    setFocusedPicture(m_map);

    addMenuAction(Menu::Simulation, tr("Run until settled"), Qt::Key_S, [&model] {
        model.runUntilSettled();
    })->setObjectName("settle");
    QCheckBox& arrows = m_controls->arrows();
    QAction* arrowsAction =
        addMenuAction(Menu::View, arrows.text(), Qt::Key_A, [&arrows] { arrows.toggle(); });
    arrowsAction->setCheckable(true);
    connect(&arrows, &QCheckBox::toggled, arrowsAction, &QAction::setChecked);
    connect(&arrows, &QCheckBox::toggled, m_map, &FloodMap::showArrows);

    m_map->setTool(m_controls->tool());
    connect(m_controls, &FloodControls::toolChanged, this, [this] { m_map->setTool(m_controls->tool()); });
    connect(m_map, &FloodMap::sectionChanged, this, &FloodPage::showCharts);
    connect(&m_map->view(), &GridView::hovered, this, &FloodPage::showStatus);
    connect(&model, &LabModel::frameReady, this, &FloodPage::showFrame);
    connect(&model, &FloodModel::scaleWanted, this, &FloodPage::askForScale);
    // The question may have come up while the lab had no page.
    if (model.unscaledMap())
        QTimer::singleShot(0, this, &FloodPage::askForScale);
    showFrame();
    onRestyle(this, [this] { showCharts(); });
}

/// Returns those that deserve a button.
QList<QAction*> FloodPage::addFileActions() {
    const auto addLoad = [this](const QString& text, std::optional<Level> level) {
        return addMenuAction(Menu::Load, text, {},
                             [=, this] { askAndLoad(QString(text).remove(u'…'), level); });
    };
    QAction* terrain = addLoad(tr("Load terrain H…"), std::nullopt);
    addLoad(tr("Load surface F…"), Level::Surface);
    addLoad(tr("Load depths…"), Level::Depth);
    QAction* type = addMenuAction(Menu::Edit, tr("Type H and F…"), {},
                                  [this] { (new MapDialog(m_model, this))->open(); });

    const auto addExport = [this](const QString& text, const QString& name, Level level) {
        addMenuAction(Menu::Export, text, {}, [=, this] {
            const QString title = QString(text).remove(u'…');
            askSavePath(this, title, name, {"ESRI ASCII (*.asc)"},
                        [=, this](const QString& path) { exportLevels(title, path, level); });
        });
    };
    addExport(tr("Export depths as ESRI ASCII…"), "depth.asc", Level::Depth);
    addExport(tr("Export surface as ESRI ASCII…"), "surface.asc", Level::Surface);
    return {terrain, type};
}

QWidget* FloodPage::makeCharts() {
    auto* charts = new QWidget;
    auto* column = new QVBoxLayout(charts);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(m_sectionChart = new Chart, 1);
    column->addWidget(m_volumeChart = new Chart, 1);
    m_sectionChart->setObjectName("section");
    m_volumeChart->setObjectName("volume");
    m_figures = new Figures(
        {}, {tr("Time"), tr("The liquid is"), tr("Volume"), tr("Wet area"), tr("Greatest depth")});
    column->addWidget(m_figures);
    m_notice = new Notice;
    m_notice->setObjectName("notice");
    column->addWidget(m_notice);
    return charts;
}

QString FloodPage::speedText(double speed) const {
    return tr("%1 × real time").arg(realText(speed));
}

QImage FloodPage::picture() const {
    return m_map->view().picture();
}

std::vector<ExportTable> FloodPage::tables() const {
    const Frame frame = m_model.frame();
    const auto levels = [frame](Level level) {
        return [frame, level](CsvWriter& csv, const ExportTable::Limits&, Progress& progress) {
            return writeLevels(csv, frame->simulation(), level, progress);
        };
    };
    return {{"summary", tr("Summary"),
             [frame](CsvWriter& csv, const ExportTable::Limits&, Progress&) -> Sliced<> {
                 co_return csv.summaries({summaryOf(frame->simulation())});
             },
             true},
            {"series", tr("Volume over time"),
             [frame](CsvWriter& csv, const ExportTable::Limits&, Progress&) -> Sliced<> {
                 co_return writeSeries(csv, frame->simulation());
             },
             true},
            {"depth", tr("Depths"), levels(Level::Depth)},
            {"surface", tr("Surface F"), levels(Level::Surface)}};
}

void FloodPage::askAndLoad(const QString& title, std::optional<Level> level) {
    const QStringList filters{
        tr("Maps") +
            " (*.csv *.txt *.tsv *.asc *.xyz *.hgt *.zip *.gz *.tif *.tiff *.png *.pgm *.jpg *.jpeg)",
        tr("All files") + " (*)"};
    askOpenPath(this, title, filters, [this, level](const QString& path) {
        if (level)
            m_model.loadLiquid(TextSource::fromFile(path), *level);
        else
            loadFile(path);
    });
}

bool FloodPage::loadFile(const QString& path) {
    m_model.loadTerrain(TextSource::fromFile(path));
    return true;
}

void FloodPage::askForScale() {
    delete findChild<ScaleDialog*>(); // of a map that another has overtaken
    if (!m_model.unscaledMap())
        return;
    auto* dialog = new ScaleDialog(*m_model.unscaledMap(), freeMemory(), this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { m_model.scaleMap(dialog->scale()); });
    connect(dialog, &QDialog::rejected, this, [this] { m_model.scaleMap(std::nullopt); });
    dialog->open();
}

void FloodPage::exportLevels(const QString& title, const QString& path, Level level) {
    if (!nameSuits(this, path, Content::Map))
        return;
    const Frame frame = m_model.frame();
    const auto projection = projectionBeside(path, frame->simulation().terrain());
    const QStringList paths = projection ? QStringList{path, projection->path} : QStringList{path};
    const QByteArray system = projection ? projection->text : QByteArray();
    const auto write = [=](std::vector<Output>& outputs, Progress& progress) {
        if (outputs.size() > 1)
            outputs.back().write(system);
        return writeLevels(outputs.front(), CsvDialect::point(), frame->simulation(), level, progress);
    };
    const auto start = [=, this] { writeFiles(this, m_model, title, paths, write); };
    // The file dialog asked only about the grid, and this may belong to another map of the same name.
    QFile old(paths.value(1));
    if (!old.exists() || (old.open(QIODevice::ReadOnly) && old.read(2 * longestProjection) == system))
        return start();
    ask(this,
        {title, tr("The grid's coordinate system goes into %1, which now holds another. Replace it?")
                    .arg(QFileInfo(old).fileName())},
        [start](int button) {
            if (button == QMessageBox::Yes)
                start();
        });
}

QJsonObject FloodPage::ownViewState() const {
    const Tool tool = m_controls->tool();
    QJsonObject state = m_map->viewState();
    state["arrows"] = m_controls->arrows().isChecked();
    state["tool"] = toolKeys[int(tool.kind)];
    state["brush"] = QJsonObject{{"radius", tool.radius}, {"layer", tool.amount}, {"inflow", tool.rate}};
    return state;
}

void FloodPage::setOwnViewState(const QJsonObject& state) {
    m_controls->arrows().setChecked(state["arrows"].toBool());
    const Tool usual = m_controls->fittingTool();
    const QJsonValue brush = state["brush"];
    m_controls->setTool({Tool::Kind(std::max<qsizetype>(0, toolKeys.indexOf(state["tool"].toString()))),
                         brush["radius"].toInt(usual.radius), brush["layer"].toDouble(usual.amount),
                         brush["inflow"].toDouble(usual.rate)});
    m_map->setViewState(state);
}

void FloodPage::showFrame() {
    const Frame frame = m_model.frame();
    const Simulation& simulation = frame->simulation();
    const Sample books = frame->books();
    const Unit time = timeUnit(books.time);
    const QString state = books.time == 0 ? QString() : simulation.settled() ? tr("settled") : tr("moving");
    m_figures->setValues({fixedText(books.time / time.size, 1) + ' ' + time.name, state,
                          amountText(books.volume, volumeUnit, 4), amountText(books.wetArea, areaUnit),
                          amountText(books.maxDepth, lengthUnit)});
    m_notice->setMessage(m_model.terrainNotice());
    if (!m_model.isRunning() || m_volumeChart->isDue())
        showCharts();
    showStatus();
}

void FloodPage::showCharts() {
    m_volumeChart->setPlot(volumePlot(*m_model.frame()));
    m_sectionChart->setPlot(m_map->sectionView());
}

void FloodPage::showStatus() {
    const Frame frame = m_model.frame();
    const Simulation& simulation = frame->simulation();
    const QString size =
        tr("%1 × %2 cells").arg(simulation.terrain().rows()).arg(simulation.terrain().cols());
    setStatus(m_map->pointerText(),
              simulation.settled() ? tr("The liquid has settled.") + "  " + size : size);
}

} // namespace lavina::flood
