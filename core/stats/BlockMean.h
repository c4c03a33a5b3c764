#pragma once

#include "core/stats/SumError.h"

#include <array>

namespace lavina {

/// The mean of a series whose neighbours are correlated. For its error it keeps the sums of up to 63
/// blocks that double in length.
class BlockMean {
public:
    /// The sum of so many values, which must not be negative, nor more than room().
    void add(std::int64_t sum, std::int64_t values = 1) {
        m_sum += sum;
        m_count += values;
        if (room() == m_blockLength)
            closeBlock();
    }
    /// The values that the open block still takes.
    std::int64_t room() const { return m_blockLength - (m_count & (m_blockLength - 1)); }

    std::int64_t count() const { return m_count; }
    std::int64_t sum() const { return m_sum; }
    /// NaN while empty.
    double mean() const;
    /// The standard error of the mean, once there are 32 values. It suits a series that is expected to have
    /// little correlation; for any other, give series() to errorOfSum().
    std::optional<double> error() const;
    BlockSeries series() const;

    std::vector<std::int64_t> state() const;
    /// Empty unless `state` could have come from state().
    static std::optional<BlockMean> fromState(const std::vector<std::int64_t>& state);

    bool operator==(const BlockMean&) const = default;

private:
    static constexpr std::size_t maxBlocks = BlockSeries::maxBlocks;

    std::size_t blocks() const { return std::size_t(m_count / m_blockLength); }
    void closeBlock();

    std::int64_t m_count = 0;
    std::int64_t m_sum = 0;
    std::int64_t m_blockLength = 1;
    std::array<std::int64_t, maxBlocks> m_sumAfterBlock = {};
};

} // namespace lavina
