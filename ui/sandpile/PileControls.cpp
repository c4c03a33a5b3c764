#include "ui/sandpile/PileControls.h"

#include "core/io/TextReader.h"
#include "core/sandpile/medium/Choices.h"
#include "core/sandpile/rules/btw/CentralPile.h"
#include "ui/platform/FileDialogs.h"
#include "ui/sandpile/SetupControls.h"
#include "ui/sandpile/TopologyControls.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Disclosure.h"
#include "ui/widgets/Hint.h"
#include "ui/widgets/Parts.h"
#include "ui/widgets/Restyle.h"
#include "ui/widgets/SectionLabel.h"

#include <QButtonGroup>
#include <QFormLayout>
#include <QPushButton>
#include <QRadioButton>

namespace lavina::sandpile {
namespace {

// The places in the list of tools. Each Brush follows the click.
constexpr int clickTool = 0;
constexpr int paintInTool = 4;
constexpr int paintOutTool = 5;

int toolOf(std::optional<Brush> brush, std::optional<bool> maskBrush) {
    if (maskBrush)
        return *maskBrush ? paintInTool : paintOutTool;
    return brush ? int(*brush) + 1 : clickTool;
}

Disclosure* foldOf(const QString& title, QWidget* content, const QString& name) {
    auto* fold = new Disclosure(title);
    fold->setObjectName(name);
    fold->body()->addWidget(content);
    fold->remember("layout/" + name);
    return fold;
}

} // namespace

QStringList tableFilters() {
    return {PileControls::tr("Tables (*.csv *.tsv *.txt)"), PileControls::tr("All files (*)")};
}

PileControls::PileControls(SandpileModel& model, QWidget* parent)
    : QWidget(parent), m_model(model), m_setup(new SetupControls(model)),
      m_topology(new TopologyControls(model)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 2, 2, 2);
    column->setSpacing(2);
    column->addWidget(m_setup);
    column->addWidget(secondary(asPart(buildTopology(), "lattice", tr("Lattice, shape, loss"))));
    column->addWidget(asPart(buildViews(), "views", tr("View")));
    column->addWidget(secondary(asPart(buildTools(), "tools", tr("What a click does"))));
    column->addWidget(secondary(asPart(buildPictures(), "pictures", tr("Famous pictures"))));
    column->addWidget(secondary(asPart(buildMore(), "more", tr("More"))));
    column->addStretch();

    connect(this, &PileControls::optionsChanged, this, &PileControls::showOptions);
    connect(&model, &SandpileModel::ruleChanged, this, &PileControls::showRule);
    connect(&model, &LabModel::edited, this, &PileControls::showSetup);
    showRule();
    showSetup();
    setOptions({});
}

QStringList PileControls::viewTitles(const Words& words) {
    return {words.heights, tr("Changes only"), words.topplingsView, tr("Sensitivity")};
}

QWidget* PileControls::buildTopology() {
    connect(m_topology, &TopologyControls::maskBrushChosen, this, [this](std::optional<bool> inside) {
        // A line of single cells is hard to see on a large grid, and the radius may be out of sight.
        const int visibleRadius = m_model.frame()->setup().cols / 25;
        if (inside.has_value() && m_brushRadius->value() == 0)
            m_brushRadius->setValue(visibleRadius);
        chooseTool(toolOf({}, inside));
    });
    return m_topologyFold = foldOf({}, m_topology, "sandpileTopology");
}

QWidget* PileControls::buildViews() {
    m_viewSwitch = new QWidget;
    auto* column = new QVBoxLayout(m_viewSwitch);
    column->setContentsMargins({});
    column->setSpacing(1);
    column->addWidget(sectionLabel(tr("View")));
    m_views = new QButtonGroup(this);
    for (int view = 0; view <= int(View::BySensitivity); ++view) {
        m_views->addButton(new QRadioButton, view);
        column->addWidget(m_views->button(view));
    }
    m_views->button(0)->setChecked(true);
    connect(m_views, &QButtonGroup::idClicked, this, &PileControls::optionsChanged);
    m_solid = named(new QCheckBox(tr("3-D view")), "solid");
    connect(m_solid, &QCheckBox::clicked, this, [this] { chooseTool(clickTool); });
    column->addWidget(m_solid);
    return m_viewSwitch;
}

