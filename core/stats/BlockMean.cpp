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

std::optional<double> BlockMean::pooledError(std::span<const BlockMean> series) {
    // More stretches would steady the estimate, but shorter ones are biased by the correlation.
    constexpr std::size_t wantedStretches = 12;
    double count = 0;
    double sum = 0;
    for (const BlockMean& one : series) {
        count += double(one.m_count);
        sum += double(one.m_sum);
    }
    if (count < double(maxBlocks) / 2)
        return std::nullopt;

    double squares = 0;
    std::size_t stretches = 0;
    for (const BlockMean& one : series) {
        const std::size_t parts = std::min(one.blocks(), (wantedStretches - 1) / series.size() + 1);
        std::int64_t start = 0;
        std::int64_t sumBefore = 0;
        for (std::size_t part = 1; part <= parts; ++part, ++stretches) {
            const std::size_t block = one.blocks() * part / parts;
            const std::int64_t end = part == parts ? one.m_count : std::int64_t(block) * one.m_blockLength;
            const std::int64_t sumAfter = part == parts ? one.m_sum : one.m_sumAfterBlock[block - 1];
            const double deviation = double(sumAfter - sumBefore) - sum / count * double(end - start);
            squares += deviation * deviation / double(end - start);
            start = end;
            sumBefore = sumAfter;
        }
    }
    return std::sqrt(squares / double(stretches - 1) / count);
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
