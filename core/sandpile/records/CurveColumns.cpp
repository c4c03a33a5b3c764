#include "core/sandpile/records/CurveColumns.h"

#include "core/sandpile/medium/Choices.h"

#include <QCoreApplication>

namespace lavina::sandpile {
namespace {

struct CurveColumns {
    Q_DECLARE_TR_FUNCTIONS(CurveColumns)
};

std::string headingOf(const Curve& curve) {
    const Setup& setup = curve.setup;
    const QString described = QString("%1 %2x%3 seed %4")
                                  .arg(nameIn(setup, "rule"))
                                  .arg(setup.rows)
                                  .arg(setup.cols)
                                  .arg(setup.seed);
    return (curve.name.isEmpty() ? described : curve.name).toStdString();
}

/// `pointsOf` gives a curve's values by their x.
template <class Points>
void writeColumns(CsvWriter& csv, const char* xName, const std::vector<Curve>& curves, Points pointsOf) {
    using X = typename std::invoke_result_t<Points, Curve>::key_type;
    std::map<X, std::vector<std::optional<double>>> rows;
    std::map<std::string, int> uses;
    csv.field(xName);
    for (std::size_t i = 0; i < curves.size(); ++i) {
        const std::string heading = headingOf(curves[i]);
        const int use = ++uses[heading];
        csv.field(use == 1 ? heading : heading + " (" + std::to_string(use) + ')');
        for (const auto& [x, y] : pointsOf(curves[i]))
            rows.try_emplace(x, curves.size()).first->second[i] = y;
    }
    csv.endRow();
    for (const auto& [x, values] : rows) {
        csv.field(x);
        for (const auto& value : values)
            csv.field(value);
        csv.endRow();
    }
}

} // namespace

void writeCurveColumns(CsvWriter& csv, const std::vector<Curve>& curves) {
    writeColumns(csv, "size", curves, [](const Curve& curve) {
        std::map<double, double> points;
        for (const Histogram::Bin& bin : curve.statistics.counted.size.bins())
            points[bin.center] = bin.density;
        return points;
    });
}

SheetChart curvesChart(const Setup& setup) {
    const Words words = setup.rule().words();
    return {words.histograms[0], words.sizeAxis, CurveColumns::tr("Probability"), true};
}

void writeSeriesColumns(CsvWriter& csv, const std::vector<Curve>& curves) {
    writeColumns(csv, "drops", curves, [](const Curve& curve) {
        std::map<std::int64_t, double> points;
        for (const std::int64_t sample : curve.masses.samples)
            points.emplace(std::ssize(points) * curve.masses.stride, double(sample) / curve.gaugeUnit);
        return points;
    });
}

SheetChart seriesChart(const Setup& setup) {
    const Words words = setup.rule().words();
    return {words.meanHeight, words.dropsAxis, words.meanHeight};
}

} // namespace lavina::sandpile
