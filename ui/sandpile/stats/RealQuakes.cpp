#include "ui/sandpile/stats/RealQuakes.h"

#include "ui/render/Format.h"
#include "ui/render/Palette.h"

#include <array>
#include <numeric>

namespace lavina::sandpile {
namespace {

/// Of magnitudes 4 to 4.9, 5 to 5.9 and so on, up to 8 and more. The first is an estimate.
constexpr std::array quakesInAYear = {13'000, 1319, 134, 15, 1};

} // namespace

Series RealQuakes::series() {
    Series series{tr("Earth, magnitudes 4 to 8"), colors().text, Series::Style::LinePoints};
    const double all = std::accumulate(quakesInAYear.begin(), quakesInAYear.end(), 0);
    double size = 1;
    double atLeast = all;
    for (const int count : quakesInAYear) {
        series.points << QPointF(size, atLeast / all);
        size *= 10;
        atLeast -= count;
    }
    return series;
}

QString RealQuakes::caption() {
    QString text = tr("Quakes a year on Earth (USGS). Magnitude 4: about %1; 5: %2; 6: %3; 7: %4; 8 and up: "
                      "%5. Each is drawn at ten times the size of the one before.");
    for (const int count : quakesInAYear)
        text = text.arg(countText(count));
    return text;
}

} // namespace lavina::sandpile
