#pragma once

#include "core/flood/FloodExperiment.h"
#include "ui/render/Palette.h"

#include <QImage>

namespace lavina::flood {

/// A flood from above, one pixel a cell: shaded ground, and the liquid coloured by depth. It needs no
/// application, and any thread may make one.
class FloodPicture {
public:
    FloodPicture() = default;
    /// Takes over from `previous` what still holds, which keeps a run quick and its colours steady.
    FloodPicture(const FloodExperiment& experiment, const FloodPicture& previous);
    /// The same, for a large map.
    static Sliced<FloodPicture> sliced(const FloodExperiment& experiment, const FloodPicture& previous,
                                       const Progress& progress);

    const QImage& image() const { return m_image; }
    /// The depth at the dark end of the ramp, in metres.
    double deepest() const { return m_deepest; }
    bool isInCurrentTheme() const { return m_theme == theme(); }

private:
    void paintLiquid(const Simulation& simulation, int r);

    Theme m_theme = theme();
    std::shared_ptr<const Terrain> m_terrain;
    QImage m_ground;
    QImage m_image;
    double m_deepest = 0;
};

/// Blue for a thin liquid, amber for a thick one.
const ColorRamp& liquidColors(double viscosity);

} // namespace lavina::flood
