#pragma once

#include "core/sandpile/records/Fits.h"
#include "core/sandpile/rules/btw/Setup.h"

#include <QObject>

namespace lavina::sandpile {

/// What is kept of a run to draw, fit and export its histograms.
struct Curve {

    /// Whether exact theory applies to the drops that are counted.
    bool dropsAreRandom() const { return setup.drive == Drive::Random && statistics.aimedDrops == 0; }

    Setup setup;
    Totals totals;
    Statistics statistics;
    FitRanges ranges;
};

/// The curve of the present pile with its fit ranges, and those that it is compared with.
class Curves : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t maxPins = 6;

    /// Takes the curve of each new frame. A new N, M or HM leaves the old curve as the ghost, and a new N or
    /// M brings back the standard ranges.
    void follow(Curve next);

    const Curve& current() const { return m_current; }
    const std::vector<Curve>& pins() const { return m_pins; }
    const std::optional<Curve>& ghost() const { return m_ghost; }
    /// The current curve, then the pinned ones: what exports hold.
    std::vector<Curve> all() const;

    /// False if nothing is counted, the curve is pinned as it is, or the pins are used up.
    bool canPin() const;
    void pin();
    void unpin(std::size_t index);
    /// Removes the pins and the ghost.
    void clear();

    /// Widens the range to the nearest borders that the histogram has.
    void setRange(Quantity quantity, FitRange range);
    void resetRanges();

signals:
    /// Not for new frames, which the model announces.
    void changed();

private:
    Curve m_current;
    std::vector<Curve> m_pins;
    std::optional<Curve> m_ghost;
};

} // namespace lavina::sandpile
