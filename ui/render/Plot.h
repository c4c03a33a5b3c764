#pragma once

#include <QColor>
#include <QList>
#include <QPointF>

#include <optional>
#include <vector>

namespace lavina {

struct Interval {
    double min = 0;
    double max = 0;
    bool operator==(const Interval&) const = default;
};

struct Axis {
    QString title = {};
    bool logarithmic = false;
    /// Without a range, the axis takes a round one that holds the data.
    std::optional<Interval> range = {};
    bool fromZero = false; ///< an automatic linear range includes 0
    bool operator==(const Axis&) const = default;
};

struct Series {
    /// Dots are small, faint points, for thousands of them. An Area fills down to the x axis.
    enum class Style { Line, Dashed, Points, LinePoints, Dots, Area };

    QString name = {};
    QColor color = {};
    Style style = Style::Line;
    /// Points that an axis cannot show (not finite, or not positive on a logarithmic one) are left out.
    QList<QPointF> points = {};
    /// Empty, or for each point the half height of its error bar.
    QList<double> errors = {};
    bool inLegend = true;
    bool operator==(const Series&) const = default;
};

/// All that a Chart shows. Later series lie on top of earlier ones, and points on top of lines.
struct Plot {
    QString title = {};
    Axis x = {};
    Axis y = {};
    std::vector<Series> series = {};
    /// A shaded range of x, with two handles that the user can move.
    std::optional<Interval> band = {};
    /// Shown while there are no points.
    QString placeholder = {};
    bool operator==(const Plot&) const = default;
};

} // namespace lavina
