#include "core/flood/Solver.h"

#include "core/base/Cores.h"
#include "core/base/Executor.h"
#include "core/flood/RowKernels.h"

#include <utility>

namespace lavina::flood {
namespace {

/// The share of the stability limit that a step takes.
constexpr double safety = 0.7;
/// Waking a thread for less work than this costs more than it saves.
constexpr int cellsInBand = 12'000;

/// Newton's method from above. The library's cbrt may differ in the last bit between systems.
double cubeRoot(double x) {
    int exponent = 0;
    std::frexp(x, &exponent);
    double y = std::ldexp(2.0, exponent / 3);
    for (int i = 0; i < 10; ++i)
        y = (2 * y + x / (y * y)) / 3;
    return y;
}

/// Rain or a source on dry ground may only add, in one step, a depth for which that step is stable.
double inflowStep(CellSize size, const Conditions& conditions) {
    double filling = conditions.rain; // m/s
    for (const Source& source : conditions.sources)
        filling = std::max(filling, conditions.rain + source.rate / size.area());
    if (filling < 1e-100)
        return HUGE_VAL;
    const double reach = 0.3 * std::min(size.width, size.height);
    return cubeRoot(reach * reach / (gravity * filling));
}

void swallow(Flow& flow, const std::vector<Cell>& cells, double cellArea) {
    double depth = 0;
    for (const Cell cell : cells)
        depth += std::exchange(flow.depth[cell], 0);
    flow.lost.add(depth * cellArea);
}

} // namespace

struct Solver::Workspace {
    Workspace(int rows, int cols)
        : westSide(rows, cols), northSide(rows, cols), centre(rows, cols), spans(std::size_t(rows) + 2) {}

    Span& span(int row) { return spans[std::size_t(row) + 1]; }

    /// Finds the cells that this step can change, and splits their rows into bands of similar work.
    void plan(const Flow& flow, bool raining) {
        const int rows = centre.rows();
        const int cols = centre.cols();
        bands.assign(1, -1);
        int cells = 0;
        for (int r = -1; r <= rows; ++r) {
            Span near = raining ? Span{0, cols} : Span{};
            for (int neighbour = r - 1; neighbour <= r + 1; ++neighbour)
                near.include(flow.wetSpan(neighbour));
            if (!near.empty())
                near = {std::max(near.begin, 0) / Field::block * Field::block - 1,
                        (std::min(near.end, cols) + 1 + Field::block) / Field::block * Field::block - 1};
            // Sides beyond the spans must read as dry.
            if (const Span old = std::exchange(span(r), near); old != near) {
                std::fill(westSide.row(r) + old.begin, westSide.row(r) + old.end, 0);
                std::fill(northSide.row(r) + old.begin, northSide.row(r) + old.end, 0);
            }
            cells += near.end - near.begin;
            if (cells >= cellsInBand || r == rows) {
                bands.push_back(r + 1);
                cells = 0;
            }
        }
    }

    /// Calls work(band, row) for every row that has a span.
    template <class Work>
    void forRows(int threads, const Work& work) {
        const int count = int(bands.size()) - 1;
        const auto task = [&](int band) {
            for (int r = bands[std::size_t(band)]; r < bands[std::size_t(band) + 1]; ++r)
                if (!span(r).empty())
                    work(std::size_t(band), r);
        };
        if (threads == 1 || count <= 2) {
            for (int band = 0; band < count; ++band)
                task(band);
            return;
        }
        Executor::current().share(count, threads, task);
    }

    Pass pass(const Terrain& terrain, const Conditions& conditions, Flow& flow, double dt) {
        return {.ground = terrain.heights().row(0),
                .depth = flow.depth.row(0),
                .eastward = flow.eastward.row(0),
                .southward = flow.southward.row(0),
                .westSide = westSide.row(0),
                .northSide = northSide.row(0),
                .centre = centre.row(0),
                .stride = centre.stride(),
                .perWidth = 1 / terrain.cellSize().width,
                .perHeight = 1 / terrain.cellSize().height,
                .viscosity = conditions.viscosity,
                .roughness = conditions.roughness,
                .rain = conditions.rain,
                .openBorder = conditions.openBorder,
                .dt = dt};
    }

    const RowKernels kernels = rowKernels();
    Field westSide;
    Field northSide;
    Field centre;
    std::vector<Span> spans;
    /// The first row of each band, and the end of the last.
    std::vector<int> bands;
    std::vector<double> bandRates;
};

Solver::Solver(int threads) : m_threads(threads > 0 ? threads : usableCores()) {}

Solver::Solver(const Solver& other) : m_threads(other.m_threads) {}

Solver& Solver::operator=(const Solver& other) {
    m_threads = other.m_threads;
    m_workspace.reset();
    return *this;
}

Solver::~Solver() = default;

std::size_t Solver::bytes() const {
    return m_workspace ? 3 * m_workspace->centre.bytes() : 0;
}

void Solver::rest() {
    m_workspace.reset();
}

double Solver::survey(const Terrain& terrain, const Conditions& conditions, Flow& flow) {
    if (!m_workspace || m_workspace->centre.rows() != terrain.rows() ||
        m_workspace->centre.cols() != terrain.cols())
        m_workspace = std::make_unique<Workspace>(terrain.rows(), terrain.cols());
    Workspace& w = *m_workspace;
    w.plan(flow, conditions.rain > 0);

    const Pass pass = w.pass(terrain, conditions, flow, 0);
    w.bandRates.assign(w.bands.size(), 0);
    w.forRows(m_threads, [&](std::size_t band, int r) {
        w.bandRates[band] = w.kernels.survey(pass, r, w.span(r), w.bandRates[band]);
    });
    const double rate = std::ranges::max(w.bandRates);
    return std::min(rate > 0 ? safety / rate : HUGE_VAL, inflowStep(terrain.cellSize(), conditions));
}

void Solver::step(const Terrain& terrain, const Conditions& conditions, Flow& flow, double dt) {
    Workspace& w = *m_workspace;
    const Pass pass = w.pass(terrain, conditions, flow, dt);
    w.forRows(m_threads, [&](std::size_t, int r) { w.kernels.accelerate(pass, r, w.span(r)); });
    w.forRows(m_threads, [&](std::size_t, int r) { w.kernels.ration(pass, r, w.span(r)); });
    w.forRows(m_threads, [&](std::size_t, int r) {
        w.kernels.transport(pass, r, w.span(r));
        flow.wetSpan(r) = w.span(r);
        flow.trim(r);
    });

    const double area = terrain.cellSize().area();
    flow.added.add(conditions.rain * dt * area * terrain.insideCells());
    for (const Source& source : conditions.sources) {
        flow.setDepth(source.cell, flow.depth[source.cell] + source.rate * dt / area);
        flow.added.add(source.rate * dt);
    }
    swallow(flow, conditions.drains, area);
    if (conditions.openBorder)
        swallow(flow, terrain.rim(), area);
    flow.time += dt;
    ++flow.steps;
}

} // namespace lavina::flood
