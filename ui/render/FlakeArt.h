#pragma once

#include "core/sandpile/medium/Cascade.h"
#include "ui/render/Tiling.h"

class QPainter;

// Single flakes on their way. Lengths are the tiling's, and a phase goes from 0 to 1.
namespace lavina::sandpile {

struct FlakeSprite {
    QPointF center;
    double size = 1; ///< times that of a flake at rest
    double opacity = 1;
};

FlakeSprite fallingFlake(const Tiling& tiling, Cell cell, double phase);
/// It bounces off a wall, comes back in through a joined side, and fades where it is lost.
FlakeSprite hoppingFlake(const Tiling& tiling, const Hop& hop, double phase);

void paintFlake(QPainter& painter, const FlakeSprite& flake);

} // namespace lavina::sandpile
