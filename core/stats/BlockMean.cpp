#include "core/stats/BlockMean.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace lavina {

void BlockMean::closeBlock() {
    m_sumAfterBlock[blocks() - 1] = m_sum;
    if (blocks() < maxBlocks)
        return;
    for (std::size_t i = 0; i < maxBlocks; ++i)
        m_sumAfterBlock[i] = i < maxBlocks / 2 ? m_sumAfterBlock[2 * i + 1] : 0;
    m_blockLength *= 2;
}

double BlockMean::mean() const {
    return m_count > 0 ? double(m_sum) / double(m_count) : std::numeric_limits<double>::quiet_NaN();
}

std::optional<double> BlockMean::error() const {
    const BlockSeries own = series();
    const auto error = errorOfSum({&own, 1}, {double(m_blockLength) / 2, 1});
    return error ? std::optional(*error / double(m_count)) : std::nullopt;
}

BlockSeries BlockMean::series() const {
    BlockSeries result{.count = m_count, .blockLength = m_blockLength, .total = double(m_sum)};
    for (std::size_t i = 0; i < blocks(); ++i)
        result.blocks.push_back(double(m_sumAfterBlock[i] - (i > 0 ? m_sumAfterBlock[i - 1] : 0)));
    return result;
}

// The count, the running sum after each whole block, and the sum.
std::vector<std::int64_t> BlockMean::state() const {
    std::vector<std::int64_t> result(blocks() + 2, m_sum);
    result.front() = m_count;
    std::copy_n(m_sumAfterBlock.begin(), blocks(), result.begin() + 1);
    return result;
}

std::optional<BlockMean> BlockMean::fromState(const std::vector<std::int64_t>& state) {
    constexpr std::int64_t limit = std::int64_t(1) << 62;
    if (state.size() < 2 || std::ranges::min(state) < 0 || std::ranges::max(state) > limit)
        return std::nullopt;
    BlockMean result;
    result.m_count = state.front();
    result.m_sum = state.back();
    while (result.blocks() >= maxBlocks)
        result.m_blockLength *= 2;
    if (state.size() != result.blocks() + 2 || !std::is_sorted(state.begin() + 1, state.end()))
        return std::nullopt;
    if (result.m_count % result.m_blockLength == 0 && result.m_sum != state[state.size() - 2])
        return std::nullopt;
    std::copy_n(state.begin() + 1, result.blocks(), result.m_sumAfterBlock.begin());
    return result;
}

} // namespace lavina
