#include "core/sandpile/HeightCensus.h"

#include "core/sandpile/SandpileExperiment.h"

namespace lavina::sandpile {

HeightCensus::Obstacle HeightCensus::obstacleOf(const SandpileExperiment& frame) {
    const Setup& setup = frame.setup();
    const Sandpile& pile = frame.pile();
    const std::int64_t counted = pile.statistics().size.count();
    if (!setup.isClassic())
        return Obstacle::OtherPile;
    if (pile.warmingUp())
        return Obstacle::Warmup;
    // A few flakes dropped by hand leave a random pile random.
    if (setup.drive != Drive::Random || pile.statistics().aimedDrops > 100 + counted / 100)
        return Obstacle::AimedDrops;
    if (std::min(setup.rows, setup.cols) < minSide)
        return Obstacle::SmallGrid;
    // A full pile, the identity or a painted one has no warm-up, but is no typical state either.
    const bool drawnAtRandom =
        setup.start == Start::Critical && pile.totals().edited == 0 && counted == pile.totals().drops;
    return drawnAtRandom || counted >= setup.rows * setup.cols / 2 ? Obstacle::None : Obstacle::OrderedStart;
}

void HeightCensus::follow(const SandpileExperiment& frame, int lineage) {
    const Totals& totals = frame.pile().totals();
    const std::array<std::int64_t, 3> origin = {
        lineage, totals.drops - frame.pile().statistics().size.count(), totals.edited};
    const bool applies = obstacleOf(frame) == Obstacle::None;
    if (!applies || origin != m_origin || totals.drops < m_sampledDrops)
        *this = {};
    m_origin = origin;

    const int rows = frame.setup().rows;
    const int cols = frame.setup().cols;
    const int spacing = std::max(rows * cols / 16, 100); // drops; every middle cell topples several times
    if (!applies || !frame.heights() || frame.pile().inAvalanche() ||
        (m_samples > 0 && totals.drops < m_sampledDrops + spacing))
        return;

    const int base = frame.setup().criticalHeight - minCriticalHeight;
    m_rowLength = cols - 2 * (cols / 4);
    for (int row = rows / 4; row < rows - rows / 4; ++row) {
        std::array<int, 4> cells = {};
        for (const int height :
             frame.heights()->row(row).subspan(std::size_t(cols / 4), std::size_t(m_rowLength)))
            ++cells[std::size_t(std::clamp(height - base, 0, 3))];
        for (std::size_t level = 0; level < cells.size(); ++level)
            m_cellsAt[level].add(cells[level]);
        m_flakes.add(cells[1] + 2 * cells[2] + 3 * cells[3]);
    }
    m_sampledDrops = totals.drops;
    ++m_samples;
}

HeightCensus::Estimate HeightCensus::perCell(const BlockMean& perRow) const {
    const auto error = perRow.error();
    return {perRow.mean() / m_rowLength, error ? std::optional(*error / m_rowLength) : std::nullopt};
}

} // namespace lavina::sandpile
