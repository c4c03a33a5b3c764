#include "app/commands/Command.h"
#include "core/base/Error.h"
#include "core/base/Numbers.h"
#include "core/io/CountReader.h"
#include "core/stats/Bootstrap.h"

#include <algorithm>
#include <cmath>

namespace lavina {
namespace {

void declareFit(Options& options) {
    options.addPositional("FILE", "A list of numbers or a table; - is standard input");
    options.add("column", "NAME", "The column's name, or its number from 1 (size, or the only one)");
    options.add("weights", "NAME",
                "A column that says how often each value occurs, or none (count or frequency)");
    options.add("min", "X", "The smallest value to fit (chosen by the Kolmogorov-Smirnov distance)");
    options.add("max", "X", "The largest value to fit (unbounded)");
    options.add("bootstrap", "N",
                "Fit N drawn samples, for bootstrap_error and the goodness of fit, p_value");
    options.addSeed();
}

QString boundText(double value) {
    return QString::fromStdString(numberText(value));
}

Bounds boundsOf(const Options& options) {
    const auto bound = [&options](const QString& name) -> std::optional<double> {
        if (!options.has(name))
            return std::nullopt;
        const double value = options.real(name, 0, double(maxCountedValue));
        if (value == 0)
            throw InputError(QString("--%1 must be above 0").arg(name));
        return value;
    };
    const Bounds bounds{bound("min"), bound("max")};
    if (bounds.min && bounds.max && *bounds.max <= *bounds.min)
        throw InputError(QString("--max must be above --min, which is %1").arg(boundText(*bounds.min)));
    return bounds;
}

QString whyNoFit(const Sample& sample, Bounds bounds) {
    if (sample.values.empty())
        return "There is nothing to fit once zeros and warm-up rows are left out.";
    const auto inRange = std::ranges::count_if(sample.values, [&](const Sample::Value& one) {
        return one.value >= bounds.min.value_or(0) && one.value <= bounds.max.value_or(HUGE_VAL);
    });
    return QString("%1 The values run from %2 to %3; see --min and --max.")
        .arg(inRange < 2 ? "Too few values: a fit needs two different ones in its range."
                         : "No power law with an exponent from -10 to 50 fits this range.",
             boundText(sample.values.front().value), boundText(sample.values.back().value));
}

Sample sampleOf(Options& options, Progress& progress) {
    const auto given = [&](const char* name) { return options.has(name) ? options.text(name) : QString(); };
    const CountColumns columns{given("column"), given("weights")};
    const QString path = options.positional(0);
    options.files().reads("the fit", path);
    const Counts counts = readCounts(TextSource::fromFile(path), columns, maxCountedValue, progress).get();
    for (const QString& text : counts.notices)
        notice(text);
    return Sample::of(counts.occurrences);
}

Summary runFit(Options& options, Progress& progress) {
    const Bounds bounds = boundsOf(options);
    const Resampling resampling{int(options.integer("bootstrap", 2, 1'000'000, 0)), options.seed()};
    const Sample sample = sampleOf(options, progress);
    const auto fit = fitSample(sample, bounds, progress).get();
    if (!fit)
        throw InputError(options.positional(0) + ": " + whyNoFit(sample, bounds));
    if (fit->count < enoughValuesToFit)
        notice(QString("Only %1 values are in the range, too few to trust the fit.").arg(fit->count));
    if (isBentByCutOff(sample, *fit))
        notice(
            "The data end in a cut-off, which makes an unbounded fit too steep. End the range below it with "
            "--max; for avalanches, size_fit_max in their summary is a good choice.");

    const auto asBound = [&](const char* name, std::optional<double> value) -> Summary::Value {
        if (!value)
            return {};
        if (sample.continuous)
            return *value;
        // A double may have rounded it.
        return parseWhole(options.has(name) ? options.text(name) : QString()).value_or(std::int64_t(*value));
    };
    Summary summary;
    summary.add("exponent", fit->exponent)
        .add("error", errorOfFit(sample, bounds, *fit, progress).get())
        .add("min", asBound("min", fit->min))
        .add("max", asBound("max", fit->max))
        .add("count", fit->count)
        .add("ks", fit->ks)
        .add("continuous", sample.continuous)
        .add("fixed_bound_error", fit->error);
    if (resampling.rounds == 0)
        return summary;
    summary.add("bootstrap_error", bootstrapError(sample, bounds, resampling, progress).get());
    const auto goodness = goodnessOfFit(sample, bounds, *fit, resampling, progress).get();
    if (!goodness)
        notice("There is no p_value: the range holds too many values to draw, or too few to fit.");
    return summary.add("p_value", goodness).add("seed", resampling.seed);
}

} // namespace

Command fitCommand() {
    return {"fit", "Fit a power law to a list of numbers by maximum likelihood", declareFit, runFit};
}

} // namespace lavina
