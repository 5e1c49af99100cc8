// How a camera turns light into a picture. `Number` is one number or a vector of them.
// Highway compiles this once for each SIMD target, hence the toggling guard.
#if defined(KAMURO_SENSOR_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KAMURO_SENSOR_INL_H
#undef KAMURO_SENSOR_INL_H
#else
#define KAMURO_SENSOR_INL_H
#endif

#include "core/render/look/numbers-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {

constexpr double crosstalk = 0.006;
constexpr double overflow = 0.13;
constexpr double overflowFrom = 0.45;
constexpr double adaptingLight = 1.1;
/// What thick smoke shows, in units of the light that falls on it.
constexpr double smokeAlbedo = 1.2;
constexpr double thickestHaze = 0.2;
constexpr double wispShading = 0.2;

/// What each channel takes from the brightest one. It is why a bright star has a white core in a coloured
/// fringe.
template <class Number>
HWY_INLINE Number spillOf(Number brightest)
{
    return crosstalk * brightest + overflow * atLeast(brightest - overflowFrom, 0);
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

/// The fraction of the light on it that even smoke of this thickness sends on.
template <class Number>
HWY_INLINE Number hazeOf(Number thickness)
{
    return thickness / (1 + thickness / thickestHaze);
}

/// The fraction of the light on it that smoke sends on. It rises steeply to its limit, so puffs have edges.
/// `wisp` is the texture that tears it, about 1.
template <class Number>
HWY_INLINE Number opacityOf(Number clouds, Number threads, Number wisp)
{
    const Number thickness = clouds * wisp + threads * (0.6 + 0.4 * wisp);
    const Number depth = thickness * (1 + 1.5 * thickness);
    return depth / (1 + depth) * (1 - wispShading + wispShading * atMost(wisp, 2.5));
}

} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
