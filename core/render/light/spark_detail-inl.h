// How a share of the sparks stands for all. `Number` is one number or a vector of them.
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

/// How much of a glint shows where only a share of them is drawn.
template <class Number>
HWY_INLINE Number shownAt(Number rank, double share)
{
    return saturated((share - rank) / (glintFading * share * (1 - share) + 1e-6) + 0.5);
}

/// How many points draw a piece of a line, of this length and this light in all.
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
