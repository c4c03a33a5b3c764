#include "core/sandpile/records/Curves.h"

#include "core/base/Error.h"

namespace lavina::sandpile {
namespace {

bool isSameRun(const Curve& a, const Curve& b) {
    return a.setup == b.setup && a.totals == b.totals;
}

/// They differ at most in drive and seed.
bool isSameKind(const Setup& a, Setup b) {
    b.drive = a.drive;
    b.seed = a.seed;
    return a == b;
}

/// Those of warm-up have a place on the chart over time.
bool hasAvalanches(const Curve& curve) {
    return curve.statistics.largest.number > 0;
}

} // namespace

void Curves::follow(Curve next, int lineage) {
    m_lineage = lineage;
    const auto& earlier = m_earlierOf.try_emplace(lineage, m_earlier).first->second;
    const bool sameCompany = std::exchange(m_earlier, earlier) == earlier;
    const Setup& old = m_current.setup;
    if (next.standardRanges == m_current.standardRanges)
        next.ranges = m_current.ranges;
    const bool newPile = !isSameKind(next.setup, old);
    if (sameCompany && newPile && hasAvalanches(m_current)) {
        const bool pinned = !m_earlier->pins.empty() && m_earlier->pins.back().setup == m_current.setup;
        m_earlier->ghost = pinned ? std::nullopt : std::optional(m_current);
    }
    m_current = std::move(next);
}

void Curves::setAside() {
    restore({});
}

void Curves::restore(std::vector<Curve> pins) {
    m_earlier = m_earlierOf[m_lineage] = std::make_shared<Earlier>();
    m_earlier->pins = std::move(pins);
    emit changed();
}

std::vector<Curve> Curves::all() const {
    std::vector<Curve> result = {m_current};
    result.insert(result.end(), m_earlier->pins.begin(), m_earlier->pins.end());
    return result;
}

bool Curves::canPin() const {
    return hasAvalanches(m_current) && m_earlier->pins.size() < maxPins &&
           std::ranges::none_of(m_earlier->pins,
                                [this](const Curve& pin) { return isSameRun(pin, m_current); });
}

void Curves::pin() {
    if (canPin())
        pin(m_current);
}

void Curves::pin(Curve curve) {
    if (m_earlier->pins.size() >= maxPins)
        throw InputError(tr("Up to %1 curves can be pinned.").arg(maxPins));
    m_earlier->pins.push_back(std::move(curve));
    emit pinsEdited();
    emit changed();
}

void Curves::unpin(std::size_t index) {
    if (index >= m_earlier->pins.size())
        return;
    m_earlier->pins.erase(m_earlier->pins.begin() + std::ptrdiff_t(index));
    emit pinsEdited();
    emit changed();
}

void Curves::rename(std::size_t index, const QString& name) {
    if (index >= m_earlier->pins.size())
        return;
    m_earlier->pins[index].name = name.simplified().left(Curve::maxName);
    emit pinsEdited();
    emit changed();
}

void Curves::clear() {
    if (!std::exchange(m_earlier->pins, {}).empty())
        emit pinsEdited();
    m_earlier->ghost.reset();
    emit changed();
}

void Curves::setRange(Quantity quantity, FitRange range) {
    const Histogram& histogram = histogramOf(m_current.statistics.counted, quantity);
    const std::int64_t min = std::clamp<std::int64_t>(range.min, 1, maxCountedValue - 1);
    m_current.ranges[quantity] = {histogram.slotLow(min),
                                  histogram.slotHigh(std::clamp(range.max, min + 1, maxCountedValue))};
    emit changed();
}

void Curves::resetRanges() {
    m_current.ranges = m_current.standardRanges;
    emit changed();
}

} // namespace lavina::sandpile
