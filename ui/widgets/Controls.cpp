#include "ui/widgets/Controls.h"

#include "ui/widgets/Restyle.h"
#include "ui/widgets/SliderSpin.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace lavina {

QPushButton* buttonOf(const char* name, const QString& text, std::function<void()> clicked) {
    auto* button = named(new QPushButton(text), name);
    QObject::connect(button, &QPushButton::clicked, button, std::move(clicked));
    return button;
}

QFormLayout* formOn(QWidget* widget) {
    auto* form = new QFormLayout(widget);
    form->setContentsMargins(0, 0, 0, 0);
    form->setVerticalSpacing(4);
    return form;
}

QComboBox* comboOf(const char* name, const QStringList& items) {
    auto* combo = named(new QComboBox, name);
    combo->addItems(items);
    return combo;
}

QComboBox* addTitled(QBoxLayout* column, QComboBox* combo, bool titleIsSecondary) {
    auto* caption = new QLabel(combo->accessibleName());
    caption->setBuddy(combo);
    column->addWidget(titleIsSecondary ? secondary(caption) : caption);
    column->addWidget(combo);
    return combo;
}

SliderSpin* addSlider(QBoxLayout* column, const char* name, const QString& title, const QString& unit,
                      Range range, double smallest) {
    auto* slider = named(new SliderSpin(title, range.min, range.max, NumberBox::anyDecimals), name);
    slider->setLogarithmic(smallest);
    if (!unit.isEmpty())
        slider->setUnit(unit);
    column->addWidget(slider);
    return slider;
}

} // namespace lavina
