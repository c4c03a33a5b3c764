#pragma once

#include "ui/flood/FloodPlots.h"

class QPainter;

namespace lavina {
class GridView;
}

// What is drawn over the map.
namespace lavina::flood {

/// The room, in cells, that a tiny map leaves round itself, so that no caption covers its numbers.
double rimFor(QSize map);
/// Whether the cells are so large that their numbers are the main thing.
bool showsNumbers(const GridView& view);

/// Evenly spaced, and the longer the more liquid passes.
void paintArrows(QPainter& painter, const GridView& view, const Simulation& simulation);
/// Floats, sources, leaks and gauges.
void paintMarks(QPainter& painter, const GridView& view, const Simulation& simulation);
/// In the bottom left corner.
void paintScaleBar(QPainter& painter, const GridView& view, double cellWidth);
/// In the top left corner.
void paintTitle(QPainter& painter, const GridView& view, const QString& title);
void paintSection(QPainter& painter, const GridView& view, Section section);

} // namespace lavina::flood
