// Smooth noise in the lanes of a vector.
// Highway compiles this once for each SIMD target, hence the toggling guard.
#if defined(KAMURO_NOISE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KAMURO_NOISE_INL_H
#undef KAMURO_NOISE_INL_H
#else
#define KAMURO_NOISE_INL_H
#endif

#include "core/base/simd/numbers-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {

HWY_INLINE Bits cellOf(Floats whole)
{
    return hn::BitCast(bitsTag, hn::ConvertTo(intTag, whole));
}

/// Smooth value noise within ±1, on a grid of unit cells.
HWY_INLINE Floats noiseAt(Floats x, Floats y)
{
    const Floats column = hn::Floor(x);
    const Floats row = hn::Floor(y);
    const Bits stepX = hn::Set(bitsTag, hashFactors[0]);
    const Bits stepY = hn::Set(bitsTag, hashFactors[1]);
    const Bits left = hn::Mul(cellOf(column), stepX);
    const Bits upper = hn::Mul(cellOf(row), stepY);
    const auto corner = [](Bits first, Bits second) {
        const Bits bits = hn::Xor(first, second);
        return hn::ConvertTo(wide, hn::BitCast(intTag, hn::Mul(hn::Xor(bits, hn::ShiftRight<15>(bits)),
                                                               hn::Set(bitsTag, hashFactors[2]))));
    };
    const auto eased = [](Floats fraction) { return fraction * fraction * (3 - 2 * fraction); };
    const Floats across = eased(x - column);
    const auto along = [&](Bits line) {
        const Floats first = corner(left, line);
        return first + (corner(left + stepX, line) - first) * across;
    };
    const Floats above = along(upper);
    return (above + (along(upper + stepY) - above) * eased(y - row)) * 0x1p-31;
}

} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
