#pragma once

#include "core/sandpile/medium/Setup.h"
#include "core/sandpile/records/Fits.h"

#include <QObject>

#include <map>
#include <memory>

namespace lavina::sandpile {

/// What a curve of values from a file has in place of a pile.
struct DataSet {
    double unit = 1;                     ///< the value that is drawn as the size 1
    std::optional<double> exponent = {}; ///< of the tail, which is the curve's range of sizes
};

/// What is kept of a run to draw, fit and export its histograms.
struct Curve {
    static constexpr int maxName = 200; ///< characters

    /// Whether exact theory applies to the drops that are counted.
    bool dropsAreRandom() const { return setup.drive == Drive::Random && statistics.aimedDrops == 0; }

    Setup setup;
    Totals totals;
    Statistics statistics;
    FitRanges ranges;
    FitRanges standardRanges;
    std::int64_t cells = 0; ///< inside the shape
    /// Where it is exact for the drops that are counted.
    std::optional<double> expectedMeanSize = {};
    /// Over those drops, or what the rule has in its place.
    std::optional<double> meanHeight = {};
    /// For the chart over time. Samples are mean heights times `gaugeUnit`.
    MassSeries masses = {};
    double gaugeUnit = 1;
    QString name = {};                ///< if the user has given it one
    std::optional<DataSet> data = {}; ///< if so, only the name and the sizes mean anything
};

/// The curve of the present pile with its fit ranges, and those that it is compared with.
class Curves : public QObject {
    Q_OBJECT

public:
    /// Only so that no file can make the charts crawl.
    static constexpr std::size_t maxPins = 250;

    /// Takes the curve of each new frame. Another kind of pile leaves the old curve as the ghost, and new
    /// standard ranges replace the chosen ones. `lineage` is the frame's, and tells when undo crosses
    /// setAside().
    void follow(Curve next, int lineage);
    /// Goes on without the pins and the ghost. They return with any pile that they were shown with.
    void setAside();
    /// Likewise, and goes on with these pins.
    void restore(std::vector<Curve> pins);

    const Curve& current() const { return m_current; }
    const std::vector<Curve>& pins() const { return m_earlier->pins; }
    const std::optional<Curve>& ghost() const { return m_earlier->ghost; }
    /// The current curve, then the pinned ones: what exports hold.
    std::vector<Curve> all() const;

    /// False if there has been no avalanche, the curve is pinned as it is, or the pins are used up.
    bool canPin() const;
    void pin();
    /// Throws InputError if the pins are used up.
    void pin(Curve curve);
    void unpin(std::size_t index);
    void rename(std::size_t index, const QString& name);
    /// Removes the pins and the ghost.
    void clear();

    /// Widens the range to the nearest borders that the histogram has.
    void setRange(Quantity quantity, FitRange range);
    void resetRanges();

signals:
    /// Not for new frames, which the model announces.
    void changed();
    /// The user has added, renamed or removed one. It comes before changed().
    void pinsEdited();

private:
    struct Earlier {
        std::vector<Curve> pins;
        std::optional<Curve> ghost;
    };

    Curve m_current;
    int m_lineage = 0;
    std::shared_ptr<Earlier> m_earlier = std::make_shared<Earlier>();
    std::map<int, std::shared_ptr<Earlier>> m_earlierOf; ///< by lineage
};

} // namespace lavina::sandpile
