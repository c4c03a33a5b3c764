#pragma once

#include "core/sandpile/medium/Heights.h"

// In a picture of heights, a pixel's low four bits are the level and its high four the tint.
namespace lavina::sandpile::pixel {

constexpr int tintShift = 4;
constexpr int levelMask = 15;
constexpr int fullGlow = 14;
constexpr int previewTint = 15;
/// Stands for every level above 15. It and `outside` take the last two places of the preview.
constexpr std::uint8_t overfull = outside - 1;

} // namespace lavina::sandpile::pixel
