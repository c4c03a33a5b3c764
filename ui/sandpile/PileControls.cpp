#include "ui/sandpile/PileControls.h"

#include "core/sandpile/medium/Choices.h"
#include "core/sandpile/rules/btw/CentralPile.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Disclosure.h"
#include "ui/widgets/Restyle.h"
#include "ui/widgets/SectionLabel.h"
#include "ui/widgets/SeedBox.h"
#include "ui/widgets/SliderSpin.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>

namespace lavina::sandpile {
namespace {

constexpr int classroomSide = 100; // the sliders give most of their travel to grids up to this

QFormLayout* formOn(QWidget* widget) {
    auto* form = new QFormLayout(widget);
    form->setContentsMargins(0, 0, 0, 0);
    form->setVerticalSpacing(4);
    return form;
}

template <class Slot>
QPushButton* buttonFor(const QString& text, const char* name, Slot slot) {
    auto* button = named(new QPushButton(text), name);
    QObject::connect(button, &QPushButton::clicked, button, slot);
    return button;
}

} // namespace

PileControls::PileControls(SandpileModel& model, QWidget* parent)
    : QWidget(parent), m_model(model),
      m_setup(parameters(),
              [this](const Parameter& parameter, double value) { choose(parameter.key, int(value)); }) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 2, 2, 2);
    column->setSpacing(3);
    buildSize(column);
    column->addWidget(buildSetup());
    buildViews(column);
    column->addWidget(secondary(buildTools()));
    column->addWidget(secondary(buildMore()));
    column->addStretch();

    connect(this, &PileControls::optionsChanged, this, &PileControls::showTool);
    connect(&model, &LabModel::edited, this, &PileControls::showSetup);
    showSetup();
    setOptions({});
}

QStringList PileControls::viewTitles() {
    return {tr("Heights"), tr("Changes only"), tr("Topplings"), tr("Sensitivity")};
}

void PileControls::buildSize(QBoxLayout* column) {
    m_rows = m_setup.slider("rows");
    m_cols = m_setup.slider("cols");
    m_lock = named(new QCheckBox(tr("Keep N = M")), "lock");
    for (SliderSpin* side : {m_rows, m_cols}) {
        side->setKnee(classroomSide);
        connect(side, &SliderSpin::moved, this, [this, side](double value) {
            if (sidesAreLocked())
                (side == m_rows ? m_cols : m_rows)->setValue(value);
        });
        column->addWidget(side);
    }
    connect(m_lock, &QCheckBox::clicked, this, [this](bool locked) {
        if (locked && m_rows->value() != m_cols->value())
            m_model.setSide(int(m_rows->value()));
    });
    column->addWidget(m_lock);
    SliderSpin* criticalHeight = m_setup.slider("critical_height");
    criticalHeight->setToolTip(
        tr("A cell that reaches this height gives a flake to each of its four neighbours."));
    column->addWidget(criticalHeight);
}

void PileControls::choose(std::string_view key, int value) {
    if (sidesAreLocked() && (key == "rows" || key == "cols"))
        m_model.setSide(value);
    else if (key == "rows")
        m_model.setRows(value);
    else if (key == "cols")
        m_model.setCols(value);
    else if (key == "critical_height")
        m_model.setCriticalHeight(value);
    else if (key == "start")
        m_model.setStart(Start(value));
    else
        m_model.setDrive(Drive(value));
}

QWidget* PileControls::buildSetup() {
    m_seed = new SeedBox;
    connect(m_seed, &SeedBox::chosen, &m_model, &SandpileModel::setSeed);

    auto* group = new QWidget;
    QFormLayout* form = formOn(group);
    for (const char* key : {"start", "drive"})
        form->addRow(parameters()[key].label(), m_setup.combo(key));
    form->addRow(seedParameter().label(), m_seed);
    styled(group, [form] {
        for (int row = 1; row < form->rowCount(); ++row)
            form->setRowVisible(row, !isPresenting());
    });
    return group;
}

void PileControls::buildViews(QBoxLayout* column) {
    column->addWidget(sectionLabel(tr("View")));
    m_views = new QButtonGroup(this);
    for (const QString& title : viewTitles()) {
        auto* button = new QRadioButton(title);
        m_views->addButton(button, int(m_views->buttons().size()));
        column->addWidget(button);
    }
    connect(m_views, &QButtonGroup::idClicked, this, &PileControls::optionsChanged);
}

