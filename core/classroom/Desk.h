#pragma once

#include "core/base/Random.h"
#include "core/classroom/Lesson.h"
#include "core/io/ExperimentFile.h"

namespace lavina {

/// Where someone is in a lesson, and what they have written.
struct Coursework {
    const Lesson::Step& currentStep() const { return lesson.steps[std::size_t(step)]; }
    bool isAtEnd() const { return step + 1 == std::ssize(lesson.steps); }

    Lesson lesson;
    int step = 0;
    QString name = {};
    QStringList answers = {};      ///< by step; the last may be missing
    std::optional<Seed> seed = {}; ///< the student's own, if the lesson gives one
    bool isDraft = false;          ///< a teacher is writing the lesson
};

/// What a file holds beside its experiment. docs/file-format.md defines the fields.
struct Desk {
    double speed = flatOut;
    QJsonObject view = {};
    QCborArray pins = {};
    std::optional<Coursework> work = {};
    std::optional<double> stepInterval = {}; ///< as a lesson's
    /// The file is `work`'s lesson as a teacher hands it out, and nobody's work.
    bool isHandout = false;
};

/// Empty if the file has none. Throws an InputError that names the field.
std::optional<Desk> readDesk(const ExperimentData& data, const QString& language);
QCborMap deskCbor(const Desk& desk);

/// Writes a file for students, whose experiment is the lesson's start.
Sliced<> writeHandout(Output& output, Lesson lesson, Progress& progress);

/// What writeHandout() wrote, or a .json file like the built-in ones. Throws InputError.
Sliced<Lesson> readLessonFile(QString path, QString language, Progress& progress);

/// For LabModel::restorePins(). Throws InputError unless all are maps.
std::vector<Fields> pinFields(const QCborArray& pins, const QString& source);

} // namespace lavina
