#pragma once

#include "core/sandpile/Sandpile.h"
#include "core/sandpile/records/Bookmark.h"
#include "core/sandpile/records/Curves.h"
#include "core/simulation/Experiment.h"

namespace lavina {
class Fields;
}

namespace lavina::sandpile {

class EventWriter;

/// A start state, the journal of what was done to it, and the pile that came of it.
class SandpileExperiment : public Experiment {
public:
    /// For an available start other than Start::Custom.
    static Sliced<SandpileExperiment> started(Setup setup, Progress& progress);
    /// Takes the size from `heights`, and relaxes them first, outside all counts.
    static Sliced<SandpileExperiment> loaded(Setup setup, const Grid<std::int32_t>& heights,
                                             Progress& progress);
    /// Throws InputError.
    static SandpileExperiment fromFields(const Fields& fields);

    /// A new experiment with another set-up. A custom start stays as long as the size does, and then
    /// gives way to the critical one.
    Sliced<SandpileExperiment> restarted(Setup setup, Progress& progress) const;

    const Setup& setup() const { return m_setup; }
    const Sandpile& pile() const { return m_pile; }
    /// With the standard fit ranges.
    Curve curve() const;
    const Bookmark& lastAvalanche() const { return m_last; }
    const Bookmark& largestAvalanche() const { return m_largest; }

    // Each of these first completes an unfinished avalanche.

    bool advance(double& flakes, const Deadline& deadline) override;
    /// Drops flakes until `sink` returns false. Returns false if the deadline came first.
    bool dropUntil(const Deadline& deadline, const DropSink& sink);
    /// Drops one flake on `cell` unless it has `landed`, and completes its avalanche as time allows.
    bool dropAt(Cell cell, bool& landed, const Deadline& deadline);
    Sliced<> drop(const Drops& drops, Progress& progress, DropSink sink = nullptr);
    Sliced<> edit(const Stroke& stroke, Progress& progress);
    Sliced<> finish(Progress& progress);

    void setDrive(Drive drive) { m_setup.drive = drive; }

    /// Runs the journal again from the start, until `visit` returns false.
    Sliced<> replay(std::function<bool(const Sandpile&, const Drop&)> visit, Progress& progress) const;
    Sliced<> writeEvents(EventWriter& writer, Progress& progress) const;
    const Heights& startHeights() const { return *m_start; }

    /// Only in a frame. Inside an unfinished avalanche some are HM or more.
    const std::shared_ptr<const Heights>& heights() const { return m_heights; }
    /// Only in a frame: the last avalanche, or null if there is none or it has not been traced yet.
    const std::shared_ptr<const Replay>& traced() const { return m_traced; }

    std::unique_ptr<Experiment> clone() const override { return std::make_unique<SandpileExperiment>(*this); }
    std::size_t bytes() const override;
    bool prepareFrame(const Experiment* previous) override;
    Sliced<> completeFrame(Progress& progress) override;
    Sliced<QCborMap> toCbor(Progress& progress) const override;

private:
    SandpileExperiment(const Setup& setup, Heights start);
    SandpileExperiment(const Setup& setup, std::shared_ptr<const Heights> start, Sandpile pile);

    bool play(const Drops& drops, std::int64_t& next, const Deadline& deadline, const DropSink& sink);
    bool drive(std::int64_t& flakes, const Deadline& deadline, const DropSink& sink);
    void updateBookmarks();
    QCborMap wholeDropsCbor(const Heights& beforeLast, const Heights& beforeLargest) const;

    Setup m_setup;
    std::shared_ptr<const Heights> m_start;
    Journal m_journal;
    Sandpile m_pile;
    std::shared_ptr<const Checkpoint> m_checkpoint; ///< the latest; it precedes an unfinished drop
    Bookmark m_last;
    Bookmark m_largest;

    std::shared_ptr<const Heights> m_heights;
    std::shared_ptr<const Replay> m_traced;
    Clock::time_point m_nextTrace;
};

} // namespace lavina::sandpile
