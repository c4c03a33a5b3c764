#include "core/bubbles/Cautions.h"

#include "core/base/Numbers.h"

#include <QCoreApplication>

namespace lavina::bubbles {
namespace {

constexpr double toleratedExcess = 1.1; // of Mendelson's speed over Tomiyama's
constexpr double grossExcess = 2;
constexpr double highestEotvos = 1e3;
constexpr double highestReynolds = 1e5;
constexpr double freeWidths = 8; // diameters across the glass, below which its walls matter

} // namespace

Cautions cautionsAbout(const Settings& settings, Range diameters, const QLocale& locale) {
    const Settings& s = settings;
    const auto [smallest, largest] = diameters;
    const auto text = [&](double value, int digits) {
        return locale.toString(roundedToDigits(value, digits), 'f', QLocale::FloatingPointShortest);
    };
    Cautions cautions;
    const double excess =
        riseSpeed(s.law, s.liquid, smallest) / riseSpeed(Law::TomiyamaPure, s.liquid, smallest);
    if (excess > toleratedExcess) {
        (excess > grossExcess ? cautions.warnings : cautions.remarks)
            << QCoreApplication::translate("Cautions",
                                           "Mendelson's law ignores viscosity. At %1 mm it gives %2 times "
                                           "the speed of Tomiyama's law for a pure liquid.")
                   .arg(text(smallest * 1e3, 3), text(excess, 2));
    }
    if (eotvosNumber(s.liquid, largest) > highestEotvos ||
        reynoldsNumber(s.liquid, largest, riseSpeed(s.law, s.liquid, largest)) > highestReynolds) {
        cautions.warnings << QCoreApplication::translate("Cautions",
                                                         "A bubble of %1 mm is too large for these laws.")
                                 .arg(text(largest * 1e3, 3));
    }
    if (largest * freeWidths > s.width * (1 + 1e-9)) {
        cautions.warnings
            << QCoreApplication::translate(
                   "Cautions",
                   "The laws ignore the walls, which would slow bubbles above %1 mm in this glass.")
                   .arg(text(s.width / freeWidths * 1e3, 3));
    }
    return cautions;
}

} // namespace lavina::bubbles
