#pragma once

#include "core/base/Sliced.h"

#include <QCborMap>

#include <memory>

namespace lavina {

class LongArrays;

/// All that one lab knows about a run, as a copyable value. The worker advances one; frames, undo steps,
/// exports and saved files are all clones of it. A clone is made for every frame, so what is large and
/// rarely changes belongs behind a shared_ptr<const>.
class Experiment {
public:
    virtual ~Experiment() = default;

    virtual std::unique_ptr<Experiment> clone() const = 0;
    /// The memory that a clone may keep alive, for the undo budget.
    virtual std::size_t bytes() const = 0;
    /// Lets go of working memory, which a clone would not have, before it is put aside as an undo step.
    virtual void rest() {}

    /// Moves on by `amount` of the lab's unit (flakes, or simulated seconds), which may be infinite. Takes
    /// what it did off `amount`, and returns false if the deadline cut it short. Every call gets some work
    /// done, even with an expired deadline.
    virtual bool advance(double& amount, const Deadline& deadline) = 0;

    /// Called on the worker, on a clone that is about to be shown, to derive what only views need.
    /// `previous` is the frame before, if any. Returns false if it left out something slow.
    virtual bool prepareFrame(const Experiment* /*previous*/) { return true; }
    /// Adds what prepareFrame() left out, once nothing else is to do. It is dropped if something is.
    virtual Sliced<> completeFrame(Progress& /*progress*/) { co_return; }

    /// The lab's part of an experiment file.
    virtual Sliced<QCborMap> toCbor(Progress& progress) const = 0;
    /// The same, but what is too large to copy may go to `arrays`.
    virtual Sliced<QCborMap> outline(LongArrays& /*arrays*/, Progress& progress) const {
        return toCbor(progress);
    }

protected:
    Experiment() = default;
    Experiment(const Experiment&) = default;
    Experiment& operator=(const Experiment&) = default;
};

} // namespace lavina
