// How smoke looks in the light that falls on it. `Number` is one number or a vector of them.
// Highway compiles this once for each SIMD target, hence the toggling guard.
#if defined(KAMURO_SMOKE_LIGHT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KAMURO_SMOKE_LIGHT_INL_H
#undef KAMURO_SMOKE_LIGHT_INL_H
#else
#define KAMURO_SMOKE_LIGHT_INL_H
#endif

#include "core/base/simd/numbers-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {

/// What thick smoke shows, in units of the light that falls on it, while that is below `smokeLimit`.
constexpr double smokeAlbedo = 1.8;
constexpr double smokeLimit = 0.25;
constexpr double smokePaleness = 0.2;
constexpr double smokeHiding = 0.3;
constexpr double thickestHaze = 0.36;
/// How much thin smoke and threads count toward the opacity, and how much threads count as torn smoke.
constexpr double thinSmoke = 0.3;
constexpr double thinThreads = 0.5;
constexpr double threadBody = 0.6;
/// A puff gains this body as its thickness goes from its edge through its softness.
constexpr double puffBody = 0.25;
constexpr double puffEdge = 0.5;
constexpr double puffSoftness = 1.2;
/// The strengths of three kinds of shading.
constexpr double puffRelief = 2.2;
constexpr double selfShadow = 0.14;
constexpr double wispShading = 0.22;

/// The thickness of haze where so much has piled up. It stays too thin to have an edge.
template <class Number>
HWY_INLINE Number hazeOf(Number thickness)
{
    return thickness / (1 + thickness / thickestHaze);
}

/// The fraction of the light on it that smoke sends on. It rises steeply where a puff begins, which gives
/// that an edge. `wisp` is the texture that tears it, about 1. Smoke that a shutter has smeared has less
/// `crispness` than 1.
template <class Number>
HWY_INLINE Number opacityOf(Number puffs, Number threads, Number wisp, double crispness)
{
    const Number torn = (puffs + threadBody * threads) * wisp;
    const Number thickness = thinThreads * threads + (thinSmoke + (1 - crispness) * puffBody) * torn +
                             crispness * puffBody * smoothed((torn - puffEdge) / puffSoftness);
    return thickness / (1 + thickness) * (1 - wispShading + wispShading * atMost(wisp, 2.5));
}

/// The fraction of the stars' light that gets through it. Some of them are in front of it.
template <class Number>
HWY_INLINE Number clearnessOf(Number opacity)
{
    return squared(1 - smokeHiding * opacity);
}

/// What thick smoke shows of each unit of light on it, where so much falls in all. Much light is held back,
/// as it would turn the smoke into a wall.
template <class Number>
HWY_INLINE Number albedoIn(Number falling)
{
    return smokeAlbedo / root(1 + falling / smokeLimit);
}

/// One channel of the light that smoke sends on, from that channel and the sum of all three. It is paler than
/// the stars.
template <class Number>
HWY_INLINE Number smokeTintOf(Number channel, Number total)
{
    return channel + smokePaleness * (total / 3 - channel);
}

/// How a puff is shaded, from its thickness here, a little toward the light, and as far the other way.
template <class Number>
HWY_INLINE Number shadeOf(Number puffs, Number toward, Number away)
{
    const Number facing = away / (1.2 + away) - toward / (1.2 + toward);
    return atLeast(1 + puffRelief * facing, 0.15) / (1 + selfShadow * atMost(puffs, 8));
}

} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
