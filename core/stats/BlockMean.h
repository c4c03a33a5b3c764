#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace lavina {

/// The mean of a series whose neighbours are correlated. Its error comes from the scatter of a dozen
/// consecutive stretches, which grow with the series and so outgrow the correlation. They are cut from
/// up to 63 blocks that double in length.
class BlockMean {
public:
    /// `value` must not be negative.
    void add(std::int64_t value) {
        m_sum += value;
        if ((++m_count & (m_blockLength - 1)) == 0)
            closeBlock();
    }

    std::int64_t count() const { return m_count; }
    std::int64_t sum() const { return m_sum; }
    /// NaN while empty.
    double mean() const;
    /// The standard error of the mean, once there are 32 values.
    std::optional<double> error() const { return pooledError({this, 1}); }
    /// The same for independent series taken together. Of a dozen or more, each is one stretch.
    static std::optional<double> pooledError(std::span<const BlockMean> series);

    std::vector<std::int64_t> state() const;
    /// Empty unless `state` could have come from state().
    static std::optional<BlockMean> fromState(const std::vector<std::int64_t>& state);

    bool operator==(const BlockMean&) const = default;

private:
    static constexpr std::size_t maxBlocks = 64;

    std::size_t blocks() const { return std::size_t(m_count / m_blockLength); }
    void closeBlock();

    std::int64_t m_count = 0;
    std::int64_t m_sum = 0;
    std::int64_t m_blockLength = 1;
    std::array<std::int64_t, maxBlocks> m_sumAfterBlock = {};
};

} // namespace lavina
