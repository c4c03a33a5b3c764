#pragma once

#include "core/base/Range.h"
#include "core/simulation/Pace.h"

#include <QCborArray>
#include <QCborMap>
#include <QJsonObject>
#include <QStringList>

#include <optional>
#include <vector>

namespace lavina {

/// An experiment to start from, and the steps that lead through it. docs/lesson-format.md defines the fields.
/// All texts are plain.
struct Lesson {
    static constexpr int maxSteps = 50;
    static constexpr int maxButtons = 4;
    static constexpr int maxLine = 200;  ///< characters of a title or a name
    static constexpr int maxText = 4000; ///< and of any other text
    static constexpr Range stepIntervals{1e-6, 1e9};

    struct Step {
        enum Kind { Predict, Watch, Explain };

        Kind kind = Predict;
        QString text = {};
        QString question = {}; ///< if there is one, students get a box for their answer
        QStringList buttons = {};

        bool isEmpty() const { return text.trimmed().isEmpty() && question.trimmed().isEmpty(); }
        bool operator==(const Step&) const = default;
    };

    /// The texts and questions of all steps.
    QString text() const;

    QString id; ///< of a built-in lesson: its file's name without the suffix
    QString lab;
    QString title;
    std::vector<Step> steps;

    QJsonObject setup;
    QCborMap start;  ///< a whole experiment, in place of `setup`
    QCborArray pins; ///< that are there from the start
    QJsonObject view;
    double speed = flatOut;
    std::optional<double> stepInterval; ///< simulated seconds, or none for the lab's own
    bool ownSeed = false;               ///< each student gets another
};

/// The actions that a step of this lab may show as buttons, by their object names. None for an unknown lab.
QStringList lessonButtons(const QString& lab);

// The readers throw an InputError that names `source` and the field. A text that comes in several languages
// is taken in `language` if possible. The lab checks `setup` and `start` when it takes them.
Lesson readLesson(const QCborMap& map, const QString& source, const QString& language);
Lesson readLessonJson(const QByteArray& json, const QString& source, const QString& language);

/// Refuses a value of another type than the page's own `view` has under that key.
void checkView(const Lesson& lesson, QJsonObject view);

QCborMap lessonCbor(const Lesson& lesson);

/// The built-in ones, in the order of their files' names.
std::vector<Lesson> loadLessons(const QString& language);

} // namespace lavina