QWidget* PileControls::buildTools() {
    m_tool = comboOf("tool", {});
    m_tool->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_brushRadius = named(new SliderSpin(tr("Brush radius"), 0, 50), "brushRadius");
    m_brushHeight = named(new SliderSpin({}, 0, maxCriticalHeight - 1), "brushHeight",
                          tr("The brush never sets anything off."));
    m_next = buttonOf("nextAvalanche", {}, [this] { m_model.nextAvalanche(); });
    connect(m_tool, &QComboBox::activated, this, &PileControls::chooseTool);
    for (const SliderSpin* slider : {m_brushRadius, m_brushHeight})
        connect(slider, &SliderSpin::committed, this, &PileControls::optionsChanged);

    auto* group = new QWidget;
    QFormLayout* form = formOn(group);
    styled(this, [this, form] { form->setContentsMargins(0, fontMetrics().height() / 3, 0, 0); });
    form->addRow(tr("Click"), m_tool);
    form->addRow(m_brushRadius);
    form->addRow(m_brushHeight);
    form->addRow(m_next);
    return group;
}

QWidget* PileControls::buildPictures() {
    m_groupControls = {
        hintLabel(tr(
            "The identity is the zero of piles: add it to a critical pile, and the same pile comes back.")),
        buttonOf("identity", tr("Identity"), [this] { m_model.showIdentity(); }),
        buttonOf("inverse", tr("Inverse"), [this] { m_model.invert(); }),
        buttonOf("addGrid", tr("Add a grid…"), [this] { askForGridToAdd(); })};
    m_groupControls[2]->setToolTip(tr("The pile that gives the identity when it is added to this one"));
    m_groupControls[3]->setToolTip(tr("Add a grid from a file cell by cell, and let the sum topple"));

    auto* group = new QWidget;
    QFormLayout* form = formOn(group);
    form->addRow(buttonOf("centralPile", tr("One pile"), [this] { showCentralPile(); }));
    form->addRow(m_groupControls[0]);
    auto* pair = new QHBoxLayout;
    pair->setSpacing(4);
    pair->addWidget(m_groupControls[1]);
    pair->addWidget(m_groupControls[2]);
    form->addRow(pair);
    form->addRow(m_groupControls[3]);
    return m_pictures = foldOf(tr("Famous pictures"), group, "sandpilePictures");
}

QWidget* PileControls::buildMore() {
    m_flakes = named(new NumberBox(1, maxFlakes), "flakes");
    m_dropExactly = buttonOf("dropFlakes", {}, [this] {
        m_flakes->interpretText();
        m_model.dropFlakes(qint64(m_flakes->value()));
    });
    m_grains = named(new NumberBox(1, maxGrains), "grains", tr("How many flakes \"One pile\" starts from"));
    for (NumberBox* box : {m_flakes, m_grains})
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_cellSize = named(new QComboBox, "cellSize");
    m_cellSize->addItem(tr("Fit the window"), 0);
    for (const int pixels : {3, 5})
        m_cellSize->addItem(tr("%1×%1 pixels").arg(pixels), pixels);
    m_highlight = named(new QCheckBox, "highlight");
    m_preview = named(new QCheckBox(tr("Preview on hover")), "preview");
    m_slowSteps = named(new QCheckBox(tr("Step in slow motion")), "slowSteps");
    m_hopping = named(new QCheckBox(tr("Hopping flakes")), "hopping", tr("On grids of up to 32×32 cells"));
    m_snow = comboOf("snow", {tr("Snow"), tr("Aurora"), tr("Jewels"), tr("Ink")});
    for (const QComboBox* box : {m_cellSize, m_snow})
        connect(box, &QComboBox::activated, this, &PileControls::optionsChanged);
    for (const QCheckBox* box : {m_hopping, m_highlight, m_preview, m_slowSteps})
        connect(box, &QCheckBox::clicked, this, &PileControls::optionsChanged);

    auto* group = new QWidget;
    m_more = formOn(group);
    auto* flakesRow = new QHBoxLayout;
    flakesRow->addWidget(m_dropExactly);
    flakesRow->addWidget(m_flakes, 1);
    m_more->addRow(flakesRow);
    m_more->addRow(tr("One pile"), m_grains);
    m_more->addRow(tr("Cells"), m_cellSize);
    m_more->addRow(tr("Colours"), m_snow);
    m_more->addRow(m_hopping);
    m_more->addRow(m_highlight);
    m_more->addRow(m_preview);
    m_more->addRow(m_slowSteps);
    return foldOf(tr("More"), group, "sandpileMore");
}

void PileControls::chooseTool(int tool) {
    m_chosenTool = tool;
    if (tool != clickTool) // brushes need the flat view
        m_solid->setChecked(false);
    emit optionsChanged();
}

