#include "core/flood/Scenes.h"

#include "core/simulation/Random.h"

// Shapes use only arithmetic and square roots, so that a scene is the same on every machine.
namespace lavina::flood {
namespace {

template <class Function>
Grid<double> tabulate(int rows, int cols, const Function& valueAt) {
    Grid<double> grid(rows, cols);
    for (int r = 0; r < rows; ++r)
        for (int c = 0; c < cols; ++c)
            grid(r, c) = valueAt(r, c);
    return grid;
}

double squared(double x) {
    return x * x;
}

/// Rises smoothly from 0 to 1 as x does.
double ease(double x) {
    x = std::clamp(x, 0.0, 1.0);
    return x * x * (3 - 2 * x);
}

/// 1 at the centre, falling smoothly to 0 at `radius`.
double bump(double dx, double dy, double radius) {
    return ease(1 - std::sqrt(dx * dx + dy * dy) / radius);
}

/// Smooth random relief of about ±1, with the largest features `wavelength` cells apart.
Grid<double> relief(int side, int wavelength, Seed seed) {
    Random random(seed, 0);
    Grid<double> sum(side, side);
    for (double weight = 1; wavelength >= 4; wavelength /= 2, weight *= 0.42) {
        const int knots = side / wavelength + 2;
        const auto slope = [&](int, int) { return 4 * random.uniform() - 2; };
        const Grid<double> south = tabulate(knots, knots, slope);
        const Grid<double> east = tabulate(knots, knots, slope);
        for (int r = 0; r < side; ++r) {
            for (int c = 0; c < side; ++c) {
                for (int corner = 0; corner < 4; ++corner) {
                    const Cell knot{r / wavelength + corner / 2, c / wavelength + corner % 2};
                    const double y = (r + 0.5) / wavelength - knot.row;
                    const double x = (c + 0.5) / wavelength - knot.col;
                    sum(r, c) += weight * ease(1 - std::abs(x)) * ease(1 - std::abs(y)) *
                                 (x * east[knot] + y * south[knot]);
                }
            }
        }
    }
    return sum;
}

Start dryStart(const Grid<double>& heights, double cellSize) {
    return {std::make_shared<Terrain>(heights, CellSize{cellSize, cellSize}),
            Grid<double>(heights.rows(), heights.cols())};
}

/// Fills the first `rows` and `cols` up to a level.
void fill(Start& start, int rows, int cols, double level) {
    for (int r = 0; r < rows; ++r)
        for (int c = 0; c < cols; ++c)
            start.depth(r, c) = std::max(0.0, level - start.terrain->heights()[{r, c}]);
}

Start valleyScene() {
    constexpr int side = 256;
    const Grid<double> rough = relief(side, 64, 11);
    const auto height = [&](int r, int c) {
        const double y = double(r) / side;
        const double x = double(c) / side;
        const double river = 0.36 + 0.36 * ease((y - 0.2) / 0.26) - 0.42 * ease((y - 0.47) / 0.27) +
                             0.25 * ease((y - 0.74) / 0.3);
        const double banks = ease(std::abs(x - river) / 0.42);
        const double floor = 13 * (1 - y) - 6 * bump(x - 0.36, 1.5 * (y - 0.13), 0.3);
        return 4 + floor + 20 * banks * (1.2 - 0.7 * y) + (1.3 + 7 * banks) * rough(r, c);
    };
    Start start = dryStart(tabulate(side, side, height), 2);
    fill(start, 58, side, 20);
    start.conditions = {.roughness = 0.03, .openBorder = true, .sources = {{{24, 92}, 60}}};
    return start;
}

Start basinScene() {
    Start start = flatStart(5, 5, {});
    start.depth(2, 2) = 10;
    return start;
}

Start tableScene() {
    constexpr int side = 81;
    Start start = flatStart(side, side, {0.005, 0.005});
    constexpr double volume = 100e-6; // m³
    start.depth = tabulate(side, side, [](int r, int c) {
        return std::max(0.0, 1 - (squared(r - side / 2) + squared(c - side / 2)) / squared(8));
    });
    double sum = 0;
    for (const double depth : start.depth)
        sum += depth;
    for (double& depth : start.depth)
        depth *= volume / (sum * start.terrain->cellSize().area());
    start.conditions.viscosity = findLiquid("honey")->kinematicViscosity();
    return start;
}

/// A large pool drains along a channel to a leak far away, while a pond behind a ridge stays full.
Start leakScene() {
    const auto height = [](int r, int c) {
        const double course = 44 - 26 * ease((c - 30) / 26.0) + 8 * ease((c - 60) / 24.0);
        const double channel =
            ease(1.3 - std::abs(r - course) / 6) * ease((c - 16) / 8.0) * ease((88 - c) / 6.0);
        const double pool = bump(r - 38, c - 20, 22);
        const double pond = bump(r - 51, c - 70, 14);
        const double dug = 1 - (1 - channel) * (1 - ease(1.6 * pool)) * (1 - ease(1.6 * pond));
        const double floor = 0.02 + 0.0015 * std::sqrt(squared(r - 26) + squared(c - 81));
        return 0.4 + dug * (floor - 0.4);
    };
    Start start = dryStart(tabulate(72, 96, height), 0.1);
    fill(start, 72, 96, 0.3);
    start.conditions = {.roughness = 0.015, .drains = {{26, 81}}};
    return start;
}

Start spillScene() {
    const auto height = [](int r, int c) { return c != 20 ? 0.0 : r >= 8 && r < 17 ? 1.0 : 2.0; };
    Start start = dryStart(tabulate(25, 41, height), 1);
    fill(start, 25, 20, 1.5);
    return start;
}

Start hillsScene() {
    constexpr int side = 192;
    const Grid<double> rough = relief(side, 64, 4);
    Start start =
        dryStart(tabulate(side, side, [&](int r, int c) { return 20 + 9 * rough(r, c) - 0.04 * r; }), 5);
    start.conditions = {.roughness = 0.04, .rain = 100e-3 / 3600, .openBorder = true};
    return start;
}

} // namespace

std::span<const Scene> scenes() {
    static constexpr Scene table[] = {
        {"valley", valleyScene, 2, 12}, {"basin", basinScene, 1, 1},  {"table", tableScene, 1, 1},
        {"leak", leakScene, 5, 10},     {"spill", spillScene, 1, 10}, {"hills", hillsScene, 60, 300},
    };
    return table;
}

const Scene* findScene(std::string_view name) {
    const auto all = scenes();
    const auto found = std::ranges::find(all, name, &Scene::name);
    return found == all.end() ? nullptr : &*found;
}

Start flatStart(int rows, int cols, CellSize cellSize) {
    const Grid<double> zeros(rows, cols);
    return {std::make_shared<Terrain>(zeros, cellSize), zeros};
}

} // namespace lavina::flood
