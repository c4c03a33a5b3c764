#include "core/sandpile/Rerun.h"

namespace lavina::sandpile {

void Details::addWavesTo(Statistics& statistics) const {
    statistics.counted.waves = waves;
    statistics.octaves[std::size_t(Quantity::Wave)] = waveOctaves;
}

Rerun::Rerun(const SandpileExperiment& experiment, Detail detail)
    : m_detail(detail), m_pile(experiment.atStart()) {
    startWaves();
}

Sliced<Details> Rerun::detailsOf(const SandpileExperiment& experiment, Detail detail, Progress& progress) {
    Rerun rerun(experiment, detail);
    while (!rerun.advance(experiment, Deadline(std::chrono::milliseconds(5))))
        co_await progress.pause(double(rerun.m_pile.totals().drops) /
                                double(experiment.pile().totals().drops + 1));
    co_return rerun.details();
}

void Rerun::startWaves() {
    if (m_detail == Detail::Waves && !m_pile.warmingUp() && hasWaveSizes(m_pile.medium().setup()))
        m_waves.emplace(m_pile.medium());
}

bool Rerun::advance(const SandpileExperiment& experiment, const Deadline& deadline) {
    const std::vector<Journal::Command>& commands = experiment.journal().commands();
    while (m_command < commands.size()) {
        if (deadline.expired() || (m_waves && !m_waves->relax(deadline)))
            return false;
        const auto* drops = std::get_if<Drops>(&commands[m_command]);
        if (!drops) {
            m_pile.change(commands[m_command++]);
            m_spectrum = {};
            m_waves.reset();
            startWaves();
        } else if (m_next < drops->count || m_pile.inAvalanche()) {
            drop(*drops, deadline);
        } else if (m_command + 1 == commands.size()) {
            break; // more drops may join this command
        } else {
            ++m_command;
            m_next = 0;
        }
    }
    return true;
}

void Rerun::drop(const Drops& drops, const Deadline& deadline) {
    const DropSink countWaves = [&](const Drop& drop) {
        if (!m_waves) {
            startWaves();
            return true;
        }
        m_waves->hit(drop.cell);
        return m_waves->relax(deadline);
    };
    const StepSink countStep = [this](std::int64_t topplings) {
        if (!m_pile.warmingUp())
            m_spectrum.add(double(topplings));
    };
    if (m_detail == Detail::Waves)
        m_pile.run(drops, m_next, deadline, countWaves);
    else
        m_pile.run(drops, m_next, deadline, {}, countStep);
}

Details Rerun::details() const {
    const std::int64_t counted = m_pile.statistics().size.count();
    Details details{.uncounted = m_pile.totals().drops - counted, .drops = counted, .spectrum = m_spectrum};
    if (m_waves) {
        details.waves = m_waves->sizes();
        details.waveOctaves = m_waves->octaves();
    }
    return details;
}

Sliced<> writeActivity(CsvWriter& csv, const SandpileExperiment& experiment, std::int64_t maxRows,
                       Progress& progress) {
    csv.row("step", "topplings");
    std::int64_t steps = 0;
    const auto hasRoom = [&](const Sandpile&, const Drop&) { return steps < maxRows; };
    const auto write = [&](std::int64_t topplings) {
        if (steps < maxRows)
            csv.row(++steps, topplings);
    };
    Sliced<> replay = experiment.replay(hasRoom, progress, write);
    co_await replay;
}

Sliced<> writeSpectrum(CsvWriter& csv, const SandpileExperiment& experiment, Progress& progress) {
    const Details details = co_await Rerun::detailsOf(experiment, Detail::Spectrum, progress);
    csv.row("frequency", "power");
    for (const Spectrum::Line& line : details.spectrum.lines())
        csv.row(line.frequency, line.power);
}

} // namespace lavina::sandpile