void PileControls::showRule() {
    const Rule& rule = m_model.frame()->setup().rule();
    const Words words = rule.words();
    const bool isGrid = rule.traits().look != Look::Profile;
    const bool hasPictures = std::ranges::count(rule.traits().starts, Start::Identity) > 0;
    m_topologyFold->setTitle(applies(rule, "lattice") ? tr("Lattice, shape, loss") : tr("Sides"));
    conceal(m_topologyFold, !applies(rule, "sides"));
    conceal(m_viewSwitch, !isGrid);
    conceal(m_pictures, !hasPictures);
    m_more->setRowVisible(m_snow, rule.traits().look == Look::Flakes);
    m_more->setRowVisible(m_hopping, rule.traits().look == Look::Flakes);
    m_more->setRowVisible(m_grains, hasPictures);
    m_more->setRowVisible(m_cellSize, isGrid);

    const QStringList titles = viewTitles(words);
    for (int view = 0; view < titles.size(); ++view)
        m_views->button(view)->setText(titles[view]);
    m_tool->clear();
    m_tool->addItems(words.tools);
    if (applies(rule, "shape"))
        m_tool->addItems({tr("Paints cells in"), tr("Paints cells out")});
    m_brushHeight->setLabel(words.brushLevel);
    m_next->setText(words.nextAvalanche);
    m_dropExactly->setText(words.dropExactly);
    m_flakes->setAccessibleName(words.drops);
    m_highlight->setText(words.highlight);
    emit optionsChanged();
}

void PileControls::showSetup() {
    const Setup setup = m_model.frame()->setup();
    for (QWidget* control : m_groupControls)
        control->setVisible(hasGroup(setup));
    const double brushHeight = m_brushHeight->value();
    m_brushHeight->setRange(0, std::max(setup.criticalHeight - 1, ViewOptions().brushHeight));
    if (m_brushHeight->value() != brushHeight)
        emit optionsChanged();
}

void PileControls::showOptions() {
    const ViewOptions shown = options();
    m_tool->setCurrentIndex(toolOf(shown.brush, shown.maskBrush));
    m_brushRadius->setVisible(shown.brush || shown.maskBrush.has_value());
    m_brushHeight->setVisible(shown.brush == Brush::Set);
    m_topology->showMaskBrush(shown.maskBrush);
    m_topology->offerLoss(!m_lossInSight);
    m_setup->showLoss(m_lossInSight);
}

ViewOptions PileControls::options() const {
    const bool isGrid = m_model.frame()->setup().rule().traits().look != Look::Profile;
    const int tool = m_chosenTool < m_tool->count() ? m_chosenTool : clickTool;
    ViewOptions options;
    options.view = isGrid ? View(m_views->checkedId()) : View::ByHeight;
    options.cellSize = isGrid ? m_cellSize->currentData().toInt() : 0;
    if (tool >= paintInTool)
        options.maskBrush = tool == paintInTool;
    else if (tool != clickTool)
        options.brush = Brush(tool - 1);
    options.brushRadius = int(m_brushRadius->value());
    options.brushHeight = int(m_brushHeight->value());
    options.solid = isGrid && m_solid->isChecked();
    options.snow = Snow(m_snow->currentIndex());
    options.hopping = m_hopping->isChecked();
    options.highlight = m_highlight->isChecked();
    options.preview = m_preview->isChecked();
    options.slowSteps = m_slowSteps->isChecked();
    options.flakes = int(m_flakes->value());
    options.pileFlakes = int(m_grains->value());
    options.lossInSight = m_lossInSight;
    return options;
}

void PileControls::setOptions(const ViewOptions& options) {
    m_views->button(int(options.view))->setChecked(true);
    m_cellSize->setCurrentIndex(std::max(m_cellSize->findData(options.cellSize), 0));
    m_brushRadius->setValue(options.brushRadius);
    m_brushHeight->setValue(options.brushHeight);
    m_solid->setChecked(options.solid);
    m_snow->setCurrentIndex(int(options.snow));
    m_hopping->setChecked(options.hopping);
    m_highlight->setChecked(options.highlight);
    m_preview->setChecked(options.preview);
    m_slowSteps->setChecked(options.slowSteps);
    m_flakes->showValue(options.flakes);
    m_grains->showValue(options.pileFlakes);
    m_lossInSight = options.lossInSight;
    chooseTool(toolOf(options.brush, options.maskBrush));
}

void PileControls::askForMask() {
    m_topology->askForMask();
}

void PileControls::askForGridToAdd() {
    askOpenPath(this, tr("Add a grid"), tableFilters(),
                [this](const QString& path) { m_model.addGrid(TextSource::fromFile(path)); });
}

void PileControls::showCentralPile() {
    m_grains->interpretText();
    m_model.showCentralPile(qint64(m_grains->value()));
}

} // namespace lavina::sandpile
