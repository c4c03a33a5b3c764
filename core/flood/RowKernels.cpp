#include "core/flood/RowKernels.h"

#include "core/simulation/Liquids.h"

#include <cmath>

// On x86 only AVX2 and AVX-512 repay their compile time; older processors run the portable code.
#undef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4 | HWY_AVX3_DL)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/flood/RowKernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lavina::flood::HWY_NAMESPACE {
namespace {

using namespace hwy::HWY_NAMESPACE;
using Doubles = CappedTag<double, Field::block>;
using V = Vec<Doubles>;

HWY_INLINE V all(double value) {
    return Set(Doubles(), value);
}
HWY_INLINE V at(const double* values) {
    return LoadU(Doubles(), values);
}
HWY_INLINE void put(double* values, V v) {
    StoreU(v, Doubles(), values);
}
HWY_INLINE V positivePart(V v) {
    return Max(v, all(0));
}
HWY_INLINE V negativePart(V v) {
    return Min(v, all(0));
}

/// x^(−1/3) to nine digits: a third of the exponent as a guess, then Newton's method.
HWY_INLINE V inverseCubeRoot(V x) {
    const RebindToUnsigned<Doubles> words;
    auto third = ShiftRight<2>(BitCast(words, x));
    third = Add(third, ShiftRight<2>(third));
    third = Add(third, ShiftRight<4>(third));
    third = Add(third, ShiftRight<8>(third));
    third = Add(third, ShiftRight<16>(third));
    V y = BitCast(Doubles(), Sub(Set(words, 0x553ef0ff289dd796), third));
    const V xThird = Mul(x, all(1.0 / 3));
    for (int i = 0; i < 3; ++i) {
        const V square = Mul(y, y);
        y = Sub(Mul(y, all(4.0 / 3)), Mul(Mul(xThird, square), square));
    }
    return y;
}

/// The positive root of r² = b·r + c, without cancellation.
HWY_INLINE V root(V b, V c) {
    const V half = Mul(all(0.5), Add(Abs(b), Sqrt(Add(Mul(b, b), Mul(all(4), c)))));
    return IfThenElse(Lt(b, all(0)), Div(c, half), half);
}

/// The sides that cells share with their neighbours to the west, or to the north.
struct Sides {
    const double* discharge;
    double* work;
    std::ptrdiff_t back;
    double perLength;
};

/// An open side has level ground beyond it.
HWY_INLINE V stepUp(V groundRise) {
    return IfThenElseZero(Eq(groundRise, groundRise), groundRise);
}

HWY_INLINE V viscousDrag(const Pass& p, V depth) {
    return Div(all(3 * p.viscosity), Mul(depth, depth));
}

/// The rate at which damped waves limit the step. It grows with the depth.
HWY_INLINE double waveRate(const Pass& p, double depth) {
    const double dampingRate = 2 * damping * (p.perWidth + p.perHeight) * std::sqrt(gravity * depth);
    return GetLane(root(Sub(all(dampingRate), Mul(all(0.5), viscousDrag(p, all(depth)))),
                        all(gravity * depth * (p.perWidth * p.perWidth + p.perHeight * p.perHeight))));
}

HWY_INLINE double surveySides(const Pass p, const Sides sides, std::ptrdiff_t begin, std::ptrdiff_t end,
                              double rate) {
    const V wallHeight = all(p.openBorder ? 0 : HUGE_VAL);
    const double perThird = 3 * sides.perLength;
    V deepest = all(0);
    for (auto i = begin; i < end; i += std::ptrdiff_t(Lanes(Doubles()))) {
        const V behind = at(p.depth + i - sides.back);
        const V here = at(p.depth + i);
        const V groundRise = Sub(at(p.ground + i), at(p.ground + i - sides.back));
        const V rise = stepUp(groundRise);
        const V above = Max(Sub(behind, positivePart(rise)), Add(here, negativePart(rise)));
        const V upper = Sub(above, IfThenZeroElse(Eq(groundRise, groundRise), wallHeight));
        const V mean = Min(upper, Mul(all(0.5), Add(behind, here)));
        const V blend = Add(upper, Div(Mul(Sub(mean, upper), mean), Add(mean, Mul(all(3), Abs(rise)))));
        const auto wet = And(Ge(upper, all(dryDepth)), Ge(blend, all(dryDepth)));
        const V depth = IfThenElseZero(wet, blend);
        put(sides.work + i, depth);
        deepest = Max(deepest, depth);

        // The running liquid limits the step too, but seldom sets a record. Testing for that needs no
        // root or division, and its margin exceeds all rounding, so the maximum is exact.
        const V speed = Mul(all(perThird), Abs(at(sides.discharge + i)));
        const V pull = Mul(all(gravity * perThird * sides.perLength), Abs(Add(Sub(here, behind), rise)));
        const double record = rate * (1 - 1e-9);
        const V shortfall =
            Mul(depth, Sub(Mul(depth, Sub(all(record * record), pull)), Mul(all(record), speed)));
        const auto contends = And(Le(shortfall, all(-3 * p.viscosity * record)),
                                  Gt(Mul(depth, all(gravity * perThird * perThird)), all(record * record)));
        if (AllFalse(Doubles(), contends))
            continue;
        const V rates = Min(root(Sub(Div(speed, depth), viscousDrag(p, depth)), pull),
                            Mul(all(perThird), Sqrt(Mul(all(gravity), depth))));
        rate = std::max(rate, GetLane(MaxOfLanes(Doubles(), IfThenElseZero(wet, rates))));
    }
    const double depth = GetLane(MaxOfLanes(Doubles(), deepest));
    return depth > 0 ? std::max(rate, waveRate(p, depth)) : rate;
}

template <bool rough>
HWY_INLINE void accelerateSides(const Pass p, const Sides sides, std::ptrdiff_t begin, std::ptrdiff_t end) {
    const double push = gravity * p.dt * sides.perLength;
    const double manning = p.dt * gravity * p.roughness * p.roughness;
    for (auto i = begin; i < end; i += std::ptrdiff_t(Lanes(Doubles()))) {
        const V depth = at(sides.work + i);
        const auto wet = Gt(depth, all(0));
        if (AllFalse(Doubles(), wet))
            continue;
        const V old = at(sides.discharge + i);
        const V celerity = Sqrt(Mul(all(gravity), depth));
        const V surfaceRise = Add(Sub(at(p.depth + i), at(p.depth + i - sides.back)),
                                  stepUp(Sub(at(p.ground + i), at(p.ground + i - sides.back))));
        const V smoothing =
            Mul(Mul(all(p.dt * damping), Sub(at(p.centre + i), at(p.centre + i - sides.back))), celerity);
        const V driven = Add(Sub(old, Mul(Mul(all(push), depth), surfaceRise)), smoothing);
        // The friction is multiplied through by depth², which leaves one division.
        const V square = Mul(depth, depth);
        V resistance = Add(square, all(3 * p.viscosity * p.dt));
        if constexpr (rough)
            resistance = Add(resistance, Mul(Mul(all(manning), Abs(old)), inverseCubeRoot(depth)));
        const V critical = Mul(depth, celerity);
        const V capped = Min(Max(Div(Mul(driven, square), resistance), Neg(critical)), critical);
        put(sides.work + i, IfThenElseZero(wet, capped));
    }
}

std::pair<std::ptrdiff_t, std::ptrdiff_t> indices(const Pass& p, int row, Span span) {
    const auto start = std::ptrdiff_t(row) * p.stride;
    return {start + span.begin, start + span.end};
}
Sides westSides(const Pass& p) {
    return {p.eastward, p.westSide, 1, p.perWidth};
}
Sides northSides(const Pass& p) {
    return {p.southward, p.northSide, p.stride, p.perHeight};
}

double survey(const Pass& pass, int row, Span span, double rate) {
    const Pass p = pass;
    const auto [begin, end] = indices(p, row, span);
    for (auto i = begin; i < end; i += std::ptrdiff_t(Lanes(Doubles())))
        put(p.centre + i,
            Add(Mul(Sub(at(p.eastward + i + 1), at(p.eastward + i)), all(p.perWidth)),
                Mul(Sub(at(p.southward + i + p.stride), at(p.southward + i)), all(p.perHeight))));
    for (const Sides& sides : {westSides(p), northSides(p)})
        rate = surveySides(p, sides, begin, end, rate);
    return rate;
}

void accelerate(const Pass& p, int row, Span span) {
    const auto [begin, end] = indices(p, row, span);
    for (const Sides& sides : {westSides(p), northSides(p)}) {
        if (p.roughness > 0)
            accelerateSides<true>(p, sides, begin, end);
        else
            accelerateSides<false>(p, sides, begin, end);
    }
}

void ration(const Pass& pass, int row, Span span) {
    const Pass p = pass;
    const auto [begin, end] = indices(p, row, span);
    for (auto i = begin; i < end; i += std::ptrdiff_t(Lanes(Doubles()))) {
        const V across = Sub(positivePart(at(p.westSide + i + 1)), negativePart(at(p.westSide + i)));
        const V along = Sub(positivePart(at(p.northSide + i + p.stride)), negativePart(at(p.northSide + i)));
        const V wanted = Add(Mul(across, all(p.dt * p.perWidth)), Mul(along, all(p.dt * p.perHeight)));
        const V held = at(p.depth + i);
        put(p.centre + i, IfThenElse(Gt(wanted, held), Div(held, wanted), all(1)));
    }
}

/// A side's discharge, scaled by the share of the cell that it leaves.
HWY_INLINE V rationed(const double* discharge, const double* share, std::ptrdiff_t back) {
    const V wanted = at(discharge);
    const V paid = Mul(wanted, IfThenElse(Gt(wanted, all(0)), at(share - back), at(share)));
    // A dying current would end in subnormal numbers, which are slow.
    return IfThenElseZero(Gt(Abs(paid), all(1e-100)), paid);
}

void transport(const Pass& pass, int row, Span span) {
    const Pass p = pass;
    const auto [begin, end] = indices(p, row, span);
    for (auto i = begin; i < end; i += std::ptrdiff_t(Lanes(Doubles()))) {
        const V west = rationed(p.westSide + i, p.centre + i, 1);
        const V east = rationed(p.westSide + i + 1, p.centre + i + 1, 1);
        const V north = rationed(p.northSide + i, p.centre + i, p.stride);
        const V south = rationed(p.northSide + i + p.stride, p.centre + i + p.stride, p.stride);
        const V gain = Add(Mul(Sub(west, east), all(p.dt * p.perWidth)),
                           Mul(Sub(north, south), all(p.dt * p.perHeight)));
        const V ground = at(p.ground + i);
        const V rain = IfThenElseZero(Eq(ground, ground), all(p.rain * p.dt));
        // Only rounding can take a depth below zero here.
        put(p.depth + i, positivePart(Add(at(p.depth + i), Add(gain, rain))));
        put(p.eastward + i, west);
        put(p.southward + i, north);
    }
}

RowKernels targetKernels() {
    return {survey, accelerate, ration, transport};
}

} // namespace
} // namespace lavina::flood::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lavina::flood {

HWY_EXPORT(targetKernels);

RowKernels rowKernels() {
    return HWY_DYNAMIC_DISPATCH(targetKernels)();
}

} // namespace lavina::flood
#endif
