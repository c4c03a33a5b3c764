#include "ui/shell/StatusBar.h"

#include "core/simulation/LabModel.h"
#include "ui/platform/Messages.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace lavina {

StatusBar::StatusBar(LabModel& model, QWidget* parent)
    : QStatusBar(parent), m_model(model), m_pointer(new QLabel), m_run(new QLabel), m_activity(new QWidget),
      m_activityName(new QLabel), m_progress(new QProgressBar) {
    setSizeGripEnabled(false);
    m_pointer->setObjectName("pointerStatus");
    m_run->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    for (QLabel* label : {m_pointer, m_run}) {
        label->setTextFormat(Qt::PlainText);
        label->setIndent(6);
        label->setMinimumWidth(1); // a long text must not widen the window
    }
    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setObjectName("cancelActivity");
    connect(cancel, &QPushButton::clicked, this, &StatusBar::cancelActivity);
    m_progress->setFixedWidth(10 * fontMetrics().height());
    auto* row = new QHBoxLayout(m_activity);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(m_activityName);
    row->addWidget(m_progress);
    row->addWidget(cancel);
    m_pointer->setMinimumHeight(m_activity->sizeHint().height());

    addWidget(m_pointer, 1);
    addPermanentWidget(m_run);
    addPermanentWidget(m_activity);
    m_activity->hide();
    connect(&m_timer, &QTimer::timeout, this, &StatusBar::showActivity);
    m_timer.start(100);
}

void StatusBar::setStatus(const QString& pointer, const QString& run) {
    m_pointer->setText(pointer);
    m_run->setText(run);
}

void StatusBar::cancelActivity() {
    const auto activity = m_model.activities().current();
    m_model.activities().cancel();
    if (activity && !activity->label.isEmpty())
        announce(this, tr("Cancelled: %1").arg(activity->label));
}

void StatusBar::showActivity() {
    const auto activity = m_model.activities().current();
    m_busyPolls = activity && !activity->label.isEmpty() ? m_busyPolls + 1 : 0;
    const bool shown = m_busyPolls > 2;
    m_activity->setVisible(shown);
    m_run->setVisible(!shown);
    if (!shown)
        return;
    m_activityName->setText(activity->label);
    m_progress->setAccessibleName(activity->label);
    m_progress->setRange(0, activity->fraction < 0 ? 0 : 100);
    m_progress->setValue(int(100 * std::clamp(activity->fraction, 0.0, 1.0)));
}

} // namespace lavina
