#include "core/simulation/History.h"

#include <algorithm>
#include <numeric>

namespace lavina {
namespace {

constexpr double longRun = 3; // seconds
/// Two steps are kept whatever their size, unless they take this many budgets.
constexpr std::uint64_t hugeShare = 8;

} // namespace

History::History(std::unique_ptr<Experiment> first, std::size_t budget) : m_budget(budget) {
    m_now.experiment = std::move(first);
}

void History::checkpoint(const QString& label) {
    push({current().clone(), m_now.version, m_now.effort, label});
    m_openStroke = 0;
}

Experiment& History::modify() {
    m_now.version.revision = ++m_newest.revision;
    return *m_now.experiment;
}

void History::edit(const QString& label, std::unique_ptr<Experiment> changed, int stroke) {
    std::swap(m_now.experiment, changed);
    if (stroke == 0 || stroke != m_openStroke)
        push({std::move(changed), m_now.version, m_now.effort, label});
    m_openStroke = stroke;
    modify();
}

void History::replace(const QString& label, std::unique_ptr<Experiment> other) {
    edit(label, std::move(other));
    m_now.version.lineage = ++m_newest.lineage;
    m_now.effort = 0;
}

void History::push(State state) {
    // A new step ends redo. A long run that was undone moves to the undo side instead of being lost.
    const auto undone = std::ranges::max_element(m_redo, {}, &State::effort);
    if (undone != m_redo.end() && undone->effort > state.effort + longRun)
        m_undo.push_back(std::move(*undone));
    m_redo.clear();
    state.experiment->rest();
    m_undo.push_back(std::move(state));

    const auto bytes = [this] {
        return std::accumulate(
            m_undo.begin(), m_undo.end(), std::uint64_t(0),
            [](std::uint64_t sum, const State& step) { return sum + step.experiment->bytes(); });
    };
    while (m_undo.size() > maxSteps || (m_undo.size() > 2 && bytes() > m_budget)) {
        const bool oldestIsDearest = std::all_of(m_undo.begin() + 1, m_undo.end(), [this](const State& step) {
            return step.effort < m_undo.front().effort;
        });
        m_undo.erase(m_undo.begin() + (oldestIsDearest ? 1 : 0));
    }
    if (m_undo.size() == 2 && bytes() > hugeShare * m_budget && m_undo.front().effort <= m_undo.back().effort)
        m_undo.pop_front();
}

void History::move(std::deque<State>& from, std::deque<State>& to) {
    if (from.empty())
        return;
    m_now.label = from.back().label;
    m_now.experiment->rest();
    to.push_back(std::exchange(m_now, std::move(from.back())));
    from.pop_back();
    m_openStroke = 0;
}

} // namespace lavina
