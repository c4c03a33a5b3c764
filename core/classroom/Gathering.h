#pragma once

#include "core/classroom/LabResults.h"

namespace lavina {

/// One of a class's files.
struct Submission {
    enum class Status {
        Pooled,
        OtherSetup,
        RepeatedSeed,
        Handout, ///< the lesson itself
        Damaged
    };

    /// Those without it have no results and no answers.
    bool isWork() const { return status != Status::Handout && status != Status::Damaged; }
    /// The student's name, or else the file's.
    QString label() const;

    QString file;
    QString name = {};
    QString lab = {};
    LabResult result = {};
    QStringList answers = {}; ///< to Gathering::questions; the last may be missing
    Status status = Status::Pooled;
    QString remark = {}; ///< why it is not pooled
};

/// Of one column of the summary, over the pooled files that have a value there.
struct Spread {
    std::int64_t count = 0;
    std::optional<double> mean = {};
    std::optional<double> deviation = {}; ///< the sample's standard deviation
};

/// A class's files, compared. Those with the commonest set-up are pooled, and of those with one seed the
/// longest.
struct Gathering {
    std::int64_t pooledCount() const;
    /// Of the sizes, on their standard range.
    std::optional<double> pooledExponent() const;
    Spread spreadOf(const std::string& column) const;

    std::vector<Submission> files; ///< by name
    QStringList questions;
    QString lab; ///< of the pooled files
    /// If they are piles: the sum of their histograms and of their drops.
    std::optional<sandpile::Curve> pooled;
};

/// Nothing if the summary lacks that column.
Summary::Value valueIn(const Summary& summary, const std::string& column);

/// Puts the experiments in and below each folder in its place, in the order of their paths.
Sliced<QStringList> filesToGather(QStringList paths, Progress& progress);

/// No file can make it fail. Questions are in `language` where their lesson has it.
Sliced<Gathering> gather(QStringList files, QString language, Progress& progress);

} // namespace lavina
