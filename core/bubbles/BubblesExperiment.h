#pragma once

#include "core/bubbles/Glass.h"
#include "core/simulation/Experiment.h"

#include <QCoreApplication>

namespace lavina::bubbles {

class BubblesExperiment : public Experiment {
    Q_DECLARE_TR_FUNCTIONS(BubblesExperiment)

public:
    BubblesExperiment(const Settings& settings, Seed seed) : m_glass(settings, seed) {}
    /// Runs the recipe again.
    static Sliced<BubblesExperiment> replayed(Recipe recipe, Progress& progress);

    Glass& glass() { return m_glass; }
    const Glass& glass() const { return m_glass; }

    std::unique_ptr<Experiment> clone() const override { return std::make_unique<BubblesExperiment>(*this); }
    std::size_t bytes() const override;
    /// Throws an Error once the glass is overfull.
    bool advance(double& seconds, const Deadline& deadline) override;
    Sliced<QCborMap> toCbor(Progress& progress) const override;

private:
    Sliced<> reach(double time, double end, Progress& progress);
    void requireRoom(std::size_t most) const;

    Glass m_glass;
};

} // namespace lavina::bubbles
