#include "ui/render/PileDrawing.h"

#include "core/sandpile/medium/Rule.h"
#include "ui/render/ForestArt.h"
#include "ui/render/RiceArt.h"

namespace lavina::sandpile {

Qt::PenStyle lineOf(Side side) {
    return std::array{Qt::NoPen, Qt::SolidLine, Qt::DashLine}[std::size_t(side)];
}

GridDrawing mapDrawing(QImage cells, const Setup& setup) {
    GridDrawing drawing{std::move(cells)};
    if (setup.lattice == Lattice::Triangular || setup.lattice == Lattice::Honeycomb) {
        drawing.tiles = setup.lattice == Lattice::Triangular ? Tiles::Hexagons : Tiles::Triangles;
        drawing.detailScale = 8;
    }
    drawing.holed = setup.shape != Shape::Rectangle;
    std::ranges::transform(setup.sides.clockwise(), drawing.sides.begin(), lineOf);
    return drawing;
}

GridDrawing heightsDrawing(QImage heights, const Setup& setup) {
    GridDrawing drawing = mapDrawing(std::move(heights), setup);
    const Look look = setup.rule().traits().look;
    if (look == Look::Forest) {
        drawing.artist = drawForest;
        drawing.lined = false;
        drawing.detailScale = 16;
    } else if (look == Look::Profile) {
        drawing.artist = drawRice;
        drawing.aspect = riceAspect(drawing.cells.width());
        drawing.sides.front() = Qt::NoPen;
        drawing.lined = false;
        drawing.detailScale = 24;
        drawing.largestSide = 2048;
    }
    return drawing;
}

} // namespace lavina::sandpile
