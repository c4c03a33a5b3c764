#include "core/bubbles/BubblesModel.h"

#include "core/bubbles/Files.h"

namespace lavina::bubbles {
namespace {

// A real bubble crosses the glass in under a second, and one in honey takes minutes.
constexpr LabModel::Pace bubblesPace{
    .slowest = 0.02, .fastest = 100, .initial = 0.2, .step = 0.05, .offersFlatOut = false};

std::unique_ptr<Experiment> readBubbles(const Fields& fields, Progress& progress) {
    return std::make_unique<BubblesExperiment>(recipeFrom(fields), progress);
}

} // namespace

BubblesModel::BubblesModel(QObject* parent)
    : LabModel(labName, bubblesPace, std::make_unique<BubblesExperiment>(Settings(), freshSeed()),
               readBubbles, parent) {}

std::shared_ptr<const Glass> BubblesModel::glass() const {
    const auto frame = frameAs<BubblesExperiment>();
    return {frame, &frame->glass()};
}

void BubblesModel::configure(const Settings& settings, Seed seed) {
    replace<BubblesExperiment>(tr("New glass"), [=](const BubblesExperiment&, Progress&) {
        return BubblesExperiment(settings, seed);
    });
}

void BubblesModel::release(double x, double depth) {
    edit<BubblesExperiment>(tr("Release a bubble"), [x, depth, diameter = m_releaseDiameter](
                                                        BubblesExperiment& experiment, Progress&) {
        experiment.glass().release(x, depth, diameter);
    });
}

void BubblesModel::releaseRace() {
    edit<BubblesExperiment>(
        tr("Race"), [](BubblesExperiment& experiment, Progress&) { experiment.glass().releaseRace(); });
}

void BubblesModel::setUp(const QJsonObject& setup) {
    // A lesson names only the fields of the experiment file that differ from the defaults.
    QCborMap fields = recipeToCbor({});
    for (const auto& [key, value] : QCborMap::fromJsonObject(setup))
        fields[key] = value;
    stop();
    replace<BubblesExperiment>(
        tr("Lesson"), [fields, race = setup["race"].toBool()](const BubblesExperiment&, Progress& progress) {
            BubblesExperiment experiment(recipeFrom({fields, tr("Lesson")}), progress);
            if (race)
                experiment.glass().releaseRace();
            return experiment;
        });
}

void BubblesModel::reset() {
    replace<BubblesExperiment>(tr("Reset"), [](const BubblesExperiment& current, Progress&) {
        return BubblesExperiment(current.glass().settings(), current.glass().recipe().seed);
    });
}

} // namespace lavina::bubbles
