#include "ui/shell/SpeedSlider.h"

#include "core/simulation/LabModel.h"
#include "ui/shell/LabPage.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>

#include <cmath>

namespace lavina {
namespace {

std::vector<double> speedStops(const Pace::Limits& pace) {
    std::vector<double> stops{pace.slowest, pace.initial, pace.fastest};
    for (int decade = -6; decade <= 9; ++decade) {
        for (const int digit : {1, 2, 5}) {
            const double speed = digit * std::pow(10.0, decade);
            if (speed > pace.slowest && speed < pace.fastest)
                stops.push_back(speed);
        }
    }
    std::ranges::sort(stops);
    stops.erase(std::unique(stops.begin(), stops.end(), [](double a, double b) { return b < 1.01 * a; }),
                stops.end());
    if (pace.offersFlatOut)
        stops.push_back(flatOut);
    return stops;
}

} // namespace

SpeedSlider::SpeedSlider(LabModel& model, const LabPage& page, QWidget* parent)
    : QWidget(parent), m_page(page), m_stops(speedStops(model.pace().limits())),
      m_slider(new QSlider(Qt::Horizontal)), m_value(new QLabel) {
    auto* label = new QLabel(tr("Speed"));
    label->setBuddy(m_slider);
    m_slider->setObjectName("speed");
    m_slider->setAccessibleName(label->text());
    m_slider->setRange(0, int(m_stops.size()) - 1);
    m_slider->setPageStep(3);
    m_slider->setMinimumWidth(5 * fontMetrics().height());
    m_slider->setMaximumWidth(13 * fontMetrics().height());

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(fontMetrics().height() / 2, 0, 0, 0);
    row->addWidget(label);
    row->addWidget(m_slider, 1);
    row->addWidget(m_value);
    row->addStretch();
    setSizePolicy(QSizePolicy::MinimumExpanding, QSizePolicy::Preferred);

    const auto showUnit = [this, &model] {
        int widest = 0;
        for (const double speed : m_stops)
            widest = std::max(widest, fontMetrics().horizontalAdvance(textFor(speed)));
        m_value->setFixedWidth(widest + 2);
        showSpeed(model.speed());
    };
    showUnit();
    connect(&page, &LabPage::speedUnitChanged, this, showUnit);
    connect(&model, &LabModel::speedChanged, this, &SpeedSlider::showSpeed);
    connect(m_slider, &QSlider::valueChanged, this,
            [this, &model](int stop) { model.setSpeed(m_stops[std::size_t(stop)]); });
}

void SpeedSlider::nudge(int steps) {
    m_slider->setValue(m_slider->value() + steps);
}

void SpeedSlider::showSpeed(double speed) {
    const QSignalBlocker blocker(m_slider);
    m_slider->setValue(int(std::ranges::lower_bound(m_stops, 0.999 * speed) - m_stops.begin()));
    m_value->setText(textFor(speed));
    m_slider->setAccessibleDescription(m_value->text());
}

QString SpeedSlider::textFor(double speed) const {
    return speed == flatOut ? tr("flat out") : m_page.speedText(speed);
}

} // namespace lavina
