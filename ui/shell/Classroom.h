#pragma once

#include "core/classroom/Desk.h"

#include <QObject>
#include <QSet>

#include <map>

namespace lavina {

class LabModel;
class MainWindow;

/// Each lab's desk: the lesson that someone is taking or writing there. It outlives the panels that show it.
/// What names no model is about the lab that is shown.
class Classroom : public QObject {
    Q_OBJECT

public:
    explicit Classroom(MainWindow& window) : m_window(window) {}

    /// From now on, the model's files hold its desk.
    void watch(LabModel& model);
    /// Takes the built-in lessons in the present language, also those under way.
    void translate();
    const std::vector<Lesson>& builtIn() const { return m_builtIn; }

    /// Null without a lesson.
    const Coursework* work() const;
    /// The teacher is trying a draft as a student.
    bool isTrial() const;
    /// The built-in one after the present one, if that is built in.
    const Lesson* nextLesson() const;

    /// Opens an experiment, and then its desk. `path` is empty for unsaved work.
    void open(LabModel& model, const QString& path, const ExperimentData& data,
              const std::optional<Desk>& desk);
    /// Takes `desk` once the model has replaced its experiment, as it is about to.
    void await(LabModel& model, const QString& path, const std::optional<Desk>& desk);
    /// False if the model's file holds other work than that on the desk, which a save would wipe out.
    bool maySaveInPlace(const LabModel& model) const;
    /// For a file of the present work, without a suffix.
    QString suggestedName(const LabModel& model) const;

    // Taking a lesson. Whatever would end it asks about unsaved answers first.

    void begin(const Lesson& lesson);
    void setUpAgain();
    void leave();
    /// After the last step it begins the next lesson.
    void next();
    void back();
    void setName(const QString& name);
    void setAnswer(const QString& answer);

    // Writing one.

    void makeLesson();
    void copyLesson();
    void editDraft(const Coursework& draft);
    /// Calls `use` with the draft and all that is on screen, unless it lacks a title or a text.
    void finishDraft(std::function<void(const Lesson&)> use);
    void tryDraft();
    void endTrial();
    /// The draft is in a file now.
    void draftSaved(const Lesson& lesson);

signals:
    /// Not for what is being typed.
    void changed();

private:
    struct Seat {
        std::optional<Coursework> work = {};
        std::optional<Coursework> tried = {}; ///< the draft, during a trial
        QString file = {};                    ///< that holds `work`
        bool hasUnsavedText = false;
        int ticket = 0; ///< tells which set-up is the latest
    };

    Seat& seat() const;
    Desk deskOf(const LabModel& model) const;
    void confirmEnding(LabModel& model, const std::function<void()>& then);
    void start(const Lesson& lesson, const std::optional<Coursework>& tried = {});
    void setUp(const Coursework& work, const std::optional<Coursework>& tried, bool isOtherWork);
    void afterReplacement(LabModel& model, std::function<void()> then);
    void arrange(LabModel& model, const Lesson& lesson);
    void setWork(const LabModel& model, std::optional<Coursework> work, std::optional<Coursework> tried = {});
    void touch();

    MainWindow& m_window;
    mutable std::map<const LabModel*, Seat> m_seats;
    std::vector<Lesson> m_builtIn;
    QSet<QString> m_filesWithWork;
    QString m_typedName; ///< goes on to the next lesson
};

} // namespace lavina
