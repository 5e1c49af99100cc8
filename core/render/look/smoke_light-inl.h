// How smoke looks in the light that falls on it. `Number` is one number or a vector of them.
// Highway compiles this once for each SIMD target, hence the toggling guard.
#if defined(KAMURO_SMOKE_LIGHT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KAMURO_SMOKE_LIGHT_INL_H
#undef KAMURO_SMOKE_LIGHT_INL_H
#else
#define KAMURO_SMOKE_LIGHT_INL_H
#endif

#include "core/base/simd/numbers-inl.h"
#include "core/model/color.h"

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {

/// The light scattered by opaque smoke is this times the flux over the squared distance.
constexpr double smokeBrightness = 0.076;
/// It scatters blue more than red.
constexpr Light smokeAlbedo{0.86F, 0.95F, 1.12F};
/// The metres over which other smoke absorbs half of a light.
constexpr double usualReach = 110;
constexpr double photographedReach = 200;
/// No smoke is lit as if it were nearer to a light than this, in metres.
constexpr double nearestLight = 8;
/// The most that smoke hides of the stars, some of which are in front of it, and of the scenery.
constexpr double starHiding = 0.35;
constexpr double sceneryHiding = 0.8;
/// How much more glow there is where stars shine through smoke.
constexpr double smokeGlow = 0.5;

/// The light that opaque smoke scatters from a flux of 1. `squares` is its squared distance from a
/// LightSource with this `spread`. It is brighter when the source is `behind` it, in metres.
template <class Number>
HWY_INLINE Number fallingLight(Number squares, double behind, double spread, double reach)
{
    const Number softened = squares + (nearestLight * nearestLight + 0.6 * spread);
    const Number forward = 1 + 0.55 * behind * roughInverseRoot(softened);
    return smokeBrightness * (0.4 + 0.55 * squared(forward)) / (softened * (1 + squares / (reach * reach)));
}

/// The fraction of what is behind it that smoke of this optical depth covers.
template <class Number>
HWY_INLINE Number opacityOf(Number depth)
{
    // Thin smoke counts for less, which gives it an edge and keeps the sky between it dark.
    constexpr double edge = 0.14;
    const Number firm = depth * (depth + 0.1 * edge) / (depth + edge);
    return 1 - 1 / (1 + firm * (1 + firm * (0.5 + firm / 6)));
}

/// A shading factor, from the optical depths at a small offset toward the light and away from it.
template <class Number>
HWY_INLINE Number shadeOf(Number toward, Number away)
{
    constexpr double relief = 1.9;
    return atLeast(1 + relief * (away - toward) / (away + toward + 0.3), 0.2);
}

/// Compresses the light that the water reflects, so that very bright fireworks saturate.
template <class Number>
HWY_INLINE Number mirroredLight(Number light)
{
    return light / root(1 + squared(light / 4));
}

} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
