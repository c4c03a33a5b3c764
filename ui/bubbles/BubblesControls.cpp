#include "ui/bubbles/BubblesControls.h"

#include "core/base/Numbers.h"
#include "ui/bubbles/SpeedPlot.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Disclosure.h"
#include "ui/widgets/LiquidNames.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/Restyle.h"
#include "ui/widgets/SectionLabel.h"
#include "ui/widgets/SeedBox.h"
#include "ui/widgets/SliderSpin.h"

#include <QAction>
#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>
#include <QVBoxLayout>

namespace lavina::bubbles {
namespace {

/// Without the binary dust of the division, so that 72.6 mN/m equals the 0.0726 of a command.
double inSiUnits(double value, double factor) {
    return roundedToDigits(value / factor, 12);
}

} // namespace

double BubblesControls::Quantity::value() const {
    const double now = inSiUnits(slider->value(), factor);
    return now == inSiUnits(shown, 1) ? shown : now;
}

void BubblesControls::Quantity::show(double si) {
    shown = si;
    slider->setValue(si * factor);
}

BubblesControls::BubblesControls(BubblesModel& model, QAction* race, QWidget* parent)
    : QWidget(parent), m_model(model) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 2, 2, 2);
    layout->setSpacing(3);
    m_liquid = addChoice(layout, "liquid", tr("Liquid"), liquidNames(), true);
    m_liquid->setPlaceholderText(tr("Custom"));
    QStringList lawTitles;
    for (const Law law : allLaws)
        lawTitles << SpeedPlot::lawTitle(law);
    m_law = addChoice(layout, "law", tr("Law"), lawTitles, true);

    layout->addWidget(sectionLabel(tr("Diameter")));
    m_minDiameter = addQuantity(layout, "minDiameter", tr("Smallest"), diameterLimits, 1e3, tr("mm"));
    m_maxDiameter = addQuantity(layout, "maxDiameter", tr("Largest"), diameterLimits, 1e3, tr("mm"));
    layout->addWidget(sectionLabel(tr("Bubbles a second")));
    m_minRate = addRate(layout, "minRate", tr("Fewest"));
    m_maxRate = addRate(layout, "maxRate", tr("Most"));
    m_conflict = new Notice;
    m_conflict->setObjectName("conflict");
    layout->addWidget(m_conflict);

    auto* raceButton = new QPushButton(race->iconText());
    raceButton->setObjectName("race");
    raceButton->setToolTip(race->toolTip());
    connect(raceButton, &QPushButton::clicked, race, &QAction::trigger);
    layout->addWidget(raceButton);
    addSecondaryControls(layout);
    layout->addStretch();

    connect(m_liquid, &QComboBox::activated, this, [this](int index) {
        showLiquid(liquids()[std::size_t(index)]);
        apply();
    });
    connect(m_law, &QComboBox::activated, this, &BubblesControls::apply);
    for (const Quantity& quantity :
         {m_minDiameter, m_maxDiameter, m_density, m_viscosity, m_tension, m_height, m_width})
        connect(quantity.slider, &SliderSpin::committed, this, &BubblesControls::apply);
    for (SliderSpin* rate : {m_minRate, m_maxRate})
        connect(rate, &SliderSpin::committed, this, &BubblesControls::apply);
    connect(m_seed, &SeedBox::chosen, this, &BubblesControls::apply);
    connect(&model, &LabModel::edited, this, &BubblesControls::showModel);
    showModel();
}

