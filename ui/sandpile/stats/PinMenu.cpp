#include "ui/sandpile/stats/PinMenu.h"

#include "core/sandpile/medium/Choices.h"
#include "ui/render/Format.h"
#include "ui/render/Palette.h"
#include "ui/sandpile/stats/RuleWords.h"

#include <QMenu>

namespace lavina::sandpile {
namespace {

struct PinMenu {
    Q_DECLARE_TR_FUNCTIONS(PinMenu)
};

template <class Member>
bool differIn(const Curves& curves, Member Setup::*member) {
    const auto differs = [&](const Curve& curve) {
        return curve.setup.*member != curves.current().setup.*member;
    };
    return std::ranges::any_of(curves.pins(), differs) || (curves.ghost() && differs(*curves.ghost()));
}

} // namespace

QString nameOfCurve(const Curves& curves, const Curve& curve, std::optional<Quantity> exponentOf) {
    QString name = pileName(curve.setup, differIn(curves, &Setup::ruleIndex));
    if (differIn(curves, &Setup::start))
        name += ", " + parameters()["start"].titles()[int(curve.setup.start)].toLower();
    if (!exponentOf)
        return name;
    const auto fit = fitOf(histogramOf(curve.statistics.counted, *exponentOf), curve.ranges[*exponentOf]).fit;
    return fit ? name + ", τ = " + fixedText(fit->law.exponent, 2) : name;
}

QColor pinColor(std::size_t index) {
    constexpr std::size_t taken = 2; // by the live curve and its warm-up
    return colors().series[taken + index % (colors().series.size() - taken)];
}

void addPinMenus(QMenu& menu, Curves& curves, const std::function<Quantity()>& shown) {
    QMenu* pins = menu.addMenu(PinMenu::tr("Unpin"));
    QAction* clear = menu.addAction(PinMenu::tr("Remove all earlier curves"), &curves, &Curves::clear);
    QObject::connect(&menu, &QMenu::aboutToShow, pins, [pins, clear, &curves, shown] {
        pins->clear();
        pins->setEnabled(!curves.pins().empty());
        for (std::size_t i = 0; i < curves.pins().size(); ++i)
            pins->addAction(nameOfCurve(curves, curves.pins()[i], shown()), &curves,
                            [&curves, i] { curves.unpin(i); });
        clear->setEnabled(pins->isEnabled() || curves.ghost());
    });
}

} // namespace lavina::sandpile
