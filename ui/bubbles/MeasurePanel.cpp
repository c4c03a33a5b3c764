#include "ui/bubbles/MeasurePanel.h"

#include "ui/bubbles/MeasurementTable.h"
#include "ui/bubbles/StopwatchPanel.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/NumberBox.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace lavina::bubbles {

MeasurePanel::MeasurePanel(BubblesModel& model, QWidget* parent)
    : QWidget(parent), m_model(model), m_timing(named(new QCheckBox(tr("Stopwatch and table")), "stopwatch",
                                                      tr("Times a bubble between two marks on the ruler"))),
      m_strobe(named(new QCheckBox(tr("Strobe")), "strobe",
                     tr("Shows where a bubble was at equal steps of time"))),
      m_flash(named(new NumberBox(0.001, 1000, NumberBox::anyDecimals), "flash", tr("Time between flashes"))),
      m_stopwatch(new StopwatchPanel(model)) {
    m_flash->setAccessibleName(m_flash->toolTip());
    m_flash->setUnit(tr("s"));
    setFlash(scenes().front().flash);
    auto* strobeRow = new QHBoxLayout;
    strobeRow->addWidget(m_strobe, 1);
    strobeRow->addWidget(m_flash);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addLayout(strobeRow);
    column->addWidget(m_timing);
    column->addWidget(m_stopwatch);
    m_flash->hide();
    m_stopwatch->hide();

    connect(m_strobe, &QCheckBox::toggled, m_flash, &QWidget::setVisible);
    connect(m_timing, &QCheckBox::toggled, m_stopwatch, &QWidget::setVisible);
    for (QCheckBox* box : {m_timing, m_strobe})
        connect(box, &QCheckBox::toggled, this, &MeasurePanel::changed);
    connect(m_flash, &NumberBox::valueChanged, this, &MeasurePanel::changed);
    connect(m_stopwatch, &StopwatchPanel::marksMoved, this, &MeasurePanel::changed);
    connect(&m_stopwatch->table(), &MeasurementTable::changed, this, &MeasurePanel::changed);
}

Instruments MeasurePanel::follow() {
    m_follower.update(*m_model.glass(), m_stopwatch->marks());
    Instruments instruments{m_follower.bubble()};
    if (m_timing->isChecked()) {
        instruments.marks = m_stopwatch->marks();
        m_stopwatch->showTiming(m_follower.bubble());
    }
    if (m_strobe->isChecked())
        instruments.flash = m_flash->value();
    return instruments;
}

void MeasurePanel::pick(const Bubble& bubble) {
    m_follower.pick(bubble);
    emit changed();
}

void MeasurePanel::setFlash(double seconds) {
    m_flash->setValue(seconds);
}

QJsonObject MeasurePanel::state() const {
    const Marks shares = m_stopwatch->shares();
    return {{"stopwatch", m_timing->isChecked()},
            {"marks", QJsonArray{shares.upper, shares.lower}},
            {"strobe", m_strobe->isChecked()},
            {"flash", m_flash->value()},
            {"measurements", m_stopwatch->table().state()}};
}

void MeasurePanel::setState(const QJsonObject& state) {
    const QJsonValue marks = state["marks"];
    m_stopwatch->setShares({marks[0].toDouble(), marks[1].toDouble()});
    m_stopwatch->table().setState(state["measurements"].toArray());
    m_timing->setChecked(state["stopwatch"].toBool());
    m_strobe->setChecked(state["strobe"].toBool());
    setFlash(state["flash"].toDouble(scenes().front().flash));
    emit changed();
}

} // namespace lavina::bubbles
