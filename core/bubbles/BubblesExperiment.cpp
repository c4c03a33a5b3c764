#include "core/bubbles/BubblesExperiment.h"

#include "core/base/Error.h"
#include "core/bubbles/Files.h"

namespace lavina::bubbles {

BubblesExperiment::BubblesExperiment(const Recipe& recipe, Progress& progress)
    : m_glass(recipe.settings, recipe.seed) {
    const auto reach = [&](double time) {
        while (m_glass.time() < time) {
            progress.report(m_glass.time() / recipe.time);
            requireRoom();
            m_glass.advanceTo(time, Deadline(std::chrono::milliseconds(20)));
        }
    };
    for (const Bubble& bubble : recipe.released) {
        reach(bubble.born);
        m_glass.release(bubble.x, bubble.depth, bubble.diameter, bubble.origin);
    }
    reach(recipe.time);
}

std::size_t BubblesExperiment::bytes() const {
    const std::size_t bubbles =
        m_glass.bubbles().size() + m_glass.recipe().released.size() + std::size_t(m_glass.settings().maxRate);
    return sizeof(*this) + bubbles * sizeof(Bubble) + m_glass.recent().size() * sizeof(Measurement);
}

bool BubblesExperiment::advance(double& seconds, const Deadline& deadline) {
    requireRoom();
    const double end = m_glass.recipe().timeAfter(seconds);
    const bool finished = m_glass.advanceTo(end, deadline);
    seconds = end - m_glass.time();
    return finished;
}

QCborMap BubblesExperiment::toCbor(Progress&) const {
    return recipeToCbor(m_glass.recipe());
}

void BubblesExperiment::requireRoom() const {
    if (m_glass.isOverfull())
        throw Error(
            tr("More than %L1 bubbles are rising at once, which is too many for the window. The command "
               "\"lavina bubbles\" can follow any number.")
                .arg(Glass::capacity));
}

} // namespace lavina::bubbles
