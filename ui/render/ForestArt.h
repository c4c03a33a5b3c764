#pragma once

#include "ui/render/GridDrawing.h"

namespace lavina::sandpile {

/// A GridDrawing::Artist for the heightsImage() of a forest: trees and flames, if cells are large enough.
QImage drawForest(const GridDrawing& drawing, double scale, QRect window);

} // namespace lavina::sandpile
