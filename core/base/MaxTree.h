#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>
#include <span>
#include <utility>
#include <vector>

namespace lavina {

/// Numbers that change a few at a time, and whose largest is then soon at hand.
class MaxTree {
public:
    /// `values` must not be empty.
    explicit MaxTree(std::vector<std::int64_t> values) : m_size(values.size()) {
        for (bool isTop = false; !isTop;) {
            std::vector<std::int64_t> above((values.size() + branches - 1) / branches);
            values.resize(above.size() * branches, std::numeric_limits<std::int64_t>::min());
            for (std::size_t block = 0; block < above.size(); ++block)
                above[block] = largestOf(&values[block * branches]);
            isTop = above.size() == 1;
            m_levels.push_back(std::move(values));
            values = std::move(above);
        }
        m_levels.push_back(std::move(values));
        m_blocks.resize(m_levels[1].size());
        m_stale.resize(m_levels[1].size() + 1);
    }

    std::span<const std::int64_t> values() const { return {m_levels.front().data(), m_size}; }
    std::size_t bytes() const { return m_size * sizeof(std::int64_t) * 5 / 4; }

    /// Call touch() for each value that is changed through this, and mend() before any of the searches below.
    std::int64_t* edit() { return m_levels.front().data(); }
    void touch(std::size_t index) {
        const auto block = std::uint32_t(index / branches);
        m_stale[m_staleCount] = block;
        m_staleCount += std::exchange(m_blocks[block], Block::Stale) == Block::Sound;
    }
    /// Works out each maximum above the touched values once.
    void mend() {
        for (std::size_t level = 1; level < m_levels.size(); ++level) {
            const std::span<const std::uint32_t> blocks(m_stale.data(), m_staleCount);
            for (const std::uint32_t block : blocks) {
                m_levels[level][block] = largestOf(&m_levels[level - 1][block * branches]);
                m_blocks[block] = Block::Sound;
            }
            m_staleCount = 0;
            if (level + 1 < m_levels.size()) {
                for (const std::uint32_t block : blocks)
                    touch(block);
            }
        }
    }

    std::int64_t largest() const { return m_levels.back().front(); }
    std::size_t firstLargest() const {
        std::size_t index = 0;
        for (std::size_t level = m_levels.size() - 1; level > 0; --level)
            index = index * branches + std::size_t(std::countr_zero(childrenFrom(largest(), level, index)));
        return index;
    }
    /// Calls `visit(index)`, in rising order, for each value of `least` or more.
    template <class Visit>
    void forEachFrom(std::int64_t least, Visit visit) const {
        descend(m_levels.size() - 1, 0, least, visit);
    }

private:
    static constexpr std::size_t branches = 8;

    /// Not a plain byte: to the compiler, storing one may change any member.
    enum class Block : std::uint8_t { Sound, Stale };

    static std::int64_t largestOf(const std::int64_t* block) {
        using std::max;
        return max(max(max(block[0], block[1]), max(block[2], block[3])),
                   max(max(block[4], block[5]), max(block[6], block[7])));
    }

    /// A bit for each child of `least` or more.
    unsigned childrenFrom(std::int64_t least, std::size_t level, std::size_t index) const {
        unsigned bits = 0;
        for (std::size_t child = 0; child < branches; ++child)
            bits |= unsigned(m_levels[level - 1][index * branches + child] >= least) << child;
        return bits;
    }

    template <class Visit>
    void descend(std::size_t level, std::size_t index, std::int64_t least, Visit& visit) const {
        if (level == 0)
            return visit(index);
        for (unsigned bits = childrenFrom(least, level, index); bits != 0; bits &= bits - 1)
            descend(level - 1, index * branches + std::size_t(std::countr_zero(bits)), least, visit);
    }

    std::size_t m_size;
    /// Each holds the maxima of the blocks of the one before, which is padded to whole blocks.
    std::vector<std::vector<std::int64_t>> m_levels;
    std::vector<Block> m_blocks;
    std::vector<std::uint32_t> m_stale; ///< the stale blocks, and room for all others
    std::size_t m_staleCount = 0;
};

} // namespace lavina
