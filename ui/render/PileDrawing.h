#pragma once

#include "core/sandpile/medium/Setup.h"
#include "ui/render/GridDrawing.h"

// How the pictures of GridPictures.h are drawn for a set-up.
namespace lavina::sandpile {

/// The line along a side: solid for a wall, dashed where it is joined, and none where it is open.
Qt::PenStyle lineOf(Side side);

/// Any picture, on the set-up's lattice and between its sides.
GridDrawing mapDrawing(QImage cells, const Setup& setup);

/// A heightsImage(), with the rule's look: a forest has trees, and rice is seen from the side.
GridDrawing heightsDrawing(QImage heights, const Setup& setup);

} // namespace lavina::sandpile
