#include "ui/flood/FloodControls.h"

#include "core/base/Numbers.h"
#include "ui/flood/Units.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Disclosure.h"
#include "ui/widgets/Hint.h"
#include "ui/widgets/Parts.h"
#include "ui/widgets/Restyle.h"
#include "ui/widgets/SliderSpin.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace lavina::flood {

FloodControls::FloodControls(FloodModel& model, const QList<QAction*>& fileActions)
    : m_model(model), m_conditions(parameters(),
                                   [&model](const auto& entry, double value) {
                                       model.changeConditions(entry.label(), [&entry, value](Conditions& c) {
                                           entry.set(c, value);
                                       });
                                   }),
      m_tools(new ToolBox(model)) {
    auto* column = new QVBoxLayout(this);
    m_scene = addTitled(addGroup("scene", sceneParameter().label()),
                        comboFor(sceneParameter(),
                                 [&model](double index) { model.showScene(scenes()[std::size_t(index)]); }));
    m_scene->setPlaceholderText(tr("Your own map"));
    addLiquids(addGroup("liquid", liquidParameter().label()));
    addGroup("rain", parameters()["rain"].label())->addWidget(m_conditions.slider("rain", 1));
    column->addWidget(asPart(m_tools, "tools", tr("Tools")));
    addLook(addGroup("look", tr("The map shows")));
    addDetails(fileActions);
    column->addStretch();
    connect(&model, &LabModel::edited, this, &FloodControls::showFrame);
    showFrame();
    styled(this, [this, column] { column->setSpacing(fontMetrics().height() / 3); });
}

QVBoxLayout* FloodControls::addGroup(const char* id, const QString& title) {
    auto* group = new QWidget;
    layout()->addWidget(asPart(group, id, title));
    auto* column = new QVBoxLayout(group);
    column->setContentsMargins({});
    styled(group, [this, column] { column->setSpacing(fontMetrics().height() / 6); });
    return column;
}

void FloodControls::addLiquids(QVBoxLayout* column) {
    addTitled(column, m_conditions.combo("liquid"))->setPlaceholderText(tr("Another liquid"));
    QStringList others{tr("Alone")};
    for (const QString& name : liquidParameter().titles())
        others << tr("Beside: %1").arg(name);
    column->addWidget(m_second = comboOf("secondLiquid", others));
    m_second->setAccessibleName(tr("Second liquid"));
    m_second->setToolTip(tr("Starts again, with a second liquid on a copy of the map."));
    m_second->setPlaceholderText(tr("Another liquid"));
    connect(m_second, &QComboBox::activated, this, [this](int index) {
        m_model.setSecondLiquid(
            index > 0 ? std::optional(liquids()[std::size_t(index - 1)].kinematicViscosity()) : std::nullopt);
    });
    column->addWidget(m_conditions.slider("viscosity"));
}

void FloodControls::addLook(QVBoxLayout* column) {
    m_layer = comboOf("layer", layerNames());
    m_layer->setAccessibleName(tr("The map shows"));
    addTitled(column, m_layer);
    connect(m_layer, &QComboBox::currentIndexChanged, this, &FloodControls::lookChanged);
    m_arrows = named(new QCheckBox(tr("Flow arrows")), "arrows");
    m_contours = named(new QCheckBox(tr("Contour lines")), "contours");
    m_solid = named(new QCheckBox(tr("3-D view")), "solid");
    for (QCheckBox* box : {m_arrows, m_contours, m_solid}) {
        column->addWidget(box == m_contours ? secondary(box) : box);
        connect(box, &QCheckBox::toggled, this, &FloodControls::lookChanged);
    }
}

void FloodControls::addDetails(const QList<QAction*>& fileActions) {
    auto* more = new Disclosure(tr("More"));
    more->remember("flood/more");
    layout()->addWidget(asPart(secondary(more), "more", tr("More")));
    QCheckBox* border = m_conditions.toggle("open_border");
    border->setToolTip(tr("Liquid runs off the map, instead of meeting a wall."));
    more->body()->addWidget(border);
    SliderSpin* seepage = m_conditions.slider("infiltration", 0.1);
    seepage->setToolTip(tr("The layer that the ground takes up in an hour, wherever it is wet."));
    more->body()->addWidget(seepage);
    m_cellSize = addSlider(more->body(), "cellSize", tr("Cell size"), lengthUnit(1).name, {1e-3, 1e4});
    connect(m_cellSize, &SliderSpin::committed, &m_model, &FloodModel::setCellWidth);
    m_cellArea = hintLabel();
    more->body()->addWidget(m_cellArea);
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

Look FloodControls::look() const {
    return {Layer(m_layer->currentIndex()), m_arrows->isChecked(), m_contours->isChecked(),
            m_solid->isChecked()};
}

void FloodControls::setLook(const Look& look) {
    m_layer->setCurrentIndex(int(look.layer));
    m_arrows->setChecked(look.arrows);
    m_contours->setChecked(look.contours);
    m_solid->setChecked(look.solid);
}

void FloodControls::showFrame() {
    const Frame frame = m_model.frame();
    const Scene* scene = findScene(frame->scene());
    m_scene->setCurrentIndex(scene ? int(scene - scenes().data()) : -1);
    m_conditions.show(frame->simulation().conditions());
    if (frame->liquidCount() > 1) {
        const int liquid = int(parameters()["liquid"].get(frame->simulation(1).conditions()));
        m_second->setCurrentIndex(liquid < 0 ? -1 : liquid + 1);
    } else {
        m_second->setCurrentIndex(0);
    }

    const Terrain& terrain = frame->simulation().terrain();
    const CellSize size = terrain.cellSize();
    m_cellSize->setValue(roundedToDigits(size.width, 6));
    m_cellArea->setText(QString("%1 × %2 = %3")
                            .arg(amountText(size.width, lengthUnit), amountText(size.height, lengthUnit),
                                 amountText(size.area(), areaUnit)));
}

} // namespace lavina::flood
