#include "core/base/Parameters.h"

#include "core/base/Numbers.h"
#include "core/base/Random.h"

#include <QCoreApplication>

namespace lavina {

namespace {

QString translated(const char* text) {
    return QCoreApplication::translate("Parameters", text);
}

} // namespace

QString Parameter::optionName() const {
    return option.name ? QString(option.name) : QString(key).replace('_', '-');
}

QString Parameter::optionHelp() const {
    const auto text = [](double value) { return QString::fromStdString(numberText(value)); };
    return QString(option.help)
        .replace("{range}", text(range.min) + " to " + text(range.max))
        .replace("{names}", names.isEmpty() ? QString() : offeredNames().join(", "))
        .replace("{default}", names.isEmpty() ? text(initial) : names.value(qsizetype(initial)));
}

QString Parameter::label() const {
    return translated(control.label);
}

QString Parameter::unit() const {
    return translated(control.unit);
}

QStringList Parameter::titles() const {
    QStringList texts;
    for (const char* title : control.titles)
        texts.append(translated(title));
    return texts;
}

const Parameter& seedParameter() {
    static const Parameter seed{
        .key = "seed",
        .kind = Parameter::Kind::Whole,
        .range = {0, maxSeed},
        .option = {"S", "{range}; the same seed gives the same result (chosen and reported)"},
        .control = {QT_TRANSLATE_NOOP("Parameters", "Seed")}};
    return seed;
}

} // namespace lavina
