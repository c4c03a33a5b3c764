#pragma once

#include "ui/render/Plot.h"

namespace lavina {

/// One axis of a plot, laid out: its range, its ticks, and where its values lie on the page.
class PlotScale {
public:
    struct Tick {
        double value;
        QString label; ///< empty for a minor tick
    };

    PlotScale() = default;
    /// `data` is the extent of what is to be shown. There will be about `labels` labelled ticks at most.
    PlotScale(const Axis& axis, std::optional<Interval> data, int labels);

    /// The coordinates of the range's two ends.
    void place(double from, double to);
    double position(double value) const;
    double valueAt(double position) const;

    Interval range() const { return m_range; }
    bool isLogarithmic() const { return m_logarithmic; }
    const std::vector<Tick>& ticks() const { return m_ticks; }

private:
    void divideLinearly(bool widen, int labels, double leastStep);
    void divideByDecades(bool widen, int labels);
    double warped(double value) const;

    bool m_logarithmic = false;
    Interval m_range{0, 1};
    std::vector<Tick> m_ticks;
    double m_from = 0;
    double m_to = 1;
};

} // namespace lavina
