#include "core/sandpile/records/DataCurve.h"

#include "core/base/Error.h"
#include "core/stats/Sample.h"

#include <QFileInfo>

#include <cmath>

namespace lavina::sandpile {
namespace {

struct DataCurve {
    Q_DECLARE_TR_FUNCTIONS(DataCurve)
};

/// 0.3 is three tenths, though a double falls just short of that.
double wholeUnits(double value, double unit) {
    return std::floor(value / unit * (1 + 1e-12));
}

double unitFor(const Sample& sample) {
    if (!sample.continuous)
        return 1;
    const double smallest = std::max(sample.values.front().value, 1e-300);
    return std::pow(10.0, std::floor(std::log10(smallest) + 1e-13));
}

} // namespace

Sliced<Curve> readDataCurve(TextSource source, CountColumns columns, Progress& progress) {
    constexpr std::int64_t mostValues = 100'000'000'000;
    const Counts counts = co_await readCounts(source, columns, maxCountedValue, progress);
    const Sample sample = Sample::of(counts.occurrences);
    if (sample.values.empty())
        throw InputError(DataCurve::tr("%1 holds no values above 0.").arg(source.name));
    const double unit = unitFor(sample);
    const auto inUnits = [&sample, unit](double value) {
        return std::max<std::int64_t>(std::int64_t(sample.continuous ? wholeUnits(value, unit) : value), 1);
    };
    if (sample.continuous && !(wholeUnits(sample.values.back().value, unit) <= double(maxCountedValue)))
        throw InputError(DataCurve::tr("The values in %1 span more than 18 decades.").arg(source.name));

    Curve curve;
    Histogram& sizes = curve.statistics.counted.size;
    for (const Sample::Value& one : sample.values) {
        if (one.count > mostValues - sizes.count())
            throw InputError(DataCurve::tr("%1 counts more than 10¹¹ values.").arg(source.name));
        sizes.add(inUnits(one.value), one.count);
    }
    const Bounds chosen;
    const std::optional<SampleFit> fit = co_await fitSample(sample, chosen, progress);
    curve.data = {unit};
    if (fit && fit->count >= enoughValuesToFit) {
        curve.data->exponent = fit->exponent;
        curve.ranges[Quantity::Size] = {inUnits(fit->min), sizes.largest()};
    }
    curve.name = QFileInfo(source.name).completeBaseName();
    if (!columns.values.isEmpty())
        curve.name += ": " + columns.values;
    curve.name = curve.name.simplified().left(Curve::maxName);
    co_return curve;
}

} // namespace lavina::sandpile
