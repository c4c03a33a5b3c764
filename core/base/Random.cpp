#include "core/base/Random.h"

#include <QtGlobal>

#include <random>

namespace lavina {

Seed freshSeed() {
    bool fixed = false;
    const int seed = qEnvironmentVariableIntValue("LAVINA_FRESH_SEED", &fixed);
    return fixed && seed >= 0 ? Seed(seed) : std::random_device()() % 1'000'000;
}

} // namespace lavina
