#include "core/stats/BlockSums.h"

#include <algorithm>
#include <numeric>

namespace lavina {

void BlockSums::widen(std::size_t channels) {
    m_open.resize(channels);
}

void BlockSums::closeBlock() {
    m_closed.push_back(m_open);
    std::ranges::fill(m_open, 0);
    if (m_closed.size() < BlockSeries::maxBlocks)
        return;
    for (std::size_t i = 0; 2 * i < m_closed.size(); ++i) {
        Block both = std::move(m_closed[2 * i + 1]);
        std::transform(m_closed[2 * i].begin(), m_closed[2 * i].end(), both.begin(), both.begin(),
                       std::plus());
        m_closed[i] = std::move(both);
    }
    m_closed.resize(m_closed.size() / 2);
    m_blockLength *= 2;
}

double BlockSums::total(std::size_t channel) const {
    std::vector<double> weights(channel + 1);
    weights.back() = 1;
    return series(weights).total;
}

BlockSeries BlockSums::series(std::span<const double> weights) const {
    const auto weighted = [weights](const Block& block) {
        const auto shared = weights.first(std::min(weights.size(), block.size()));
        return std::inner_product(shared.begin(), shared.end(), block.begin(), 0.0);
    };
    BlockSeries result{m_count, m_blockLength};
    for (const Block& block : m_closed)
        result.total += result.blocks.emplace_back(weighted(block));
    result.total += weighted(m_open);
    return result;
}

void BlockSums::forgetBlocks() {
    for (std::size_t channel = 0; channel < m_open.size(); ++channel)
        m_open[channel] = total(channel);
    m_closed = std::vector<Block>();
}

// Each whole block and then the open one, all equally wide.
std::vector<double> BlockSums::state() const {
    std::vector<double> result;
    for (const Block& block : m_closed) {
        result.insert(result.end(), block.begin(), block.end());
        result.insert(result.end(), m_open.size() - block.size(), 0);
    }
    result.insert(result.end(), m_open.begin(), m_open.end());
    return result;
}

std::optional<BlockSums> BlockSums::fromState(const std::vector<double>& state, std::int64_t count) {
    BlockSums result;
    result.m_count = count;
    while (std::size_t(count / result.m_blockLength) >= BlockSeries::maxBlocks)
        result.m_blockLength *= 2;
    const auto rows = std::size_t(count / result.m_blockLength) + 1;
    const auto width = std::ptrdiff_t(state.size() / rows);
    if (state.size() % rows != 0 || state.size() / rows > maxChannels ||
        !std::ranges::all_of(state, [](double sum) { return sum >= 0 && sum < 1e100; }))
        return std::nullopt;
    auto row = state.begin();
    for (; result.m_closed.size() + 1 < rows; row += width)
        result.m_closed.emplace_back(row, row + width);
    result.m_open.assign(row, state.end());
    return result;
}

} // namespace lavina
