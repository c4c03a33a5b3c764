#include "core/sandpile/medium/MeanSize.h"

#include <cmath>
#include <numeric>

namespace lavina::sandpile {
namespace {

using Values = Grid<double>;

/// The toppling matrix Δ of a heap whose cells give a flake to each neighbour.
class TopplingMatrix {
public:
    explicit TopplingMatrix(const Setup& setup)
        : m_topology(setup), m_arrives(1 - setup.dial),
          m_relaxation(2 /
                       (1 + std::min(1.0, 4.0 / std::max(setup.rows, setup.cols) + std::sqrt(setup.dial)))) {}

    const Topology& topology() const { return m_topology; }

    /// One row of the grid in product = Δ · values.
    void multiply(int row, const Values& values, Values& product) const {
        m_topology.forEachIn(row, [&](Cell cell) {
            const auto [diagonal, others] = around(cell, values);
            product[cell] = diagonal * values[cell] - others;
        });
    }

    /// One row of a sweep of over-relaxation, which brings Δ · values nearer to `target`.
    void improve(int row, bool backwards, const Values& target, Values& values) const {
        const int cols = m_topology.cols();
        for (int i = 0; i < cols; ++i) {
            const Cell cell = {row, backwards ? cols - 1 - i : i};
            if (!m_topology.contains(cell))
                continue;
            const auto [diagonal, others] = around(cell, values);
            values[cell] += m_relaxation * ((target[cell] + others) / diagonal - values[cell]);
        }
    }

private:
    std::pair<double, double> around(Cell cell, const Values& values) const {
        int leaving = 0;
        double sum = 0;
        for (const Topology::Way way : m_topology.ways(cell)) {
            const Cell other = m_topology.follow(cell, way);
            leaving += other != cell;
            if (other.row >= 0 && other != cell)
                sum += values[other];
        }
        return {leaving, m_arrives * sum};
    }

    Topology m_topology;
    double m_arrives;
    double m_relaxation;
};

double dot(const Values& a, const Values& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// sum = a + factor · b
void combine(Values& sum, const Values& a, double factor, const Values& b) {
    std::ranges::transform(a, b, sum.begin(), [factor](double x, double y) { return x + factor * y; });
}

/// Δ⁻¹ · 1 by conjugate gradients, with a sweep there and back as the preconditioner.
Sliced<Values> topplingsPerFlake(const TopplingMatrix& matrix, Progress& progress) {
    constexpr double digitsWanted = 24; // in the square of the residual
    const int rows = matrix.topology().rows();
    Values solution(rows, matrix.topology().cols());
    Values residual = solution;
    Values direction = solution;
    Values scratch = solution;
    for (int row = 0; row < rows; ++row)
        matrix.topology().forEachIn(row, [&](Cell cell) { residual[cell] = 1; });

    for (double first = 0, previous = 0;;) {
        std::ranges::fill(scratch, 0);
        for (int turn = 0; turn < 2 * rows; ++turn) {
            co_await progress.pause();
            matrix.improve(std::min(turn, 2 * rows - 1 - turn), turn >= rows, residual, scratch);
        }
        const double remaining = dot(residual, scratch);
        first = std::max(first, remaining);
        if (remaining <= first * 1e-24)
            co_return solution;
        progress.report(std::log10(first / remaining) / digitsWanted);
        combine(direction, scratch, previous > 0 ? remaining / previous : 0, direction);
        previous = remaining;
        for (int row = 0; row < rows; ++row) {
            co_await progress.pause();
            matrix.multiply(row, direction, scratch);
        }
        const double length = remaining / dot(direction, scratch);
        combine(solution, solution, length, direction);
        combine(residual, residual, -length, scratch);
    }
}

double toTenDigits(double value) {
    return QString::number(value, 'g', 10).toDouble();
}

} // namespace

Parameter lossParameter() {
    return {
        .key = "loss",
        .option = {"EPSILON", "btw and manna: the chance that a moving flake vanishes, {range} ({default})"},
        .control = {.label = QT_TRANSLATE_NOOP("Parameters", "Loss ε")}};
}

Sliced<MeanSizes> solveMeanSizes(Setup setup, int flakes, Progress& progress) {
    if (setup.rows * setup.cols > 1024 * 1024)
        co_return {};
    const TopplingMatrix matrix(setup);
    const Values topplings = co_await topplingsPerFlake(matrix, progress);
    const double factor = double(neighboursOn(setup.lattice)) / flakes;
    const double sum = std::accumulate(topplings.begin(), topplings.end(), 0.0);
    co_return {toTenDigits(factor * sum / double(matrix.topology().cells())),
               toTenDigits(factor * topplings[topplings.center()])};
}

} // namespace lavina::sandpile
