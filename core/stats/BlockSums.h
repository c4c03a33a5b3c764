#pragma once

#include "core/stats/SumError.h"

namespace lavina {

/// Several series side by side, each summed in the same blocks as a BlockMean's.
class BlockSums {
public:
    static constexpr std::size_t maxChannels = 64;

    /// To the present step of one series. `value` must not be negative.
    void add(std::size_t channel, double value) {
        if (channel >= m_open.size()) [[unlikely]]
            widen(channel + 1);
        m_open[channel] += value;
    }
    /// Takes what was added as that of so many steps, from 1 to room().
    void endSteps(std::int64_t steps = 1) {
        m_count += steps;
        if (room() == m_blockLength) [[unlikely]]
            closeBlock();
    }
    /// The steps that the open block still takes.
    std::int64_t room() const { return m_blockLength - (m_count & (m_blockLength - 1)); }

    /// The steps that have ended.
    std::int64_t count() const { return m_count; }
    double total(std::size_t channel) const;
    /// The sum of the channels, each times its weight.
    BlockSeries series(std::span<const double> weights) const;
    /// Keeps only the totals, to save memory. It can then neither go on nor be stored.
    void forgetBlocks();
    std::size_t bytes() const { return (m_closed.size() + 1) * m_open.size() * sizeof(double); }

    std::vector<double> state() const;
    /// Empty unless `state` could have come from state() after `count` steps.
    static std::optional<BlockSums> fromState(const std::vector<double>& state, std::int64_t count);

    bool operator==(const BlockSums& other) const {
        return m_count == other.m_count && state() == other.state();
    }

private:
    using Block = std::vector<double>; ///< by channel; those beyond its end are 0

    void widen(std::size_t channels);
    void closeBlock();

    std::int64_t m_count = 0;
    std::int64_t m_blockLength = 1;
    std::vector<Block> m_closed;
    Block m_open;
};

} // namespace lavina
