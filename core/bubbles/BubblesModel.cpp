#include "core/bubbles/BubblesModel.h"

#include "core/bubbles/Files.h"

namespace lavina::bubbles {
namespace {

// A real bubble crosses the glass in under a second, and one in honey takes minutes.
constexpr Pace::Limits bubblesPace{
    .slowest = 0.02, .fastest = 100, .initial = 0.2, .step = 0.05, .offersFlatOut = false};

Sliced<std::unique_ptr<Experiment>> readBubbles(const Fields& fields, Progress& progress) {
    const Recipe recipe = recipeFrom(fields);
    BubblesExperiment experiment = co_await BubblesExperiment::replayed(recipe, progress);
    co_return std::make_unique<BubblesExperiment>(std::move(experiment));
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
    replace<BubblesExperiment>("settings", tr("New glass"),
                               [=](const BubblesExperiment&, Progress&) -> Sliced<BubblesExperiment> {
                                   co_return BubblesExperiment(settings, seed);
                               });
}

void BubblesModel::showScene(const Scene& scene, Seed seed) {
    configure(scene.settings, seed);
    setSpeed(scene.speed);
    setStepInterval(scene.step);
    setReleaseDiameter(scene.releaseDiameter);
}

void BubblesModel::setReleaseDiameter(double metres) {
    if (std::exchange(m_releaseDiameter, metres) != metres)
        emit releaseDiameterChanged(metres);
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

void BubblesModel::setUpFrom(const Fields& lesson) {
    const Settings settings = settingsFrom(lesson, lesson.chosen());
    const auto seed = Seed(lesson.chosen()(seedParameter()).value_or(freshSeed()));
    const bool race = lesson.has("race") && lesson.flag("race");
    lesson.requireAllRead();
    stop();
    const Scene& scene = scenes()[std::size_t(lesson.chosen()(parameters()["scene"]).value_or(0))];
    setStepInterval(scene.step);
    setReleaseDiameter(scene.releaseDiameter);
    replace<BubblesExperiment>("lesson", tr("Lesson"),
                               [=](const BubblesExperiment&, Progress&) -> Sliced<BubblesExperiment> {
                                   BubblesExperiment experiment(settings, seed);
                                   if (race)
                                       experiment.glass().releaseRace();
                                   co_return experiment;
                               });
}

void BubblesModel::reset() {
    replace<BubblesExperiment>(
        "reset", tr("Reset"), [](const BubblesExperiment& current, Progress&) -> Sliced<BubblesExperiment> {
            co_return BubblesExperiment(current.glass().settings(), current.glass().recipe().seed);
        });
}

} // namespace lavina::bubbles
