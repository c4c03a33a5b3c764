#include "ui/sandpile/PileLegend.h"

#include "ui/render/Format.h"
#include "ui/render/GridPictures.h"

namespace lavina::sandpile {
namespace {

auto landingSwatch() {
    return Legend::Swatch{colors().marker, PileLegend::tr("last flake"), true};
}

} // namespace

Legend::Content PileLegend::heights(int criticalHeight, Extra extra) {
    Legend::Content content{.title = tr("Height")};
    for (int height = 0; height < criticalHeight; ++height)
        content.swatches.push_back({QColor(heightColor(height, criticalHeight)), QString::number(height)});
    content.swatches.push_back({colors().avalanche, tr("toppled")});
    if (extra == Extra::Preview)
        content.swatches.push_back({colors().preview, tr("would topple")});
    else if (extra == Extra::Front)
        content.swatches.push_back({colors().front, tr("topples next")});
    content.swatches.push_back(landingSwatch());
    return content;
}

Legend::Content PileLegend::changes() {
    return {.swatches = {{colors().changed, tr("height changed")},
                         {colors().unchanged, tr("as before")},
                         landingSwatch()},
            .note =
                tr("Big avalanches look hollow: inside, each cell gets back as many flakes as it gives.")};
}

Legend::Content PileLegend::topplings(int most) {
    return {
        .ramps = {{tr("Topplings in the last avalanche"), colors().heat, "0", countText(std::max(most, 1))}},
        .swatches = {landingSwatch()}};
}

Legend::Content PileLegend::sensitivity(const std::optional<Sensitivity>& map, bool working) {
    QStringList notes{tr("The scale is logarithmic.")};
    if (map && map->stride > 1)
        notes.append(tr("One cell in each %1×%1 block is tried.").arg(map->stride));
    if (working)
        notes.append(tr("Filling in…"));
    return {.ramps = {{tr("Size if a flake fell here"), colors().heat, "0",
                       countText(std::max<std::int64_t>(map ? map->largest : 0, 1))}},
            .note = notes.join(' ')};
}

} // namespace lavina::sandpile
