#include "core/flood/FirstFormat.h"

#include <bit>

namespace lavina::flood {
namespace {

/// Operation for operation as the first format's writer had it.
class LastStep {
public:
    LastStep(const Flow& flow, const Discharges& old, double dt, const Terrain& terrain,
             const Conditions& conditions)
        : m_ground(terrain.heights()), m_depth(flow.depth), m_old(old), m_conditions(conditions), m_dt(dt),
          m_perWidth(1 / terrain.cellSize().width), m_perHeight(1 / terrain.cellSize().height),
          m_west(terrain.rows(), terrain.cols()), m_north(terrain.rows(), terrain.cols()) {}

    void findDischarges(int r, Flow& flow) {
        for (int c = 0; c <= m_depth.cols(); ++c) {
            findDischarge({r, c - 1}, {r, c}, m_old.eastward, m_perWidth, m_west, flow.eastward);
            findDischarge({r - 1, c}, {r, c}, m_old.southward, m_perHeight, m_north, flow.southward);
        }
    }

    void findDepths(int r, Field& depth) const {
        for (int c = -1; c <= m_depth.cols(); ++c) {
            const double across = paid({r, c - 1}, {r, c}, m_west) - paid({r, c}, {r, c + 1}, m_west);
            const double down = paid({r - 1, c}, {r, c}, m_north) - paid({r, c}, {r + 1, c}, m_north);
            const double gain = across * (m_dt * m_perWidth) + down * (m_dt * m_perHeight);
            const double rain = std::isnan(m_ground[{r, c}]) ? 0 : m_conditions.rain * m_dt;
            depth.set({r, c}, std::max(0.0, m_depth[{r, c}] + (gain + rain)));
        }
    }

private:
    static double inverseCubeRoot(double x) {
        std::uint64_t third = std::bit_cast<std::uint64_t>(x) >> 2;
        for (const int shift : {2, 4, 8, 16})
            third += third >> shift;
        auto y = std::bit_cast<double>(std::uint64_t(0x553ef0ff289dd796) - third);
        for (int i = 0; i < 3; ++i)
            y = y * (4.0 / 3) - x * (1.0 / 3) * (y * y) * (y * y);
        return y;
    }

    double divergence(Cell cell) const {
        return (m_old.eastward[{cell.row, cell.col + 1}] - m_old.eastward[cell]) * m_perWidth +
               (m_old.southward[{cell.row + 1, cell.col}] - m_old.southward[cell]) * m_perHeight;
    }

    void findDischarge(Cell a, Cell b, const Field& old, double perLength, Field& discharge,
                       FloatField& velocity) const {
        const bool outside = std::isnan(m_ground[b] - m_ground[a]);
        const double rise = outside ? 0 : m_ground[b] - m_ground[a];
        const double upper = std::max(m_depth[a] - std::max(rise, 0.0), m_depth[b] + std::min(rise, 0.0));
        if (upper < 1e-9 || (outside && !m_conditions.openBorder))
            return;
        const double mean = std::min(upper, 0.5 * (m_depth[a] + m_depth[b]));
        const double depth = upper + (mean - upper) * mean / (mean + 3 * std::abs(rise));
        if (depth < 1e-9)
            return;
        const double celerity = std::sqrt(gravity * depth);
        const double driven = old[b] - gravity * m_dt * perLength * depth * (m_depth[b] - m_depth[a] + rise) +
                              m_dt * 0.3 * (divergence(b) - divergence(a)) * celerity;
        const double n = m_conditions.roughness;
        const double resistance = depth * depth + 3 * m_conditions.viscosity * m_dt +
                                  m_dt * gravity * n * n * std::abs(old[b]) * inverseCubeRoot(depth);
        const double q =
            std::clamp(driven * (depth * depth) / resistance, -depth * celerity, depth * celerity);
        discharge.set(b, q);
        velocity.set(b, std::abs(q) > 1e-30 * depth ? float(std::clamp(q / depth, -topSpeed, topSpeed)) : 0);
    }

    double paid(Cell a, Cell b, const Field& discharge) const {
        if (discharge[b] == 0)
            return 0;
        const Cell from = discharge[b] > 0 ? a : b;
        const double across = std::max(m_west[{from.row, from.col + 1}], 0.0) - std::min(m_west[from], 0.0);
        const double down = std::max(m_north[{from.row + 1, from.col}], 0.0) - std::min(m_north[from], 0.0);
        const double wanted = across * (m_dt * m_perWidth) + down * (m_dt * m_perHeight);
        const double amount = discharge[b] * (wanted > m_depth[from] ? m_depth[from] / wanted : 1);
        return std::abs(amount) > 1e-100 ? amount : 0;
    }

    Field m_ground;
    Field m_depth;
    Discharges m_old;
    const Conditions& m_conditions;
    double m_dt;
    double m_perWidth;
    double m_perHeight;
    Field m_west;
    Field m_north;
};

double emptied(Field& depth, Cell cell) {
    const double held = depth[cell];
    depth.set(cell, 0);
    return held;
}

double emptiedOutside(Field& depth, const Terrain& terrain, int r, double sum) {
    for (int c = -1; c <= terrain.cols(); ++c)
        if (!terrain.isInside({r, c}))
            sum += emptied(depth, {r, c});
    return sum;
}

} // namespace

Sliced<> finishFirstFormat(Flow& flow, const Discharges& discharges, double time, const Terrain& terrain,
                           const Conditions& conditions, const Progress& progress) {
    const double dt = time - flow.time;
    LastStep step(flow, discharges, dt, terrain, conditions);
    flow.eastward = FloatField(terrain.rows(), terrain.cols());
    flow.southward = FloatField(terrain.rows(), terrain.cols());
    for (int r = 0; r <= terrain.rows(); ++r) {
        co_await progress.pause();
        step.findDischarges(r, flow);
    }
    if (dt == 0)
        co_return;

    flow.depth = Field(terrain.rows(), terrain.cols());
    double overTheBorder = 0;
    for (int r = -1; r <= terrain.rows(); ++r) {
        co_await progress.pause();
        step.findDepths(r, flow.depth);
        overTheBorder = emptiedOutside(flow.depth, terrain, r, overTheBorder);
    }
    const double area = terrain.cellSize().area();
    flow.added.add(conditions.rain * dt * area * terrain.insideCells());
    for (const Source& source : conditions.sources) {
        flow.depth.set(source.cell, flow.depth[source.cell] + source.rate * dt / area);
        flow.added.add(source.rate * dt);
    }
    double drained = 0;
    for (const Cell drain : conditions.drains)
        drained += emptied(flow.depth, drain);
    flow.lost.add(drained * area);
    if (conditions.openBorder)
        flow.lost.add(overTheBorder * area);
    flow.time = time;
    ++flow.steps;
}

} // namespace lavina::flood