QWidget* PileControls::buildTools() {
    m_tool =
        comboOf("tool", {tr("Drops a flake"), tr("Adds flakes"), tr("Removes flakes"), tr("Sets heights")});
    m_brushRadius = named(new SliderSpin(tr("Brush radius"), 0, 50), "brushRadius");
    m_brushHeight = named(new SliderSpin(tr("Brush height"), 0, maxCriticalHeight - 1), "brushHeight",
                          tr("The brush stays below HM, so it never starts an avalanche."));
    connect(m_tool, &QComboBox::activated, this, &PileControls::optionsChanged);
    for (const SliderSpin* slider : {m_brushRadius, m_brushHeight})
        connect(slider, &SliderSpin::committed, this, &PileControls::optionsChanged);

    auto* group = new QWidget;
    QFormLayout* form = formOn(group);
    styled(this, [this, form] { form->setContentsMargins(0, fontMetrics().height() / 3, 0, 0); });
    form->addRow(tr("Click"), m_tool);
    form->addRow(m_brushRadius);
    form->addRow(m_brushHeight);
    form->addRow(buttonFor(tr("Next avalanche"), "nextAvalanche", [this] { m_model.nextAvalanche(); }));
    form->addRow(sectionLabel(tr("Famous pictures")));
    auto* pictures = new QHBoxLayout;
    pictures->addWidget(buttonFor(tr("Identity"), "identity", [this] { m_model.showIdentity(); }));
    pictures->addWidget(buttonFor(tr("One pile"), "centralPile", [this] { showCentralPile(); }));
    form->addRow(pictures);
    return group;
}

QWidget* PileControls::buildMore() {
    m_flakes = named(new NumberBox(1, maxFlakes), "flakes");
    m_flakes->setAccessibleName(tr("Flakes to drop"));
    m_grains = named(new NumberBox(1, maxGrains), "grains", tr("How many flakes \"One pile\" starts from"));
    for (NumberBox* box : {m_flakes, m_grains})
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_cellSize = named(new QComboBox, "cellSize");
    m_cellSize->addItem(tr("Fit the window"), 0);
    for (const int pixels : {3, 5})
        m_cellSize->addItem(tr("%1×%1 pixels").arg(pixels), pixels);
    m_highlight = named(new QCheckBox(tr("Highlight avalanches")), "highlight");
    m_preview = named(new QCheckBox(tr("Preview on hover")), "preview");
    m_slowSteps = named(new QCheckBox(tr("Step in slow motion")), "slowSteps");
    connect(m_cellSize, &QComboBox::activated, this, &PileControls::optionsChanged);
    for (const QCheckBox* box : {m_highlight, m_preview, m_slowSteps})
        connect(box, &QCheckBox::clicked, this, &PileControls::optionsChanged);

    auto* group = new QWidget;
    QFormLayout* form = formOn(group);
    auto* flakesRow = new QHBoxLayout;
    flakesRow->addWidget(buttonFor(tr("Drop exactly"), "dropFlakes", [this] { dropFlakes(); }));
    flakesRow->addWidget(m_flakes, 1);
    form->addRow(flakesRow);
    form->addRow(tr("One pile"), m_grains);
    form->addRow(tr("Cells"), m_cellSize);
    form->addRow(m_highlight);
    form->addRow(m_preview);
    form->addRow(m_slowSteps);
    auto* more = new Disclosure(tr("More"));
    more->body()->addWidget(group);
    more->remember("layout/sandpileMore");
    return more;
}

void PileControls::showSetup() {
    const Setup setup = m_model.frame()->setup();
    m_setup.show(setup);
    if (setup.rows != setup.cols)
        setSidesLocked(false);
    m_seed->showSeed(setup.seed);
}

void PileControls::showTool() {
    m_brushRadius->setVisible(options().brush.has_value());
    m_brushHeight->setVisible(options().brush == Brush::Set);
}

ViewOptions PileControls::options() const {
    const int tool = m_tool->currentIndex();
    return {View(m_views->checkedId()),
            m_cellSize->currentData().toInt(),
            tool == 0 ? std::nullopt : std::optional(Brush(tool - 1)),
            std::nullopt,
            int(m_brushRadius->value()),
            int(m_brushHeight->value()),
            m_highlight->isChecked(),
            m_preview->isChecked(),
            m_slowSteps->isChecked(),
            int(m_flakes->value()),
            int(m_grains->value())};
}

void PileControls::setOptions(const ViewOptions& options) {
    m_views->button(int(options.view))->setChecked(true);
    m_cellSize->setCurrentIndex(std::max(m_cellSize->findData(options.cellSize), 0));
    m_tool->setCurrentIndex(options.brush ? int(*options.brush) + 1 : 0);
    m_brushRadius->setValue(options.brushRadius);
    m_brushHeight->setValue(options.brushHeight);
    m_highlight->setChecked(options.highlight);
    m_preview->setChecked(options.preview);
    m_slowSteps->setChecked(options.slowSteps);
    m_flakes->showValue(options.flakes);
    m_grains->showValue(options.pileFlakes);
    emit optionsChanged();
}

bool PileControls::sidesAreLocked() const {
    return m_lock->isChecked();
}

void PileControls::setSidesLocked(bool locked) {
    m_lock->setChecked(locked);
}

void PileControls::dropFlakes() {
    m_flakes->interpretText();
    m_model.dropFlakes(qint64(m_flakes->value()));
}

void PileControls::showCentralPile() {
    m_grains->interpretText();
    m_model.showCentralPile(qint64(m_grains->value()));
}

} // namespace lavina::sandpile
