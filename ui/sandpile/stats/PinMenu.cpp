#include "ui/sandpile/stats/PinMenu.h"

#include "core/sandpile/medium/Choices.h"
#include "ui/render/Format.h"
#include "ui/render/Palette.h"
#include "ui/sandpile/stats/RuleWords.h"

#include <QInputDialog>
#include <QMenu>

namespace lavina::sandpile {
namespace {

struct PinMenu {
    Q_DECLARE_TR_FUNCTIONS(PinMenu)
};

template <class Member>
bool differIn(const Curves& curves, Member Setup::*member) {
    const auto differs = [&](const Curve& curve) {
        return !curve.data && curve.setup.*member != curves.current().setup.*member;
    };
    return std::ranges::any_of(curves.pins(), differs) || (curves.ghost() && differs(*curves.ghost()));
}

QString nameOfData(const Curve& curve, std::optional<Quantity> exponentOf) {
    const auto [unit, exponent] = curve.data.value_or(DataSet());
    const QString name =
        unit == 1 ? curve.name : PinMenu::tr("%1 in units of %2").arg(curve.name, realText(unit));
    if (!exponent || exponentOf != Quantity::Size)
        return name;
    return PinMenu::tr("%1, τ = %2 from %3")
        .arg(name, fixedText(*exponent, 2), countText(curve.ranges[Quantity::Size].min));
}

void askForName(QWidget* parent, Curves& curves, std::size_t index) {
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(PinMenu::tr("Rename"));
    dialog->setLabelText(PinMenu::tr("The curve's name:"));
    const Curve& pin = curves.pins()[index];
    dialog->setTextValue(pin.data ? pin.name : nameOfCurve(curves, pin));
    QObject::connect(dialog, &QInputDialog::textValueSelected, &curves,
                     [&curves, index](const QString& name) { curves.rename(index, name); });
    dialog->open();
}

} // namespace

QString nameOfCurve(const Curves& curves, const Curve& curve, std::optional<Quantity> exponentOf) {
    if (curve.data)
        return nameOfData(curve, exponentOf);
    QString name = pileName(curve.setup, differIn(curves, &Setup::ruleIndex));
    if (differIn(curves, &Setup::start))
        name += ", " + parameters()["start"].titles()[int(curve.setup.start)].toLower();
    if (!curve.name.isEmpty())
        name = curve.name;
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
    QMenu* names = menu.addMenu(PinMenu::tr("Rename"));
    names->setObjectName("renamePin");
    QMenu* pins = menu.addMenu(PinMenu::tr("Unpin"));
    QAction* clear = menu.addAction(PinMenu::tr("Remove all earlier curves"), &curves, &Curves::clear);
    QObject::connect(&menu, &QMenu::aboutToShow, pins, [names, pins, clear, &curves, shown] {
        for (QMenu* list : {names, pins}) {
            list->clear();
            list->setEnabled(!curves.pins().empty());
        }
        for (std::size_t i = 0; i < curves.pins().size(); ++i) {
            const QString name = nameOfCurve(curves, curves.pins()[i], shown()).replace('&', "&&");
            names->addAction(name, &curves, [names, &curves, i] {
                askForName(names->parentWidget()->parentWidget(), curves, i);
            });
            pins->addAction(name, &curves, [&curves, i] { curves.unpin(i); });
        }
        clear->setEnabled(pins->isEnabled() || curves.ghost());
    });
}

} // namespace lavina::sandpile
