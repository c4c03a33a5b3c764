#include "core/classroom/LabResults.h"

#include "core/base/Error.h"
#include "core/bubbles/BubblesExperiment.h"
#include "core/bubbles/Files.h"
#include "core/flood/FloodExperiment.h"
#include "core/flood/Results.h"
#include "core/sandpile/Names.h"
#include "core/sandpile/SandpileExperiment.h"
#include "core/sandpile/medium/SetupFile.h"
#include "core/sandpile/records/PinFile.h"
#include "core/sandpile/records/Tables.h"

#include <QCryptographicHash>

namespace lavina {
namespace {

struct LabResults {
    Q_DECLARE_TR_FUNCTIONS(LabResults)
};

QByteArray digestOfField(const ExperimentData& data, const char* key) {
    return QCryptographicHash::hash(data.stored.value(QLatin1String(key)).toCbor(),
                                    QCryptographicHash::Sha256);
}

Sliced<LabResult> pileResult(const ExperimentData& data, Progress& progress) {
    using namespace lavina::sandpile;
    const SandpileExperiment pile = co_await SandpileExperiment::fromFields(data.fields, progress);
    const Curve curve = pile.curve();
    QCborMap setup = setupCbor(curve.setup, false);
    setup.remove(QLatin1String("seed"));
    if (curve.setup.start == Start::Custom)
        setup[QLatin1String("start")] = digestOfField(data, "start_heights");
    const LabResult result{summaryOf(curve), setup, curve.setup.seed, double(curve.totals.drops), curve};
    co_return result;
}

Sliced<LabResult> floodResult(const ExperimentData& data, Progress& progress) {
    const flood::FloodExperiment experiment = co_await flood::FloodExperiment::read(data.fields, progress, 1);
    QCborMap setup = data.stored.value(QLatin1String("conditions")).toMap();
    for (const char* key : {"terrain", "start_depth"})
        setup[QLatin1String(key)] = digestOfField(data, key);
    const LabResult result{flood::summaryOf(experiment.simulation()), setup};
    co_return result;
}

Sliced<LabResult> bubblesResult(const ExperimentData& data, Progress& progress) {
    using namespace lavina::bubbles;
    const Recipe recipe = recipeFrom(data.fields);
    const BubblesExperiment experiment = co_await BubblesExperiment::replayed(recipe, progress);
    const LabResult result{summaryOf(recipe, experiment.glass().born(), experiment.glass().popped()),
                           cborOf(parameters(), recipe.settings), recipe.seed, recipe.time};
    co_return result;
}

} // namespace

Sliced<LabResult> resultOf(ExperimentData data, Progress& progress) {
    if (data.lab == sandpile::labName)
        co_return co_await pileResult(data, progress);
    if (data.lab == flood::labName)
        co_return co_await floodResult(data, progress);
    if (data.lab == bubbles::labName)
        co_return co_await bubblesResult(data, progress);
    throw InputError(
        LabResults::tr("%1 belongs to a lab that this Lavina lacks: %2").arg(data.name, data.lab.left(80)));
}

std::vector<MainFigure> mainFigures(const QString& lab) {
    if (lab == sandpile::labName) {
        return {{"seed", LabResults::tr("Seed")},
                {"drops", LabResults::tr("Drops")},
                {"avalanches", LabResults::tr("Avalanches")},
                {"largest", LabResults::tr("Largest")},
                {"mean_avalanche_size", LabResults::tr("Mean size")},
                {"mean_size", LabResults::tr("Size per drop")},
                {"size_exponent", LabResults::tr("Exponent τ")},
                {"mean_height", LabResults::tr("Mean height")}};
    }
    if (lab == flood::labName) {
        return {{"time", LabResults::tr("Time (s)")},
                {"volume", LabResults::tr("Volume (m³)")},
                {"lost", LabResults::tr("Lost (m³)")},
                {"wet_area", LabResults::tr("Wet area (m²)")},
                {"max_depth", LabResults::tr("Greatest depth (m)")}};
    }
    return {{"seed", LabResults::tr("Seed")},
            {"time", LabResults::tr("Time (s)")},
            {"born", LabResults::tr("Born")},
            {"popped", LabResults::tr("Popped")}};
}

bool hasSeed(const QString& lab) {
    return lab != flood::labName;
}

Sliced<QCborMap> reseeded(ExperimentData data, Seed seed, Progress& progress) {
    if (data.lab == sandpile::labName) {
        const auto pile = co_await sandpile::SandpileExperiment::fromFields(data.fields, progress);
        // A pile that was only painted on keeps its picture.
        const bool onlyPainted = pile.pile().totals().drops == 0 &&
                                 !data.stored.value(QLatin1String("journal")).toArray().isEmpty();
        if (!onlyPainted) {
            sandpile::Setup setup = pile.setup();
            setup.seed = seed;
            const sandpile::SandpileExperiment fresh = co_await pile.restarted(setup, progress);
            co_return co_await fresh.toCbor(progress);
        }
    }
    if (hasSeed(data.lab))
        data.stored[QLatin1String("seed")] = qint64(seed);
    co_return data.stored;
}

void checkPins(const QString& lab, const std::vector<Fields>& pins) {
    if (lab == sandpile::labName)
        sandpile::pinsFrom(pins);
    else if (!pins.empty())
        pins.front().require(false, "pins");
}

} // namespace lavina
