#pragma once

#include "ui/render/GridDrawing.h"

#include <span>

// The rice pile from the side. A cell is a site's whole column, with the air above it.
namespace lavina::sandpile {

struct RiceSite {
    int slope = 0;
    int height = 0;
    bool topples = false;
};

/// From the levels of Look::Profile, or their pixels.
std::vector<RiceSite> riceSites(std::span<const std::uint8_t> levels);

/// The height over the width of a cell that has room for the steepest pile.
double riceAspect(int sites);

/// A GridDrawing::Artist for the heightsImage() of a rice pile.
QImage drawRice(const GridDrawing& drawing, double scale, QRect window);

} // namespace lavina::sandpile
