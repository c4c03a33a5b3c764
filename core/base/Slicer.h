#pragma once

#include "core/base/Sliced.h"

#include <functional>

namespace lavina {

/// Does a piece of slow work one slice at a time, on whichever thread calls it next.
class Slicer {
public:
    using Work = std::function<Sliced<>(Progress&)>;

    explicit Slicer(Work work) : m_work(std::move(work)) {}

    /// Any thread may watch or cancel it.
    Progress& progress() { return m_progress; }

    /// Returns true when the work is done, or throws what it throws. Either lets go of all that it owns.
    bool advance(const Deadline& slice) try {
        m_progress.m_slice = slice;
        m_progress.check();
        if (m_begun)
            m_begun->resume();
        else
            m_begun.emplace(m_work(m_progress));
        if (!m_begun->isDone())
            return false;
        m_begun->get();
        release();
        return true;
    } catch (...) {
        release();
        throw;
    }

private:
    void release() {
        m_begun.reset();
        m_work = nullptr;
    }

    Work m_work;
    Progress m_progress;
    std::optional<Sliced<>> m_begun;
};

} // namespace lavina
