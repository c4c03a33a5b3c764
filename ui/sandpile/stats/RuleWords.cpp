#include "ui/sandpile/stats/RuleWords.h"

#include "core/sandpile/medium/Choices.h"
#include "ui/render/Format.h"

namespace lavina::sandpile {
namespace {

struct RuleWords {
    Q_DECLARE_TR_FUNCTIONS(RuleWords)
};

QString choiceTerm(const char* key, int value) {
    return parameters()[key].titles()[value].section(" (", 0, 0);
}

/// Such as "closed ↑←".
QStringList sideTerms(const Sides& sides, const Sides& usual) {
    QStringList terms;
    for (const Side side : {Side::Open, Side::Closed, Side::Periodic}) {
        QString arrows;
        for (std::size_t i = 0; i < sideKeys.size(); ++i) {
            if (sides.clockwise()[i] == side && usual.clockwise()[i] != side)
                arrows += u"↑→↓←"[i];
        }
        if (!arrows.isEmpty())
            terms << choiceTerm("top", int(side)).toLower() + u'\u00A0' + arrows;
    }
    return terms;
}

} // namespace

void followRule(QObject* owner, const SandpileModel& model,
                const std::function<void(const Rule&, const Words&)>& apply) {
    const auto follow = [&model, apply] { apply(model.frame()->setup().rule(), model.words()); };
    QObject::connect(&model, &SandpileModel::ruleChanged, owner, follow);
    follow();
}

QStringList kindTerms(const Setup& setup) {
    const Setup& usual = setup.rule().traits().usual;
    QStringList terms;
    if (setup.lattice != usual.lattice) {
        const QString lattice = choiceTerm("lattice", int(setup.lattice));
        terms << (setup.lattice == Lattice::Moore ? lattice : lattice.toLower());
    }
    if (setup.shape == Shape::Mask)
        terms << RuleWords::tr("mask of %1").arg(countText(std::ranges::count(*setup.mask.cells, 1)));
    else if (setup.shape != usual.shape)
        terms << choiceTerm("shape", int(setup.shape)).toLower();
    terms << sideTerms(setup.sides, usual.sides);
    if (setup.dial != 0)
        terms << setup.rule().words().dialSymbol + "\u00A0=\u00A0" + realText(setup.dial);
    return terms;
}

QString kindName(const Setup& setup) {
    return (QStringList(setup.rule().words().title) + kindTerms(setup)).join(", ");
}

QString pileName(const Setup& setup, bool withRule) {
    const Rule& rule = setup.rule();
    QStringList terms(applies(rule, "rows") ? QString("%1×%2").arg(setup.rows).arg(setup.cols)
                                            : QString("L = %1").arg(setup.cols));
    if (withRule)
        terms.front().prepend(rule.words().title + ' ');
    if (applies(rule, "critical_height") && (!withRule || setup.criticalHeight > neighboursOn(setup.lattice)))
        terms << QString("HM %1").arg(setup.criticalHeight);
    return (terms + kindTerms(setup)).join(", ");
}

} // namespace lavina::sandpile
