#pragma once

#include "ui/render/GridDrawing.h"

#include <functional>
#include <optional>

namespace lavina {

/// From where a relief is seen. Angles are in degrees.
struct Camera {
    static constexpr double lowestTilt = 8;
    static constexpr double highestTilt = 90;

    double turn = 30; ///< clockwise, from the view with the first row at the back
    double tilt = 42; ///< above the table
    double zoom = 1;
};

/// A grid as upright columns in the colours of its picture, drawn without OpenGL. Lengths are in the unit of
/// its Tiling.
class Relief {
public:
    struct Heights {
        /// From 0 up, or NaN where there is no cell. Called only while the relief is made.
        std::function<float(Cell)> at;
        double top = 1;   ///< the view keeps room for this height
        double layer = 0; ///< if not 0, lines part large columns into layers this thick
    };

    Relief() = default;
    /// A grid of more than 512 cells a side is sampled, so the time does not grow beyond that.
    Relief(const GridDrawing& drawing, const Heights& heights);

    /// May throw an Error.
    QImage picture(const Camera& camera, QSize size, QRgb background) const;
    /// The cell whose column covers `pixel` of that picture.
    std::optional<Cell> cellAt(const Camera& camera, QSize size, QPoint pixel) const;

private:
    struct Column {
        float height = 0;
        QRgb color = 0;
    };
    struct Projection;
    struct Face;

    Cell cellOf(Cell sample) const;
    template <class Visit>
    void castRay(const Projection& view, int x, Visit visit) const;

    Tiling m_tiling{Tiles::Rectangles, {1, 1}};
    Grid<Column> m_columns;
    QSizeF m_pitch; ///< from one column to the next
    double m_top = 1;
    double m_layer = 0;
    bool m_lined = false;
};

} // namespace lavina
