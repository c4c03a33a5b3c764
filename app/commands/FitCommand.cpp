#include "app/commands/Command.h"
#include "core/base/Error.h"
#include "core/io/CountReader.h"
#include "core/stats/PowerLaw.h"

#include <algorithm>
#include <cmath>

namespace lavina {
namespace {

void declareFit(Options& options) {
    options.addPositional("FILE", "A list of whole numbers or a table; - is standard input");
    options.add("column", "NAME", "The column's name, or its number from 1 (size, or the only one)");
    options.add("weights", "NAME",
                "A column that says how often each value occurs, or none (count or frequency)");
    options.add("min", "X", "The smallest value to fit (chosen by the Kolmogorov-Smirnov distance)");
    options.add("max", "X", "The largest value to fit (unbounded)");
}

std::vector<Tally> talliesOf(const Occurrences& occurrences) {
    std::vector<Tally> tallies;
    for (const auto& [value, count] : occurrences)
        tallies.push_back({value, value, count, std::log(double(value))});
    std::ranges::sort(tallies, {}, &Tally::low);
    return tallies;
}

QString whyNoFit(const std::vector<Tally>& tallies, std::int64_t min, std::int64_t max) {
    if (tallies.empty())
        return "There is nothing to fit once zeros and warm-up rows are left out.";
    const auto inRange =
        std::ranges::count_if(tallies, [&](const Tally& t) { return t.low >= min && t.low <= max; });
    return QString("%1 The values run from %2 to %3; see --min and --max.")
        .arg(inRange < 2 ? "Too few values: a fit needs two different ones in its range."
                         : "No power law with an exponent from -10 to 50 fits this range.")
        .arg(tallies.front().low)
        .arg(tallies.back().low);
}

Summary runFit(Options& options, Progress& progress) {
    const std::int64_t min = options.integer("min", 1, maxCountedValue - 1, 1);
    const std::int64_t limit = options.integer("max", 2, maxCountedValue, maxCountedValue);
    if (limit <= min)
        throw InputError(QString("--max must be above --min, which is %1").arg(min));
    const auto max = options.has("max") ? std::optional(limit) : std::nullopt;
    const auto given = [&](const char* name) { return options.has(name) ? options.text(name) : QString(); };
    const QString path = options.positional(0);

    const CountColumns columns{given("column"), given("weights")};
    options.files().reads("the fit", path);
    const Counts counts = readCounts(TextSource::fromFile(path), columns, maxCountedValue, progress).get();
    for (const QString& text : counts.notices)
        notice(text);
    const auto tallies = talliesOf(counts.occurrences);
    const auto fit =
        options.has("min") ? fitPowerLaw(tallies, min, max) : fitPowerLawTail(tallies, max, progress);
    if (!fit)
        throw InputError(path + ": " + whyNoFit(tallies, min, limit));
    if (fit->count < enoughValuesToFit)
        notice(QString("Only %1 values are in the range, too few to trust the fit.").arg(fit->count));
    if (isBentByCutOff(tallies, *fit))
        notice(
            "The data end in a cut-off, which makes an unbounded fit too steep. End the range below it with "
            "--max; for the sizes of avalanches on a finite N x M grid, N*M/4 is a good choice.");
    return Summary()
        .add("exponent", fit->law.exponent)
        .add("error", fit->error)
        .add("min", fit->law.min)
        .add("max", fit->law.max)
        .add("count", fit->count)
        .add("ks", fit->ks);
}

} // namespace

Command fitCommand() {
    return {"fit", "Fit a power law to whole numbers by maximum likelihood", declareFit, runFit};
}

} // namespace lavina
