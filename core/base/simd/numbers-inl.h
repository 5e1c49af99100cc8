// Arithmetic that reads the same for one number and for a vector of them, so that a formula is written once.
// Highway compiles this once for each SIMD target, hence the toggling guard.
#if defined(KAMURO_NUMBERS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KAMURO_NUMBERS_INL_H
#undef KAMURO_NUMBERS_INL_H
#else
#define KAMURO_NUMBERS_INL_H
#endif

#include "core/base/simd/hash_factors.h"
#include "core/base/simd/vectors-inl.h"
#include <algorithm>
#include <cmath>

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {

using Floats = hn::Vec<decltype(wide)>;
using Mask = hn::Mask<decltype(wide)>;

HWY_INLINE Floats all(double value)
{
    return hn::Set(wide, static_cast<float>(value));
}

HWY_INLINE Floats operator+(Floats first, double second)
{
    return first + all(second);
}

HWY_INLINE Floats operator+(double first, Floats second)
{
    return all(first) + second;
}

HWY_INLINE Floats operator-(Floats first, double second)
{
    return first - all(second);
}

HWY_INLINE Floats operator-(double first, Floats second)
{
    return all(first) - second;
}

HWY_INLINE Floats operator*(Floats first, double second)
{
    return first * all(second);
}

HWY_INLINE Floats operator*(double first, Floats second)
{
    return all(first) * second;
}

HWY_INLINE Floats operator/(Floats first, double second)
{
    return first * all(1 / second);
}

HWY_INLINE Floats operator/(double first, Floats second)
{
    return all(first) / second;
}

/// The value, as the same kind of number as the first argument.
HWY_INLINE Floats uniform(Floats /*like*/, double value)
{
    return all(value);
}

HWY_INLINE double uniform(double /*like*/, double value)
{
    return value;
}

HWY_INLINE Floats atMost(Floats value, double limit)
{
    return hn::Min(value, all(limit));
}

HWY_INLINE double atMost(double value, double limit)
{
    return std::min(value, limit);
}

HWY_INLINE Floats atLeast(Floats value, double limit)
{
    return hn::Max(value, all(limit));
}

HWY_INLINE double atLeast(double value, double limit)
{
    return std::max(value, limit);
}

HWY_INLINE Floats magnitude(Floats value)
{
    return hn::Abs(value);
}

HWY_INLINE double magnitude(double value)
{
    return std::abs(value);
}

HWY_INLINE Floats root(Floats value)
{
    return hn::Sqrt(value);
}

HWY_INLINE double root(double value)
{
    return std::sqrt(value);
}

/// 1 over the root, to 12 bits or better.
HWY_INLINE Floats roughInverseRoot(Floats value)
{
#if HWY_ARCH_X86 && HWY_TARGET != HWY_EMU128
    return hn::ApproximateReciprocalSqrt(value);
#else
    return 1 / hn::Sqrt(value); // Other targets give too few bits.
#endif
}
HWY_INLINE double roughInverseRoot(double value)
{
    return 1 / std::sqrt(value);
}
/// The value minus the nearest whole number, within ±½.
HWY_INLINE Floats offWhole(Floats value)
{
    return value - hn::Round(value);
}

HWY_INLINE double offWhole(double value)
{
    return value - std::nearbyint(value);
}

/// Clamped to the range 0 to 1.
template <class Number>
HWY_INLINE Number saturated(Number value)
{
    return atMost(atLeast(value, 0), 1);
}

/// The same, easing out of 0 and into 1.
template <class Number>
HWY_INLINE Number smoothed(Number value)
{
    const Number fraction = saturated(value);
    return fraction * fraction * (3 - 2 * fraction);
}

template <class Number>
HWY_INLINE Number squared(Number value)
{
    return value * value;
}

/// An approximate sine of an angle in turns.
template <class Number>
HWY_INLINE Number sine(Number turns)
{
    const Number part = offWhole(turns);
    return part * (8 - 16 * magnitude(part));
}

/// Approximates exp(−value) to within 0.001, for a value of 0 or more.
template <class Number>
HWY_INLINE Number decayed(Number value)
{
    const Number part = value * 0.25;
    return 1 / squared(squared(((part / 6 + 0.5) * part + 1) * part + 1));
}

/// A place, a velocity or a colour.
template <class Number>
struct Triple {
    Number x, y, z;

    HWY_INLINE Triple operator+(const Triple& other) const { return {x + other.x, y + other.y, z + other.z}; }
    HWY_INLINE Triple operator-(const Triple& other) const { return {x - other.x, y - other.y, z - other.z}; }
    template <class Factor>
    HWY_INLINE Triple operator*(Factor factor) const
    {
        return {x * factor, y * factor, z * factor};
    }
    /// Interpolates towards a colour that is the same in all lanes.
    template <class Color>
    HWY_INLINE Triple towards(Color color, Number fraction) const
    {
        return *this + Triple{color.red - x, color.green - y, color.blue - z} * fraction;
    }
};

constexpr hn::RebindToUnsigned<decltype(wide)> bitsTag;
constexpr hn::RebindToSigned<decltype(wide)> intTag;
using Bits = hn::Vec<decltype(bitsTag)>;
using Ints = hn::Vec<decltype(intTag)>;
using Triples = Triple<Floats>;

HWY_INLINE Bits hashed(Bits bits)
{
    bits = hn::Mul(hn::Xor(bits, hn::ShiftRight<16>(bits)), hn::Set(bitsTag, hashFactors[0]));
    bits = hn::Mul(hn::Xor(bits, hn::ShiftRight<15>(bits)), hn::Set(bitsTag, hashFactors[1]));
    return hn::Xor(bits, hn::ShiftRight<16>(bits));
}

/// Three numbers in [0, 1), each from ten bits of a hash.
HWY_INLINE Triples unitsOf(Bits bits)
{
    const auto unit = [](Bits part) {
        return hn::ConvertTo(wide, hn::BitCast(intTag, hn::And(part, hn::Set(bitsTag, 1023)))) / 1024;
    };
    return {unit(bits), unit(hn::ShiftRight<10>(bits)), unit(hn::ShiftRight<20>(bits))};
}

} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
