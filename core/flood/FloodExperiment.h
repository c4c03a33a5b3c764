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
    enum class Brush { Pour, Soak, Raise, Dig, Wall, RemoveWall };

    Brush brush = Brush::Pour;
    /// A layer, or the level of a wall's top.
    double amount = 0; // m
    /// Each at most once. Those outside the terrain are skipped.
    std::vector<Cell> cells;
};

/// A flood, and the liquid that it began with. Its unit of advance is the simulated second.
///
/// It may have a second liquid, in a simulation that shares the time, the ground and every change.
class FloodExperiment : public Experiment {
public:
    /// `scene` names the Scene that `start` came from, if any.
    explicit FloodExperiment(const InitialState& start, std::string scene = {}, int threads = 0);
    /// Throws InputError.
    static Sliced<FloodExperiment> read(Fields fields, const Progress& progress, int threads = 0);
    /// The same, in one go.
    static FloodExperiment fromFields(const Fields& fields, int threads = 0);

    const Simulation& simulation(std::size_t liquid = 0) const { return m_simulations[liquid]; }
    std::size_t liquidCount() const { return m_simulations.size(); }
    const std::string& scene() const { return m_scene; }
    /// The liquid of time 0, on the present ground and under the present conditions.
    InitialState start() const;
    const Field& startDepth() const { return m_startDepth; }

    /// What is poured or soaked up at time 0 belongs to the start.
    void apply(const Dab& dab);
    /// The viscosity is the first liquid's.
    void setConditions(Conditions conditions);
    void setGauges(const std::vector<Cell>& cells);
    /// Skips cells outside the terrain, and any beyond the most that are allowed.
    void addFloats(const std::vector<Cell>& cells);
    void removeFloats();

    /// As Simulation::advanceTo(). Until both have settled, a liquid that has stands still.
    bool advanceTo(double time, const Deadline& deadline, Simulation::Until until);
    /// An infinite amount ends when the liquid has settled.
    bool advance(double& seconds, const Deadline& deadline) override;
    std::unique_ptr<Experiment> clone() const override { return std::make_unique<FloodExperiment>(*this); }
    std::size_t bytes() const override;
    void rest() override;
    bool prepareFrame(const Experiment* previous) override;
    Sliced<QCborMap> toCbor(Progress& progress) const override;
    Sliced<QCborMap> outline(LongArrays& arrays, Progress& progress) const override;

    /// The books at the present time. A frame has them ready.
    Sample books(std::size_t liquid = 0) const {
        return m_frameBooks.empty() ? simulation(liquid).books() : m_frameBooks[liquid];
    }

private:
    FloodExperiment(std::vector<Simulation> simulations, Field startDepth, std::string scene);

    void pour(const Dab& dab);
    void reshape(const Dab& dab);
    bool advanceBoth(double time, const Deadline& deadline, Simulation::Until until);

    std::vector<Simulation> m_simulations;
    Field m_startDepth;
    std::string m_scene;
    std::vector<Sample> m_frameBooks;
};

} // namespace lavina::flood
