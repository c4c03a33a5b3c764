#pragma once

#include "core/flood/Simulation.h"
#include "core/io/Fields.h"
#include "core/simulation/Experiment.h"

#include <QString>

#include <string>

namespace lavina::flood {

inline const QString labName = QStringLiteral("flood");

/// One touch of a brush.
struct Dab {
    enum class Brush { Pour, Soak, Raise, Dig };

    Brush brush = Brush::Pour;
    double amount = 0; // m
    /// Each at most once. Those outside the terrain are skipped.
    std::vector<Cell> cells;
};

/// A flood, and the liquid that it began with. Its unit of advance is the simulated second.
class FloodExperiment : public Experiment {
public:
    /// `scene` names the Scene that `start` came from, if any.
    explicit FloodExperiment(const InitialState& start, std::string scene = {}, int threads = 0);
    /// Throws InputError.
    static Sliced<FloodExperiment> read(Fields fields, const Progress& progress, int threads = 0);
    /// The same, in one go.
    static FloodExperiment fromFields(const Fields& fields, int threads = 0);

    Simulation& simulation() { return m_simulation; }
    const Simulation& simulation() const { return m_simulation; }
    const std::string& scene() const { return m_scene; }
    /// The liquid of time 0, on the present ground and under the present conditions.
    InitialState start() const;

    /// What is poured or soaked up at time 0 belongs to the start.
    void apply(const Dab& dab);

    /// An infinite amount ends when the liquid has settled.
    bool advance(double& seconds, const Deadline& deadline) override;
    std::unique_ptr<Experiment> clone() const override { return std::make_unique<FloodExperiment>(*this); }
    std::size_t bytes() const override;
    void rest() override { m_simulation.solver().rest(); }
    bool prepareFrame(const Experiment* previous) override;
    Sliced<QCborMap> toCbor(Progress& progress) const override;

    /// The books at the present time. A frame has them ready.
    Sample books() const { return m_frameBooks ? *m_frameBooks : m_simulation.books(); }

private:
    FloodExperiment(Simulation simulation, Grid<double> startDepth, std::string scene);

    Simulation m_simulation;
    std::shared_ptr<const Grid<double>> m_startDepth;
    std::string m_scene;
    std::optional<Sample> m_frameBooks;
};

} // namespace lavina::flood
