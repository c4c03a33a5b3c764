#include "ui/flood/FloodControls.h"

#include "core/base/Numbers.h"
#include "ui/flood/Units.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Disclosure.h"
#include "ui/widgets/Restyle.h"
#include "ui/widgets/SliderSpin.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace lavina::flood {
namespace {

QLabel* addNote(QVBoxLayout* column) {
    auto* label = new QLabel;
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    column->addWidget(label);
    return label;
}

} // namespace

FloodControls::FloodControls(FloodModel& model, const QList<QAction*>& fileActions)
    : m_model(model), m_conditions(parameters(), [&model](const auto& entry, double value) {
          model.changeConditions(entry.label(), [&entry, value](Conditions& c) { entry.set(c, value); });
      }) {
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
    m_scene = addTitled(column, comboFor(sceneParameter(), [this](double index) {
                            m_model.showScene(scenes()[std::size_t(index)]);
                        }));
    m_scene->setPlaceholderText(tr("Your own map"));
}

void FloodControls::addConditions(QVBoxLayout* column) {
    addTitled(column, m_conditions.combo("liquid"))->setPlaceholderText(tr("Another liquid"));
    column->addWidget(m_conditions.slider("viscosity"));
    column->addWidget(m_conditions.slider("rain", 1));
    QCheckBox* border = m_conditions.toggle("open_border");
    border->setToolTip(tr("Liquid runs off the map, instead of meeting a wall."));
    column->addWidget(border);
    column->addWidget(m_arrows = named(new QCheckBox(tr("Flow arrows")), "arrows"));
}

void FloodControls::addTools(QVBoxLayout* column) {
    column->addSpacing(6);
    m_tool = comboOf("tool", Tool::names());
    m_tool->setAccessibleName(tr("Tool"));
    addTitled(column, m_tool);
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
    SliderSpin* roughness = m_conditions.slider("roughness", 0.005);
    roughness->setToolTip(
        tr("Manning's n: about 0.01 for glass, 0.03 for a river bed and 0.1 for a forest."));
    more->body()->addWidget(roughness);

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
    const Scene* scene = findScene(frame->scene());
    m_scene->setCurrentIndex(scene ? int(scene - scenes().data()) : -1);
    m_conditions.show(frame->simulation().conditions());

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
