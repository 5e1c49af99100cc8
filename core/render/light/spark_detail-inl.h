// Drawing a fraction of the sparks in place of all. `Number` is one number or a vector of them.
// Highway compiles this once for each SIMD target, hence the toggling guard.
#if defined(KAMURO_SPARK_DETAIL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KAMURO_SPARK_DETAIL_INL_H
#undef KAMURO_SPARK_DETAIL_INL_H
#else
#define KAMURO_SPARK_DETAIL_INL_H
#endif

#include "core/base/simd/numbers-inl.h"
#include "core/render/light/spark_detail.h"

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {

/// The visibility of a glint, from 0 to 1, when only the brightest `share` of glints is drawn.
template <class Number>
HWY_INLINE Number shownAt(Number rank, double share)
{
    return saturated((share - rank) / (glintFading * share * (1 - share) + 1e-6) + 0.5);
}

/// The number of points for a line segment that is `pixels` long and has this total light.
template <class Number>
HWY_INLINE Number pointsOnLine(const PointSpacing& spacing, Number pixels, Number light)
{
    // The spacing narrows with the root of the light on a pixel.
    const Number wanted = root(pixels * light / spacing.light);
    return atLeast(pixels / spacing.pixels + atMost(wanted - pixels / spacing.pixels, 0), 1);
}

} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
