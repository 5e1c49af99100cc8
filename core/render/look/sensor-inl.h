// How a camera turns light into a picture. `Number` is one number or a vector of them.
// Highway compiles this once for each SIMD target, hence the toggling guard.
#if defined(KAMURO_SENSOR_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KAMURO_SENSOR_INL_H
#undef KAMURO_SENSOR_INL_H
#else
#define KAMURO_SENSOR_INL_H
#endif

#include "core/base/simd/numbers-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {

/// The fractions of the brightest channel that the others take: of all of it, and of what is past
/// `overflowFrom`.
constexpr double crosstalk = 0.03;
constexpr double overflow = 0.18;
constexpr double overflowFrom = 0.6;
/// Light well below this is dimmed to the fraction `toeFloor`.
constexpr double toeLight = 0.04;
constexpr double toeFloor = 0.25;
/// Where much more than this falls, the light is dimmed in proportion.
constexpr double adaptingLight = 1.15;

/// What each channel takes from the brightest one. It is why a bright star has a white core in a coloured
/// fringe.
template <class Number>
HWY_INLINE Number spillOf(Number brightest)
{
    return crosstalk * brightest + overflow * atLeast(brightest - overflowFrom, 0);
}

/// The factor on faint light, which a camera's curve presses toward black. It keeps the sky between the
/// streaks dark.
template <class Number>
HWY_INLINE Number toeOf(Number brightest)
{
    return (brightest + toeFloor * toeLight) / (brightest + toeLight);
}

/// Each channel clips on its own, with a short shoulder that reaches 1 at a light of 1.5.
template <class Number>
HWY_INLINE Number clipped(Number light)
{
    const Number held = atMost(light, 1.5);
    return held - 4.0 / 27 * held * held * held;
}

/// The factor on the light where this much falls from all around. It lets a dense finale keep its threads.
template <class Number>
HWY_INLINE Number adaptationTo(Number falling)
{
    return 1 / root(1 + squared(falling / adaptingLight));
}

} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
