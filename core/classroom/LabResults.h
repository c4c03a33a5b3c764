#pragma once

#include "core/io/ExperimentFile.h"
#include "core/io/Summary.h"
#include "core/sandpile/records/Curves.h"

// What the classroom needs to know of each lab. All of it throws InputError for a damaged experiment.
namespace lavina {

/// What one saved experiment came to.
struct LabResult {
    Summary summary;
    /// What must be the same for two runs to be pooled. Grids are there as their digests.
    QCborMap setup = {};
    std::optional<Seed> seed = {};
    double length = 0; ///< in the lab's unit
    std::optional<sandpile::Curve> curve = {};
};

Sliced<LabResult> resultOf(ExperimentData data, Progress& progress);

/// A column of the summary that is worth showing to a class.
struct MainFigure {
    std::string column;
    QString title;
};

std::vector<MainFigure> mainFigures(const QString& lab);

/// Whether the lab's runs depend on a seed.
bool hasSeed(const QString& lab);
/// The stored experiment as it would have begun with another seed.
Sliced<QCborMap> reseeded(ExperimentData data, Seed seed, Progress& progress);

void checkPins(const QString& lab, const std::vector<Fields>& pins);

} // namespace lavina
