#include "core/sandpile/rules/btw/Setup.h"

#include "core/sandpile/rules/btw/Identity.h"
#include "core/sandpile/rules/btw/StartStates.h"

namespace lavina::sandpile {

bool startIsAvailable(const Setup& setup) {
    return setup.start != Start::Identity || std::max(setup.rows, setup.cols) <= maxIdentitySide;
}

Heights startHeights(const Setup& setup, Progress& progress) {
    if (setup.start == Start::Identity)
        return identityHeights(setup.rows, setup.cols, setup.criticalHeight, progress);
    if (setup.start == Start::Critical) {
        Random random(setup.seed, startStream);
        return criticalHeights(setup.rows, setup.cols, setup.criticalHeight, random, progress);
    }
    return {setup.rows, setup.cols, std::uint8_t(setup.start == Start::Full ? setup.criticalHeight - 1 : 0)};
}

} // namespace lavina::sandpile
