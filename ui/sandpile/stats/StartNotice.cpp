#include "ui/sandpile/stats/StartNotice.h"

#include "core/sandpile/SandpileModel.h"
#include "ui/render/Format.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Hint.h"
#include "ui/widgets/Restyle.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace lavina::sandpile {

StartNotice::StartNotice(SandpileModel& model, QWidget* parent) : QWidget(parent) {
    QLabel* text = hintLabel(tr("The first avalanches of this start are not typical, but are counted."));
    QPushButton* restart =
        buttonOf("restartStatistics", tr("Count afresh"), [&model] { model.restartStatistics(); });
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(text, 1);
    row->addWidget(restart, 0, Qt::AlignTop);

    const auto follow = [this, &model, restart] {
        const Frame frame = model.frame();
        const bool applies = frame->countsOrderedStart();
        conceal(this, !applies);
        if (applies)
            restart->setToolTip(
                tr("Restarts the statistics and keeps the pile. It is typical after about %1 random flakes.")
                    .arg(countText(frame->pile().mixingDrops())));
    };
    connect(&model, &LabModel::frameReady, this, follow);
    follow();
}

} // namespace lavina::sandpile
