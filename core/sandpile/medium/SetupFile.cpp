#include "core/sandpile/medium/SetupFile.h"

#include "core/io/raster/RasterReader.h"
#include "core/sandpile/medium/Choices.h"

#include <QFileInfo>

#include <cmath>

namespace lavina::sandpile {
namespace {

bool isInVersion1(std::string_view key) {
    return key == "rows" || key == "cols" || key == "critical_height" || key == "start" || key == "drive" ||
           key == "seed";
}

/// The cells in reading order, as the lengths of runs that are outside and inside in turn.
QCborMap maskCbor(const Grid<std::uint8_t>& mask) {
    QByteArray runs;
    std::uint8_t kind = 0;
    for (auto cell = mask.begin(); cell != mask.end(); kind ^= 1) {
        const auto end = std::find(cell, mask.end(), kind ^ 1);
        runs += QByteArray::number(qint64(end - cell)) + ' ';
        cell = end;
    }
    return {{"rows", mask.rows()}, {"cols", mask.cols()}, {"runs", QString::fromLatin1(runs.trimmed())}};
}

Mask maskFrom(const Fields& fields) {
    const int rows = int(fields.integer("rows", 1, maxSide));
    Grid<std::uint8_t> mask(rows, int(fields.integer("cols", 1, maxSide)));
    auto cell = mask.begin();
    std::uint8_t kind = 1;
    const QString runs = fields.text("runs");
    for (const QStringView run : QStringView(runs).tokenize(u' ')) {
        bool isNumber = false;
        const int length = run.toInt(&isNumber);
        fields.require(isNumber && length >= 0 && length <= mask.end() - cell, "runs");
        cell = std::fill_n(cell, length, kind ^= 1);
    }
    fields.require(cell == mask.end(), "runs");
    return {std::make_shared<const Grid<std::uint8_t>>(std::move(mask))};
}

/// The parameters that apply to the rule, and that version 1 has or else lacks.
QCborMap parametersCbor(const Setup& setup, bool ofVersion1) {
    QCborMap map = cborOf(parameters(), setup);
    for (const auto& entry : parameters()) {
        if (isInVersion1(entry.key) != ofVersion1 || !applies(setup.rule(), entry.key))
            map.remove(QLatin1String(entry.key));
    }
    return map;
}

Setup setupIn(const Fields& fields, bool withVersion1, bool withKind) {
    Setup setup = readSetup(
        [&](const Parameter& parameter) {
            const bool isStored = isInVersion1(parameter.key) ? withVersion1 : withKind;
            return isStored ? fields.stored()(parameter) : std::nullopt;
        },
        0);
    if (setup.shape == Shape::Mask)
        setup.mask = maskFrom(fields.map("mask"));
    return setup;
}

} // namespace

QCborMap kindCbor(const Setup& setup) {
    QCborMap map = parametersCbor(setup, false);
    if (const auto& dial = setup.rule().traits().dial)
        map[QLatin1String(dial->key)] =
            dial->kind == Parameter::Kind::Whole ? QCborValue(qint64(setup.dial)) : QCborValue(setup.dial);
    if (setup.shape == Shape::Mask)
        map[QLatin1String("mask")] = maskCbor(*setup.mask.cells);
    return map;
}

Setup storedKind(const Fields& fields) {
    return setupIn(fields, false, true);
}

QCborMap setupCbor(const Setup& setup, bool inVersion1) {
    QCborMap map = parametersCbor(setup, true);
    if (inVersion1)
        return map;
    map[QLatin1String("version")] = rulesFormatVersion;
    const QCborMap kind = kindCbor(setup);
    for (const auto& [key, value] : kind)
        map.insert(key, value);
    return map;
}

Setup storedSetup(const Fields& fields) {
    const bool hasKind = fields.has("version") && fields.integer("version", 1, rulesFormatVersion) > 1;
    const Setup setup = setupIn(fields, true, hasKind);
    fields.require(isSound(setup), "rule");
    return setup;
}

Sliced<Mask> readMask(TextSource source, Progress& progress) {
    const QString suffix = QFileInfo(source.name).suffix().toLower();
    Raster raster;
    if (QStringList{"png", "jpg", "jpeg", "pgm", "tif", "tiff", "asc"}.contains(suffix)) {
        raster = co_await readRaster(source, progress);
    } else {
        const GridRules rules{.allowMissing = true};
        raster.values = co_await readGrid(source, rules, progress);
    }
    const double darkest =
        suffix.startsWith("jp") ? raster.white.value_or(0) / 2 : 0; // JPEG has no true black
    Grid<std::uint8_t> mask(raster.values.rows(), raster.values.cols());
    std::ranges::transform(raster.values, mask.begin(),
                           [darkest](double value) { return std::abs(value) > darkest; });
    co_return Mask{std::make_shared<const Grid<std::uint8_t>>(std::move(mask))};
}

} // namespace lavina::sandpile
