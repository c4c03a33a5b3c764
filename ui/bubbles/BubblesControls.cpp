#include "ui/bubbles/BubblesControls.h"

#include "core/base/Numbers.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Disclosure.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/Restyle.h"
#include "ui/widgets/SectionLabel.h"
#include "ui/widgets/SeedBox.h"

#include <QAction>
#include <QFormLayout>
#include <QPushButton>
#include <QVBoxLayout>

namespace lavina::bubbles {

BubblesControls::BubblesControls(BubblesModel& model, QAction* race, QWidget* parent)
    : QWidget(parent), m_model(model), m_controls(parameters(), [this](const auto& entry, double value) {
          entry.set(m_wanted, value);
          apply();
      }) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 2, 2, 2);
    layout->setSpacing(3);
    addTitled(layout, m_controls.combo("liquid"), true)->setPlaceholderText(tr("Custom"));
    addTitled(layout, m_controls.combo("law"), true);
    layout->addWidget(sectionLabel(tr("Diameter")));
    for (const char* key : {"min_diameter", "max_diameter"})
        layout->addWidget(m_controls.slider(key));
    layout->addWidget(sectionLabel(tr("Bubbles a second")));
    for (const char* key : {"min_rate", "max_rate"})
        layout->addWidget(m_controls.slider(key, 1));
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
    for (const char* key : {"density", "dynamic_viscosity", "surface_tension", "height", "width"})
        properties->addWidget(m_controls.slider(key));

    QBoxLayout* more = addFold(tr("More"), "more");
    SliderSpin* clicked = addSlider(more, "clicked", tr("A click releases"), tr("mm"),
                                    {diameterLimits.min * 1e3, diameterLimits.max * 1e3});
    clicked->setValue(m_model.releaseDiameter() * 1e3);
    connect(clicked, &SliderSpin::committed, this, [this](double millimetres) {
        m_model.setReleaseDiameter(roundedToDigits(millimetres / 1e3, 12));
    });
    SliderSpin* step = addSlider(more, "step", tr("One step"), tr("s"), {0.001, 100});
    step->setValue(m_model.stepInterval());
    connect(step, &SliderSpin::committed, &m_model, &BubblesModel::setStepInterval);

    m_seed = new SeedBox;
    auto* form = new QFormLayout;
    more->addLayout(form);
    form->addRow(seedParameter().label(), m_seed);
}

void BubblesControls::showModel() {
    const auto glass = m_model.glass();
    m_wanted = glass->settings();
    m_controls.show(m_wanted);
    m_seed->showSeed(glass->recipe().seed);
    m_conflict->setMessage({});
}

void BubblesControls::apply() {
    m_controls.show(m_wanted);
    const auto conflict = m_wanted.conflict();
    m_conflict->setMessage(conflict ? describe(*conflict) : QString());
    if (!conflict)
        m_model.configure(m_wanted, m_seed->seed());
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
