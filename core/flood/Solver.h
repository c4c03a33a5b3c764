#pragma once

#include "core/flood/Conditions.h"
#include "core/flood/Flow.h"
#include "core/flood/Terrain.h"

#include <memory>

namespace lavina::flood {

/// Advances a Flow by the local-inertial shallow-water equations, as docs/flood.md describes them. The
/// result is the same, bit for bit, with any number of threads and any width of vector.
///
/// It holds only working memory, which it takes on first use and a copy does not inherit.
class Solver {
public:
    /// 0 threads stands for one on each core.
    explicit Solver(int threads = 0);
    Solver(const Solver& other);
    Solver& operator=(const Solver& other);
    ~Solver();

    /// The longest stable step from `flow`, in seconds. It is infinite if nothing can move.
    double survey(const Terrain& terrain, const Conditions& conditions, Flow& flow);
    /// Takes one step no longer than that. `flow` must be, or be a copy of, the one just surveyed.
    void step(const Terrain& terrain, const Conditions& conditions, Flow& flow, double dt);

    /// The working memory, which rest() gives up.
    std::size_t bytes() const;
    void rest();

private:
    struct Workspace;

    int m_threads;
    std::unique_ptr<Workspace> m_workspace;
};

} // namespace lavina::flood
