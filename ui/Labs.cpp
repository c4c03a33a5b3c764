#include "ui/Labs.h"

#include "ui/sandpile/SandpilePage.h"

namespace lavina {

std::vector<Lab> allLabs() {
    return {
        Lab::of<sandpile::SandpileModel, sandpile::SandpilePage>(),
    };
}

} // namespace lavina
