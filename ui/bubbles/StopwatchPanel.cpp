#include "ui/bubbles/StopwatchPanel.h"

#include "core/base/Numbers.h"
#include "ui/bubbles/GlassOverlay.h"
#include "ui/bubbles/MeasurementTable.h"
#include "ui/render/Format.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/NumberBox.h"
#include "ui/widgets/Restyle.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace lavina::bubbles {
namespace {

QLabel* captionOf(const QString& text, QWidget* control) {
    auto* caption = new QLabel(text);
    caption->setBuddy(control);
    return caption;
}

} // namespace

StopwatchPanel::StopwatchPanel(BubblesModel& model, QWidget* parent)
    : QWidget(parent), m_model(model), m_reading(named(new QLabel, "reading")),
      m_table(new MeasurementTable) {
    m_reading->setWordWrap(true);
    m_reading->setAlignment(Qt::AlignCenter);
    // Of a fixed height, so that nothing jumps while it runs.
    m_reading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    styled(this, [this] { m_reading->setFixedHeight(2 * fontMetrics().lineSpacing() + 2); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addLayout(marksRow());
    column->addLayout(releaseRow());
    column->addWidget(m_reading);
    column->addLayout(tableButtons());
    column->addWidget(m_table);
    connect(&model, &LabModel::edited, this, &StopwatchPanel::showMarks);
    showMarks();
}

QLayout* StopwatchPanel::marksRow() {
    const auto box = [this](const char* name, const QString& title, WhichMark mark) {
        auto* depth = named(new NumberBox(0, 1000, 1), name, title);
        depth->setAccessibleName(title);
        connect(depth, &NumberBox::valueChanged, this,
                [this, mark](double centimetres) { moveMark(mark, centimetres / 100); });
        return depth;
    };
    m_lower = box("lowerMark", tr("Depth of the lower mark"), &Marks::lower);
    m_upper = box("upperMark", tr("Depth of the upper mark"), &Marks::upper);
    auto* row = new QHBoxLayout;
    row->addWidget(captionOf(tr("Marks (cm)"), m_lower), 1);
    row->addWidget(m_lower);
    row->addWidget(new QLabel(QStringLiteral("–")));
    row->addWidget(m_upper);
    return row;
}

QLayout* StopwatchPanel::releaseRow() {
    auto* diameter = named(new NumberBox(diameterLimits.min * 1e3, diameterLimits.max * 1e3, 2),
                           "timedDiameter", tr("Diameter"));
    diameter->setAccessibleName(tr("Diameter"));
    diameter->setUnit(tr("mm"));
    diameter->setStepType(NumberBox::AdaptiveDecimalStepType);
    const auto show = [diameter](double metres) { diameter->showValue(metres * 1e3); };
    show(m_model.releaseDiameter());
    connect(&m_model, &BubblesModel::releaseDiameterChanged, diameter, show);
    connect(diameter, &NumberBox::valueChanged, this, [this](double millimetres) {
        m_model.setReleaseDiameter(roundedToDigits(millimetres / 1e3, 12));
    });
    auto* row = new QHBoxLayout;
    row->addWidget(diameter);
    row->addWidget(buttonOf("release", tr("Release"),
                            [this] {
                                const Settings settings = m_model.glass()->settings();
                                m_model.release(settings.width / 2, settings.height);
                                m_model.run();
                            }),
                   1);
    return row;
}

QLayout* StopwatchPanel::tableButtons() {
    m_add = buttonOf("addRow", tr("Add to the table"), [this] {
        if (m_result)
            m_table->append(*m_result);
    });
    auto* row = new QHBoxLayout;
    row->addWidget(m_add, 1);
    row->addWidget(buttonOf("removeRow", tr("Remove"), [this] { m_table->removeRows(); }));
    return row;
}

void StopwatchPanel::setShares(Marks shares) {
    m_shares = shares.upper >= 0 && shares.upper < shares.lower && shares.lower <= 1 ? shares : usualShares;
    showMarks();
}

Marks StopwatchPanel::marks() const {
    const double height = m_model.glass()->settings().height;
    return {m_shares.upper * height, m_shares.lower * height};
}

void StopwatchPanel::moveMark(WhichMark mark, double depth) {
    const double height = m_model.glass()->settings().height;
    const double division = std::pow(10.0, std::floor(std::log10(height / 30)));
    const auto shareOf = [&](double metres) {
        return std::clamp(roundedToDigits(std::round(metres / division) * division / height, 12), 0.0, 1.0);
    };
    Marks shares = m_shares;
    shares.*mark = shareOf(depth);
    if (shares.distance() <= 0 && mark == &Marks::lower)
        shares.upper = shareOf(shares.lower * height - division);
    else if (shares.distance() <= 0)
        shares.lower = shareOf(shares.upper * height + division);
    if (shares.distance() > 0)
        m_shares = shares;
    showMarks();
    emit marksMoved();
}

void StopwatchPanel::showMarks() {
    const double centimetres = m_model.glass()->settings().height * 100;
    for (const auto& [box, share] : {std::pair(m_lower, m_shares.lower), {m_upper, m_shares.upper}}) {
        const QSignalBlocker blocker(box);
        box->setDecimals(centimetres < 0.3 ? 3 : centimetres < 3 ? 2 : 1);
        box->setMaximum(centimetres);
        box->setSingleStep(roundedToDigits(centimetres / 20, 1));
        box->setValue(share * centimetres);
    }
}

void StopwatchPanel::showTiming(const std::optional<Bubble>& bubble) {
    const auto glass = m_model.glass();
    const auto timing =
        bubble ? std::optional(timingOf(glass->ascent(), *bubble, marks(), glass->time())) : std::nullopt;
    m_result = timing && timing->phase == Timing::Phase::Done ? std::optional(timing->result) : std::nullopt;
    m_add->setEnabled(m_result.has_value());
    m_reading->setText(describe(timing));
}

QString StopwatchPanel::describe(const std::optional<Timing>& timing) const {
    if (!timing)
        return tr("Release a bubble, or click on one.");
    switch (timing->phase) {
    case Timing::Phase::StartedAbove:
        return tr("This bubble started above the lower mark.");
    case Timing::Phase::Waiting:
        return tr("Timing starts at the lower mark.");
    case Timing::Phase::Running:
        return tr("Timing stops at the upper mark.");
    case Timing::Phase::Done:
        break;
    }
    return tr("Diameter: %1 mm").arg(realText(timing->result.diameter * 1e3)) + '\n' +
           tr("%1 cm / %2 = %3 cm/s")
               .arg(realText(marks().distance() * 100), stopwatchText(timing->seconds),
                    realText(timing->result.speed * 100));
}

} // namespace lavina::bubbles
