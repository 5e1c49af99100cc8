// How bright a star is, and in what colour, over its life. `Number` is one number or a vector of them.
// Highway compiles this once for each SIMD target, hence the toggling guard.
#if defined(KAMURO_STAR_LIGHT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KAMURO_STAR_LIGHT_INL_H
#undef KAMURO_STAR_LIGHT_INL_H
#else
#define KAMURO_STAR_LIGHT_INL_H
#endif

#include "core/base/simd/numbers-inl.h"
#include "core/render/look/star_look.h"
#include "core/sim/flight.h"

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {

/// The value of a curve that has points, as a sum of ramps.
template <class Number>
HWY_NOINLINE Number curveAt(const LifeCurve& curve, Number at)
{
    Number value = uniform(at, curve.first().value);
    for (qsizetype index = 1; index < curve.size(); ++index) {
        const CurvePoint from = curve[index - 1];
        const CurvePoint to = curve[index];
        value = value + saturated((at - from.at) * (1 / (to.at - from.at + 1e-6))) * (to.value - from.value);
    }
    return value;
}

/// Desaturates a light by adding `paleness` times its sum to each channel. Pale blue would look lavender, so
/// it is shifted toward azure.
template <class Number>
HWY_INLINE Triple<Number> paled(const Triple<Number>& light, double paleness)
{
    const Number white = (light.x + light.y + light.z) * paleness;
    const Number blue = atLeast(light.z - light.x - light.y, 0) * paleness;
    return {light.x + white - 0.8 * blue, light.y + white + 1.9 * blue, light.z + white};
}

/// The colour, brightness and size of a star as functions of its age.
template <class Number>
struct BurningStar {
    const StarLook& look;
    Number burn;
    Number power;
    Number lag;
    Triple<Number> color;
    Triple<Number> random; ///< Three random numbers from 0 to 1.

    HWY_INLINE Triple<Number> colorAt(Number age) const
    {
        constexpr double longestRelay = 0.3;
        const double gap = look.blend < longestRelay ? 4 * look::relayGap : 0;
        Triple<Number> now{color.x * look.filter.red, color.y * look.filter.green,
                           color.z * look.filter.blue};
        for (const StarLook::Change& change : look.changes) {
            const Number through = smoothed((age / burn - lag - change.at) / look.blend + 0.5);
            now = now.towards(change.color, through) * (1 - gap * through * (1 - through));
        }
        // The priming burns first, and is nearly all soot.
        const Number priming = saturated(1 - age / (burn * look.onset + 1e-4));
        const Number soot =
            saturated(look.impurity * (2 * squared(random.z) + 0.3 + look::primingSoot * priming));
        const Number glow = soot * (now.x + now.y + now.z);
        return now * (1 - soot) + Triple<Number>{glow * 0.62, glow * 0.29, glow * 0.09};
    }

    /// The brightness without flicker: it rises at ignition, is about 1, and fades at the end.
    HWY_INLINE Number steadyStrengthAt(Number age) const
    {
        const Number caught = smoothed(age / (atMost(burn * look.onset, 0.6) + 1e-4));
        const Number left = saturated((burn - age) / (burn * look.fade + 1e-4));
        Number steady = power * (0.02 + 0.98 * squared(caught)) * squared(left * (2 - left)) * left;
        if (look.opening > 0) {
            const Number opened = saturated(age / look.opening);
            steady = steady * root(opened * root(opened));
        }
        if (!look.lightCurve.isEmpty())
            steady = steady * curveAt(look.lightCurve, age / burn);
        if (!look.sizeCurve.isEmpty())
            steady = steady * squared(curveAt(look.sizeCurve, age / burn));
        return steady;
    }

    /// The mean over many such stars, whose flickering and blinking even out.
    HWY_INLINE Number meanStrengthAt(Number age) const
    {
        return steadyStrengthAt(age) * (look.strobe > 0 ? look::meanBlink : 1);
    }

    /// The brightness with flicker.
    HWY_INLINE Number strengthAt(Number age) const
    {
        const Number swing = sine(age * (0.8 + random.x) + random.y) +
                             0.55 * sine(age * (4 + 5 * random.y) + random.z) +
                             0.35 * sine(age * (11 + 4 * random.z) + random.x);
        const Number strength = steadyStrengthAt(age) * atLeast(1 + look.flicker * swing, 0.1);
        return look.strobe > 0 ? strength * blinkAt(age) : strength;
    }

    HWY_INLINE Number fluxAt(Number age) const { return strengthAt(age) * look.flux(); }

    /// Each star blinks in its own phase, and a little faster or slower than the others.
    HWY_INLINE Number blinkAt(Number age) const
    {
        const Number phase = age * look.strobe * (0.88 + 0.24 * random.z) + random.y +
                             0.5 * sine(age * (0.7 + random.x) + random.z);
        const Number sputter = 1 + 0.7 * sine(age * look.strobe * 0.38 + random.x);
        return saturated(2.7 - 18 * magnitude(offWhole(phase))) * sputter * look::strobeGain;
    }

    /// Where a lump of its flame is, in radii from the star.
    HWY_INLINE Triple<Number> lumpAt(Number age) const
    {
        return Triple<Number>{sine(age * (3 + 4 * random.z) + random.x),
                              sine(age * (3 + 4 * random.x) + random.y), sine(random.z)} *
               (look::lumpiness * look.flicker);
    }

    /// The factor on the light of its head, which is 1 in the mean.
    HWY_INLINE Number flare() const { return 1 + look.flaring * (5 * squared(squared(random.y)) - 1); }

    /// A factor of about 1 on the halo, which varies with the smoke around each flame.
    HWY_INLINE Number haloShare() const { return look.halo * (0.15 + 2.6 * squared(random.z)); }

    /// In metres. A stronger star is a larger one.
    HWY_INLINE Number radiusAt(Number age) const
    {
        const Number usual = look.radius * (0.55 + 0.42 * root(atMost(power, 6)));
        return look.sizeCurve.isEmpty() ? usual : usual * atLeast(curveAt(look.sizeCurve, age / burn), 0.05);
    }
};

} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
