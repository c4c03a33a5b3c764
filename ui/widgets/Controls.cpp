#include "ui/widgets/Controls.h"

#include "ui/widgets/Restyle.h"
#include "ui/widgets/SliderSpin.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace lavina {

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
