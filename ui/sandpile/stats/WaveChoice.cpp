#include "ui/sandpile/stats/WaveChoice.h"

#include "core/sandpile/SandpileModel.h"
#include "ui/sandpile/stats/CurveStyle.h"

#include <QComboBox>

namespace lavina::sandpile {

void offerWaves(QComboBox& box, SandpileModel& model) {
    constexpr int wave = int(Quantity::Wave);
    const auto offer = [&box, &model] {
        const bool hasWaves = hasWaveSizes(model.frame()->setup());
        if (hasWaves && box.count() == wave) {
            box.addItem(CurveStyle::tr("Waves"));
        } else if (!hasWaves && box.count() > wave) {
            if (box.currentIndex() == wave)
                box.setCurrentIndex(int(Quantity::Size));
            box.removeItem(wave);
        }
    };
    QObject::connect(&model, &LabModel::frameReady, &box, offer);
    QObject::connect(&box, &QComboBox::currentIndexChanged, &model,
                     [&model](int index) { model.waves().setWanted(index == wave); });
    model.waves().setWanted(false); // an earlier page may have left it on
    offer();
}

} // namespace lavina::sandpile