void BubblesControls::addSecondaryControls(QBoxLayout* layout) {
    const auto addFold = [layout](const QString& title, const QString& key) {
        auto* fold = secondary(new Disclosure(title));
        fold->remember("bubbles/" + key);
        layout->addWidget(fold);
        return fold->body();
    };
    QBoxLayout* properties = addFold(tr("Liquid and glass"), "properties");
    m_density = addQuantity(properties, "density", tr("Density"), densityLimits, 1, tr("kg/m³"));
    m_viscosity = addQuantity(properties, "viscosity", tr("Viscosity"), viscosityLimits, 1e3, tr("mPa·s"));
    m_tension = addQuantity(properties, "tension", tr("Surface tension"), tensionLimits, 1e3, tr("mN/m"));
    m_height = addQuantity(properties, "height", tr("Height"), glassLimits, 100, tr("cm"));
    m_width = addQuantity(properties, "width", tr("Width"), glassLimits, 100, tr("cm"));

    QBoxLayout* more = addFold(tr("More"), "more");
    Quantity clicked = addQuantity(more, "clicked", tr("A click releases"), diameterLimits, 1e3, tr("mm"));
    clicked.show(m_model.releaseDiameter());
    connect(clicked.slider, &SliderSpin::committed, this,
            [this, clicked] { m_model.setReleaseDiameter(clicked.value()); });
    Quantity step = addQuantity(more, "step", tr("One step"), {0.001, 100}, 1, tr("s"));
    step.show(m_model.stepInterval());
    connect(step.slider, &SliderSpin::committed, &m_model, &BubblesModel::setStepInterval);

    m_seed = new SeedBox;
    auto* form = new QFormLayout;
    more->addLayout(form);
    form->addRow(tr("Seed"), m_seed);
}

BubblesControls::Quantity BubblesControls::addQuantity(QBoxLayout* layout, const char* name,
                                                       const QString& label, Range limits, double factor,
                                                       const QString& unit) {
    return {addSlider(layout, name, label, unit, {limits.min * factor, limits.max * factor}), factor};
}

SliderSpin* BubblesControls::addRate(QBoxLayout* layout, const char* name, const QString& label) {
    auto* slider = named(new SliderSpin(label, 0, highestRate), name);
    slider->setLogarithmic(1);
    layout->addWidget(slider);
    return slider;
}

void BubblesControls::showModel() {
    const auto glass = m_model.glass();
    const Settings& settings = glass->settings();
    showLiquid(settings.liquid);
    m_law->setCurrentIndex(int(settings.law));
    m_minDiameter.show(settings.minDiameter);
    m_maxDiameter.show(settings.maxDiameter);
    m_minRate->setValue(settings.minRate);
    m_maxRate->setValue(settings.maxRate);
    m_height.show(settings.height);
    m_width.show(settings.width);
    m_seed->showSeed(glass->recipe().seed);
    m_conflict->setMessage({});
}

void BubblesControls::showLiquid(const Liquid& liquid) {
    const auto listed = std::ranges::find(liquids(), liquid);
    m_liquid->setCurrentIndex(listed == liquids().end() ? -1 : int(listed - liquids().begin()));
    m_density.show(liquid.density);
    m_viscosity.show(liquid.dynamicViscosity);
    m_tension.show(liquid.surfaceTension);
}

void BubblesControls::apply() {
    const Settings settings{.liquid = liquidWith(m_density.value(), m_viscosity.value(), m_tension.value()),
                            .law = Law(m_law->currentIndex()),
                            .height = m_height.value(),
                            .width = m_width.value(),
                            .minDiameter = m_minDiameter.value(),
                            .maxDiameter = m_maxDiameter.value(),
                            .minRate = int(m_minRate->value()),
                            .maxRate = int(m_maxRate->value())};
    const auto conflict = settings.conflict();
    m_conflict->setMessage(conflict ? describe(*conflict) : QString());
    if (!conflict)
        m_model.configure(settings, m_seed->seed());
}

QString BubblesControls::describe(Conflict conflict) const {
    switch (conflict) {
    case Conflict::Diameters:
        return tr("Not applied: the smallest diameter is above the largest.");
    case Conflict::Rates:
        return tr("Not applied: the lowest rate is above the highest.");
    case Conflict::TooWide:
        return tr("Not applied: the largest bubble is wider than the glass.");
    case Conflict::TooTall:
        break;
    }
    return tr("Not applied: the largest bubble is taller than the glass.");
}

} // namespace lavina::bubbles
