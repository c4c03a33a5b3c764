#include "core/sandpile/medium/Medium.h"

namespace lavina::sandpile {

std::int64_t massOf(const Heights& heights) {
    std::int64_t mass = 0;
    for (const std::uint8_t level : heights)
        mass += level == outside ? 0 : level;
    return mass;
}

} // namespace lavina::sandpile
