#include "core/base/Random.h"

#include <random>

namespace lavina {

Seed freshSeed() {
    return std::random_device()() % 1'000'000;
}

} // namespace lavina
