#include "app/commands/Command.h"
#include "core/sandpile/rules/btw/CentralPile.h"
#include "ui/render/GridImage.h"
#include "ui/render/GridPictures.h"

#include <QImage>

namespace lavina {
namespace {

void declarePile(Options& options) {
    options.add("grains", "G", QString("Grains on the centre cell, 1 to %1").arg(sandpile::maxGrains));
    options.addOutput("grid", Content::Table, "Write the heights of the occupied square as CSV");
    options.addOutput("image", Content::Picture, "Write them as PNG");
    options.addIdleSeed();
    options.addDialect();
}

Summary runPile(Options& options, Progress& progress) {
    const std::int64_t grains = options.integer("grains", 1, sandpile::maxGrains);
    options.seed(); // only checked
    const CsvDialect dialect = options.dialect();
    Output* grid = options.output("grid");
    Output* image = options.output("image");

    const sandpile::CentralPile pile = sandpile::centralPile(grains, progress).get();
    if (grid)
        CsvWriter(*grid, dialect).grid(pile.heights, progress).get();
    if (image)
        image->writePicture(enlarged(sandpile::heightsImage(pile.heights, sandpile::Setup()), 512));
    return Summary().add("grains", grains).add("side", pile.heights.rows()).add("topplings", pile.topplings);
}

} // namespace

Command pileCommand() {
    return {"pile", "Let one tall pile of grains settle on an unbounded table", declarePile, runPile};
}

} // namespace lavina
