#include "core/sandpile/records/Estimates.h"

#include <cmath>

namespace lavina::sandpile {
namespace {

/// The ratio that a moment's correlation has in a pile that drains: the higher the moment, the less of a
/// large avalanche is made up for by the quiet after it.
double drainingRatio(int order) {
    return 0.16 * order;
}

bool liesIn(const Tally& tally, FitRange range) {
    return tally.low >= range.min && tally.high <= range.max;
}

} // namespace

Estimates::Estimates(const Setup& setup, const Statistics& run)
    : m_hasWaves(setup.rule().traits().hasWaves),
      m_isIndependent(setup.isClassic() && run.aimedDrops <= run.size.count() / 100), m_inRange(run.inRange) {
    Setup driven = setup;
    if (run.aimedDrops <= run.size.count() / 2)
        driven.drive = Drive::Random;
    m_memory = setup.rule().memory(driven);
    if (m_inRange)
        m_inRange->sizes = {};
    add(run);
}

void Estimates::add(const Statistics& run) {
    m_drops += run.size.count();
    m_topplings += double(run.size.sum());
    m_histograms.merge(run.counted);
    if (m_inRange && run.inRange && run.inRange->range == m_inRange->range)
        m_inRange->sizes.merge(run.inRange->sizes);
    else
        m_inRange.reset();
    m_runs.push_back({run.size.series(), run.powers, run.octaves});
    if (m_runs.size() < enoughSeries)
        return;
    m_runs.back().powers.forgetBlocks();
    for (BlockSums& octaves : m_runs.back().octaves)
        octaves.forgetBlocks();
}

// The largest avalanches have about ⟨s³⟩ / ⟨s²⟩ topplings. The pile has turned over when the plain scatter
// of the sum of sizes has grown to that. The histogram serves, since every file has one.
std::pair<double, double> Estimates::timeAndMeanShare() const {
    double second = 0;
    double third = 0;
    for (const Tally& tally : m_histograms.size.tallies()) {
        const double size = double(tally.low + tally.high) / 2;
        second += double(tally.count) * size * size / double(m_drops);
        third += double(tally.count) * size * size * size / double(m_drops);
    }
    if (second == 0)
        return {1, 0};
    const double mean = m_topplings / double(m_drops);
    return {third * third / (second * second * second), std::min(mean * mean / second, 0.9)};
}

Correlation Estimates::correlation(double ratio, double factor) const {
    const double time = timeAndMeanShare().first;
    if (const auto& lingering = m_memory.lingering)
        return {lingering->time * time, lingering->ratio * factor};
    return {m_memory.drainTime * time, ratio};
}

Estimate Estimates::meanSize() const {
    if (m_drops == 0)
        return {NAN};
    std::vector<BlockSeries> series;
    for (const Run& run : m_runs)
        series.push_back(run.sizes);
    const auto [time, meanShare] = timeAndMeanShare();
    const auto error = errorOfSum(
        series, m_memory.lifeScatter ? Correlation{m_memory.drainTime * time,
                                                   *m_memory.lifeScatter * meanShare / (1 - meanShare)}
                                     : correlation(1, std::sqrt(m_memory.largestLinger)));
    return {m_topplings / double(m_drops), error ? std::optional(*error / double(m_drops)) : std::nullopt};
}

bool Estimates::hasPowers() const {
    return m_drops > 0 &&
           std::ranges::all_of(m_runs, [](const Run& run) { return run.powers.count() == run.sizes.count; });
}

double Estimates::meanOfPowers(std::size_t channel) const {
    double total = 0;
    for (const Run& run : m_runs)
        total += run.powers.total(channel);
    return total / double(m_drops);
}

std::optional<double> Estimates::errorOfPowers(std::span<const double> weights, double ratio) const {
    std::vector<BlockSeries> series;
    for (const Run& run : m_runs)
        series.push_back(run.powers.series(weights));
    const auto error = errorOfSum(series, correlation(ratio, m_memory.largestLinger));
    return error ? std::optional(*error / double(m_drops)) : std::nullopt;
}

// The scatter of many runs holds that spread already.
double Estimates::withStarts(double error, double spread) const {
    return spread != 0 && m_runs.size() < enoughSeries ? std::sqrt(error * error + spread * spread / runs())
                                                       : error;
}

std::optional<Estimate> Estimates::moment(int order) const {
    if (!hasPowers())
        return std::nullopt;
    const auto channel = std::size_t(order - momentOrders.front());
    std::array<double, momentOrders.size()> weights = {};
    weights.at(channel) = 1;
    Estimate moment{meanOfPowers(channel), errorOfPowers(weights, drainingRatio(order))};
    if (moment.error)
        moment.error = withStarts(*moment.error, moment.value * order * m_memory.startSpread.moment);
    return moment;
}

std::optional<double> Estimates::meanWaves() const {
    return m_hasWaves && hasPowers() ? std::optional(meanOfPowers(Statistics::wavesChannel)) : std::nullopt;
}

std::optional<double> Estimates::errorOfLogMoments(std::array<double, momentOrders.size()> weights) const {
    double spread = 0;
    for (std::size_t channel = 0; channel < weights.size(); ++channel) {
        spread += weights[channel] * momentOrders[channel] * m_memory.startSpread.moment;
        weights[channel] /= meanOfPowers(channel);
    }
    const auto error = errorOfPowers(weights, 1);
    return error ? std::optional(withStarts(*error, spread)) : std::nullopt;
}

FitRange Estimates::exactSizeRange(FitRange range) const {
    if (m_inRange && m_inRange->range == range)
        return range;
    return {m_histograms.size.slotLow(range.min), m_histograms.size.slotHigh(range.max)};
}

// The exponent moves with the sum of ln x − mean over the range. Blocks know only each value's octave, which
// carries nearly all of that sum's variance. The rest counts as independent.
double Estimates::errorFactor(Quantity quantity, FitRange range) const {
    const auto index = std::size_t(quantity);
    const auto isComplete = [&](const Run& run) {
        const std::int64_t steps = run.octaves[index].count();
        return quantity == Quantity::Wave ? steps > 0 : steps == run.sizes.count;
    };
    if ((m_isIndependent && quantity != Quantity::Wave) || !std::ranges::all_of(m_runs, isComplete))
        return 1;

    const std::vector<Tally> tallies = histogramOf(m_histograms, quantity).tallies();
    double count = 0;
    double logs = 0;
    for (const Tally& tally : tallies) {
        count += liesIn(tally, range) ? double(tally.count) : 0;
        logs += liesIn(tally, range) ? double(tally.count) * tally.meanLog : 0;
    }
    std::array<double, BlockSums::maxChannels> scores = {};
    std::array<double, BlockSums::maxChannels> counts = {};
    double independent = 0;
    for (const Tally& tally : tallies) {
        const double score = liesIn(tally, range) ? tally.meanLog - logs / count : 0;
        scores[octaveOf(tally.low)] += double(tally.count) * score;
        counts[octaveOf(tally.low)] += double(tally.count);
        independent += double(tally.count) * score * score;
    }
    double rest = independent;
    for (std::size_t octave = 0; octave < scores.size(); ++octave) {
        scores[octave] /= std::max(counts[octave], 1.0);
        rest -= counts[octave] * scores[octave] * scores[octave];
    }
    std::vector<BlockSeries> series;
    for (const Run& run : m_runs)
        series.push_back(run.octaves[index].series(scores));
    const auto error = errorOfSum(series, correlation(1, 1));
    return error && independent > 0 ? std::sqrt((*error * *error + std::max(rest, 0.0)) / independent) : 1;
}

RangeFit Estimates::fit(Quantity quantity, FitRange range) const {
    const bool isCounted = quantity == Quantity::Size && m_inRange && m_inRange->range == range;
    RangeFit result = isCounted ? fitOf(*m_inRange) : fitOf(histogramOf(m_histograms, quantity), range);
    if (result.fit)
        result.fit->error = withStarts(result.fit->error * errorFactor(quantity, range),
                                       quantity == Quantity::Duration ? m_memory.startSpread.durationExponent
                                                                      : m_memory.startSpread.exponent);
    return result;
}

void addFit(Summary& summary, const Estimates& estimates, Quantity quantity, FitRange range) {
    const std::string name = nameOf(quantity);
    const auto [count, fit] = estimates.fit(quantity, range);
    const auto ifMeasured = [measured = quantity != Quantity::Wave || count > 0](std::int64_t number) {
        return measured ? std::optional(number) : std::nullopt;
    };
    summary.add(name + "_exponent", fit ? std::optional(fit->law.exponent) : std::nullopt)
        .add(name + "_exponent_error", fit ? std::optional(fit->error) : std::nullopt)
        .add(name + "_fit_min", ifMeasured(range.min))
        .add(name + "_fit_max", ifMeasured(range.max))
        .add(name + "_fit_count", ifMeasured(count));
}

void addMoments(Summary& summary, const Estimates& estimates) {
    summary.add("mean_waves", estimates.meanWaves());
    for (const int order : momentOrders) {
        const std::string name = "size_moment_" + std::to_string(order);
        const auto moment = estimates.moment(order);
        summary.add(name, moment ? std::optional(moment->value) : std::nullopt)
            .add(name + "_error", moment ? moment->error : std::nullopt);
    }
}

} // namespace lavina::sandpile
