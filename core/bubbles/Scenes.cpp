#include "core/bubbles/Scenes.h"

namespace lavina::bubbles {

std::span<const Scene> scenes() {
    const Liquid& champagne = *findLiquid("champagne");
    const Liquid& honey = *findLiquid("honey");
    static const Scene all[] = {
        {.settings = {}, .speed = 0.2, .step = 0.05, .flash = 0.1, .releaseDiameter = 0.005},
        // Liger-Belair found up to 0.1 mm at birth, and a growth of 0.24 to 0.48 mm/s.
        {.settings = {.liquid = champagne,
                      .law = lawFor(champagne),
                      .height = 0.1,
                      .width = 0.05,
                      .minDiameter = 5e-5,
                      .maxDiameter = 1e-4,
                      .minRate = 0,
                      .maxRate = 0,
                      .growth = 4e-4,
                      .sites = 5},
         .speed = 0.5,
         .step = 0.05,
         .flash = 0.2,
         .releaseDiameter = 1e-4},
        // The next bubble starts soon after the last has popped.
        {.settings = {.liquid = honey,
                      .law = lawFor(honey),
                      .minDiameter = 0.01,
                      .minRate = 0,
                      .maxRate = 0,
                      .sites = 1,
                      .siteRate = 0.035},
         .speed = 1,
         .step = 1,
         .flash = 2,
         .releaseDiameter = 0.005}};
    return all;
}

} // namespace lavina::bubbles
