#include "ui/widgets/LiquidNames.h"

#include <QCoreApplication>

namespace lavina {

QStringList liquidNames() {
    return {
        QCoreApplication::translate("Liquids", "Water"),
        QCoreApplication::translate("Liquids", "Champagne"),
        QCoreApplication::translate("Liquids", "Olive oil"),
        QCoreApplication::translate("Liquids", "Glycerol"),
        QCoreApplication::translate("Liquids", "Honey"),
    };
}

} // namespace lavina
