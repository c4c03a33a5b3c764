#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace lavina {

/// Numbers that change one at a time, and whose largest is always at hand.
class MaxTree {
public:
    /// `values` must not be empty.
    explicit MaxTree(std::vector<std::int64_t> values) {
        m_levels.push_back(std::move(values));
        while (m_levels.back().size() > 1) {
            std::vector<std::int64_t> above((m_levels.back().size() + branches - 1) / branches);
            for (std::size_t i = 0; i < above.size(); ++i)
                above[i] = std::ranges::max(children(m_levels.size(), i));
            m_levels.push_back(std::move(above));
        }
    }

    const std::vector<std::int64_t>& values() const { return m_levels.front(); }
    std::int64_t largest() const { return m_levels.back().front(); }

    void set(std::size_t index, std::int64_t value) {
        std::int64_t old = std::exchange(m_levels.front()[index], value);
        for (std::size_t level = 1; level < m_levels.size(); ++level) {
            index /= branches;
            std::int64_t& parent = m_levels[level][index];
            if (value <= parent && old < parent)
                return;
            if (value < parent)
                value = std::ranges::max(children(level, index));
            old = std::exchange(parent, value);
        }
    }

    /// Calls `visit(index)`, in rising order, for each value of `least` or more.
    template <class Visit>
    void forEachFrom(std::int64_t least, Visit visit) const {
        descend(m_levels.size(), 0, least, visit);
    }

private:
    static constexpr std::size_t branches = 8;

    std::span<const std::int64_t> children(std::size_t level, std::size_t index) const {
        const auto rest = std::span(m_levels[level - 1]).subspan(index * branches);
        return rest.first(std::min(rest.size(), branches));
    }

    template <class Visit>
    void descend(std::size_t level, std::size_t index, std::int64_t least, Visit& visit) const {
        if (level == 0)
            return visit(index);
        std::size_t child = index * branches;
        for (const std::int64_t value : children(level, index)) {
            if (value >= least)
                descend(level - 1, child, least, visit);
            ++child;
        }
    }

    std::vector<std::vector<std::int64_t>> m_levels; ///< each holds the maxima of the one before
};

} // namespace lavina
