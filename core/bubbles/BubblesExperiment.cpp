#include "core/bubbles/BubblesExperiment.h"

#include "core/base/Error.h"
#include "core/bubbles/Files.h"

namespace lavina::bubbles {

Sliced<BubblesExperiment> BubblesExperiment::replayed(Recipe recipe, Progress& progress) {
    BubblesExperiment experiment(recipe.settings, recipe.seed);
    for (const Bubble& bubble : recipe.released) {
        co_await experiment.reach(bubble.born, recipe.time, progress);
        experiment.m_glass.release(bubble.x, bubble.depth, bubble.diameter, bubble.origin);
    }
    co_await experiment.reach(recipe.time, recipe.time, progress);
    co_return experiment;
}

Sliced<> BubblesExperiment::reach(double time, double end, Progress& progress) {
    // A run counts its bubbles only now and then, so it may have been saved up to a quarter over capacity.
    constexpr std::size_t most = Glass::capacity * 3 / 2;
    while (m_glass.time() < time) {
        co_await progress.pause(m_glass.time() / end);
        requireRoom(most);
        m_glass.advanceTo(time, progress.slice().within(std::chrono::milliseconds(20)), most);
    }
}

std::size_t BubblesExperiment::bytes() const {
    const std::size_t bubbles = m_glass.bubbles().size() + m_glass.recipe().released.size() +
                                std::size_t(m_glass.settings().maxRate + m_glass.settings().sites);
    return sizeof(*this) + bubbles * sizeof(Bubble) + m_glass.recent().size() * sizeof(Measurement);
}

bool BubblesExperiment::advance(double& seconds, const Deadline& deadline) {
    requireRoom(Glass::capacity);
    const double end = m_glass.recipe().timeAfter(seconds);
    const bool finished = m_glass.advanceTo(end, deadline);
    seconds = end - m_glass.time();
    return finished;
}

Sliced<QCborMap> BubblesExperiment::toCbor(Progress&) const {
    co_return recipeToCbor(m_glass.recipe());
}

void BubblesExperiment::requireRoom(std::size_t most) const {
    if (m_glass.isOverfull(most))
        throw Error(
            tr("More than %L1 bubbles are rising at once, which is too many for the window. The command "
               "\"lavina bubbles\" can follow any number.")
                .arg(Glass::capacity));
}

} // namespace lavina::bubbles
