#include "core/io/raster/Raster.h"

#include <algorithm>
#include <cmath>

namespace lavina {

bool Placement::isSound(int rows) const {
    using Kind = CoordinateSystem::Kind;
    const double pole = system.kind == Kind::Geographic ? 90
                        : system.kind == Kind::Mercator ? 4 * equatorRadius // 88°
                                                        : HUGE_VAL;
    return std::isfinite(west + cellWidth) && cellWidth > 0 && cellHeight > 0 &&
           std::abs(middle(rows)) < pole;
}

bool Placement::looksLikeDegrees() const {
    return cellWidth < 0.1 && cellHeight < 0.1 && std::abs(west) <= 360 && std::abs(south) <= 90 &&
           std::max(std::abs(west), std::abs(south)) >= 1;
}

} // namespace lavina
