#include "ui/flood/FloodControls.h"

#include "core/base/Numbers.h"
#include "ui/flood/Units.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Disclosure.h"
#include "ui/widgets/LiquidNames.h"
#include "ui/widgets/Restyle.h"
#include "ui/widgets/SliderSpin.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QVBoxLayout>

namespace lavina::flood {
namespace {

constexpr double millimetreAnHour = 1e-3 / 3600; // m/s
constexpr double centistokes = 1e-6;             // m²/s

QCheckBox* addSwitch(QVBoxLayout* column, const char* name, const QString& title) {
    auto* box = named(new QCheckBox(title), name);
    column->addWidget(box);
    return box;
}

QLabel* addNote(QVBoxLayout* column) {
    auto* label = new QLabel;
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    column->addWidget(label);
    return label;
}

} // namespace

FloodControls::FloodControls(FloodModel& model, const QList<QAction*>& fileActions) : m_model(model) {
    auto* column = new QVBoxLayout(this);
    addScene(column);
    addConditions(column);
    addTools(column);
    addDetails(column, fileActions);
    column->addStretch();
    connect(&model, &LabModel::edited, this, &FloodControls::showFrame);
    showFrame();
    styled(this, [this, column] {
        column->setSpacing(fontMetrics().height() / 4);
        showTool();
    });
}

void FloodControls::addScene(QVBoxLayout* column) {
    m_scene = addChoice(column, "scene", tr("Scene"),
                        {tr("A broken dam"), tr("5 × 5 basin"), tr("Honey on a table"), tr("A leak far away"),
                         tr("Two basins"), tr("Rain on the hills")});
    m_scene->setPlaceholderText(tr("Your own map"));
    connect(m_scene, &QComboBox::activated, this,
            [this](int index) { m_model.showScene(scenes()[std::size_t(index)]); });
}

void FloodControls::addConditions(QVBoxLayout* column) {
    m_liquid = addChoice(column, "liquid", tr("Liquid"), liquidNames());
    m_liquid->setPlaceholderText(tr("Another liquid"));
    connect(m_liquid, &QComboBox::activated, this, [this](int index) {
        m_model.changeConditions(tr("Liquid"), [index](Conditions& conditions) {
            conditions.viscosity = liquids()[std::size_t(index)].kinematicViscosity();
        });
    });
    m_viscosity = addSlider(column, "viscosity", tr("Viscosity"), tr("mm²/s"), {0.1, 1e7});
    bindCondition(m_viscosity, &Conditions::viscosity, centistokes);
    m_rain = addSlider(column, "rain", tr("Rain"), tr("mm/h"), {0, 10'000}, 1);
    bindCondition(m_rain, &Conditions::rain, millimetreAnHour);

    m_openBorder = addSwitch(column, "openBorder", tr("Open border"));
    m_openBorder->setToolTip(tr("Liquid runs off the map, instead of meeting a wall."));
    connect(m_openBorder, &QCheckBox::clicked, this, [this](bool open) {
        m_model.changeConditions(m_openBorder->text(),
                                 [open](Conditions& conditions) { conditions.openBorder = open; });
    });
    m_arrows = addSwitch(column, "arrows", tr("Flow arrows"));
}

void FloodControls::bindCondition(SliderSpin* slider, double Conditions::*condition, double unit) {
    connect(slider, &SliderSpin::committed, this, [=, this](double value) {
        m_model.changeConditions(slider->slider()->accessibleName(),
                                 [=](Conditions& conditions) { conditions.*condition = value * unit; });
    });
}

void FloodControls::addTools(QVBoxLayout* column) {
    column->addSpacing(6);
    m_tool = addChoice(column, "tool", tr("Tool"), Tool::names());
    m_toolHint = addNote(column);
    m_radius = named(new SliderSpin(tr("Radius"), 0, 100), "radius");
    m_radius->setKnee(15);
    column->addWidget(m_radius);
    m_amount = addSlider(column, "amount", tr("Layer"), lengthUnit(1).name, {1e-4, 1000});
    m_rate = addSlider(column, "rate", tr("Inflow"), tr("m³/s"), {1e-9, 1e7});
    connect(m_tool, &QComboBox::currentIndexChanged, this, &FloodControls::showTool);
    for (SliderSpin* slider : {m_radius, m_amount, m_rate})
        connect(slider, &SliderSpin::moved, this, &FloodControls::toolChanged);
}

void FloodControls::addDetails(QVBoxLayout* column, const QList<QAction*>& fileActions) {
    auto* more = new Disclosure(tr("More"));
    more->remember("flood/more");
    column->addWidget(secondary(more));
    m_cellSize = addSlider(more->body(), "cellSize", tr("Cell size"), lengthUnit(1).name, {1e-3, 1e4});
    connect(m_cellSize, &SliderSpin::committed, &m_model, &FloodModel::setCellWidth);
    m_cellArea = addNote(more->body());
    m_cellArea->setObjectName("cellArea");
    m_roughness = addSlider(more->body(), "roughness", tr("Roughness"), {}, allowed::roughness, 0.005);
    m_roughness->setToolTip(
        tr("Manning's n: about 0.01 for glass, 0.03 for a river bed and 0.1 for a forest."));
    bindCondition(m_roughness, &Conditions::roughness);

    SliderSpin* interval =
        addSlider(more->body(), "stepInterval", tr("One step"), timeUnit(1).name, {1e-3, 1e5});
    interval->setValue(m_model.stepInterval());
    connect(interval, &SliderSpin::committed, &m_model, &FloodModel::setStepInterval);
    connect(&m_model, &FloodModel::stepIntervalChanged, interval, &SliderSpin::setValue);

    for (QAction* action : fileActions) {
        auto* button = new QPushButton(action->text());
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        more->body()->addWidget(button);
    }
}

Tool FloodControls::tool() const {
    return {Tool::Kind(m_tool->currentIndex()), int(m_radius->value()), m_amount->value(), m_rate->value()};
}

void FloodControls::setTool(const Tool& tool) {
    m_tool->setCurrentIndex(int(tool.kind));
    m_radius->setValue(tool.radius);
    m_amount->setValue(tool.amount);
    m_rate->setValue(tool.rate);
    emit toolChanged();
}

// A splash that suits a table would be lost in a valley.
Tool FloodControls::fittingTool() const {
    const auto& [side, size] = m_toolScale;
    return {Tool::Kind::Pour, side / 30, roundedToDigits(size.width, 1),
            roundedToDigits(size.area() * std::sqrt(gravity * size.width), 1)};
}

void FloodControls::showTool() {
    const Tool now = tool();
    m_toolHint->setText(now.isBrush() || now.kind == Tool::Kind::Section
                            ? tr("Drag over the map.")
                            : tr("Click to place one, and again to remove it."));
    m_toolHint->setVisible(!isPresenting());
    m_radius->setVisible(now.isBrush() && !isPresenting());
    m_amount->setVisible(now.isBrush() && !isPresenting());
    m_rate->setVisible(now.kind == Tool::Kind::Source);
    emit toolChanged();
}

void FloodControls::showFrame() {
    const Frame frame = m_model.frame();
    const Conditions& conditions = frame->simulation().conditions();
    const Scene* scene = findScene(frame->scene());
    m_scene->setCurrentIndex(scene ? int(scene - scenes().data()) : -1);
    const auto liquid = std::ranges::find(liquids(), conditions.viscosity, &Liquid::kinematicViscosity);
    m_liquid->setCurrentIndex(liquid == liquids().end() ? -1 : int(liquid - liquids().begin()));
    m_viscosity->setValue(roundedToDigits(conditions.viscosity / centistokes, 4));
    m_rain->setValue(roundedToDigits(conditions.rain / millimetreAnHour, 6));
    m_roughness->setValue(conditions.roughness);
    m_openBorder->setChecked(conditions.openBorder);

    const Terrain& terrain = frame->simulation().terrain();
    const CellSize size = terrain.cellSize();
    m_cellSize->setValue(roundedToDigits(size.width, 6));
    m_cellArea->setText(QString("%1 × %2 = %3")
                            .arg(amountText(size.width, lengthUnit), amountText(size.height, lengthUnit),
                                 amountText(size.area(), areaUnit)));

    const std::pair scale(std::max(terrain.rows(), terrain.cols()), size);
    if (std::exchange(m_toolScale, scale) != scale) {
        Tool fitting = fittingTool();
        fitting.kind = tool().kind;
        setTool(fitting);
    }
}

} // namespace lavina::flood
