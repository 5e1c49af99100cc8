// Where a spark is, and how bright, over its life. `Number` is one number or a vector of them.
// Highway compiles this once for each SIMD target, hence the toggling guard.
#if defined(KAMURO_SPARK_LIGHT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KAMURO_SPARK_LIGHT_INL_H
#undef KAMURO_SPARK_LIGHT_INL_H
#else
#define KAMURO_SPARK_LIGHT_INL_H
#endif

#include "core/render/look/spark_streams.h"
#include "core/render/look/star_light-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {

constexpr double glitterGain = 5;

/// Where along a stretch of path its spark with this number is shed, from 0 to 1. However many are drawn from
/// number 0 on, they lie nearly evenly.
template <class Number>
HWY_INLINE Number shedFraction(Number number, Number offset)
{
    constexpr double goldenRatio = 0.618034;
    return offWhole(number * goldenRatio + offset) + 0.5;
}

template <class Number>
HWY_INLINE Number sparkLife(const Stream& stream, Number number, double offset)
{
    constexpr double unrelatedRatio = 0.414214;
    const Number luck = offWhole(number * unrelatedRatio + offset) + 0.5;
    return stream.life * (stream.shortest + (1 - stream.shortest) * luck);
}

template <class Number>
struct Spark {
    const Stream& stream;
    Number life;
    Triple<Number> start;
    Triple<Number> kick;
    Triple<Number> tint;
    Number fall;
    Number flux;
    Triple<Number> eddy; ///< The velocity of the air around it, beyond the drift.
    Number girth;        ///< A factor on its radius.
    Number glitters;     ///< 1 or 0.

    /// `shed` is the star's age then, and `share` the metres of path that the spark stands for. `aside` and
    /// `luck` are random numbers from 0 to 1.
    HWY_INLINE Spark(const Stream& ofStream, const Burning<Number>& star, Number shed, Number ownLife,
                     const Triple<Number>& place, const Triple<Number>& velocity, Number share,
                     const Triple<Number>& aside, const Triple<Number>& luck)
        : stream(ofStream), life(ownLife), start(place), kick(velocity * (stream.inherited * luck.y)),
          tint(stream.tinted ? star.colorAt(shed) : star.color),
          fall(stream.drift.y + stream.driftSpread * (2 * luck.y - 1)), eddy(start * 0),
          girth(0.7 + 0.6 * luck.z), glitters(saturated((stream.glitter - offWhole(31 * luck.x) - 0.5) * 1e4))
    {
        // Each wave bends the pace of the next, so that nothing repeats.
        const Number swing = sine(shed * (0.9 + star.luck.x) + star.luck.z);
        const Number turns = shed * (2.5 + 2.5 * star.luck.x) + star.luck.y + 0.4 * swing;
        const Number spin = sine(turns);
        const Number sputter = sine(shed * (11 + 6 * star.luck.y) + 0.9 * spin + 1.7 * swing);
        kick = kick +
               Triple<Number>{aside.x - 0.5, aside.y - 0.5, aside.z - 0.5} *
                   (2 * stream.spread * squared(luck.x)) +
               Triple<Number>{spin * (0.6 + 0.4 * swing) + 0.4 * sputter, 0.6 * sine(turns + 0.25), swing} *
                   stream.swirl;

        // It is slow to take up the wind.
        kick.x = kick.x - stream.drift.x * stream.inertia;
        kick.y = kick.y - fall * stream.inertia;

        // A star sheds less while it catches and as it burns out, and always in clumps.
        const Number spent = shed / star.burn;
        const Number fuel =
            smoothed((1 - spent) / (0.6 * star.look.fade + 1e-3)) * saturated(0.1 + 9 * spent);
        const Number clump = 1 + stream.clumping * (swing + 0.6 * spin * sputter + 0.4 * sputter);
        // The sixth power of such a number has a mean of a seventh.
        const Number rare = 7 * squared(squared(luck.z) * luck.z);
        flux =
            stream.flux * share * atMost(star.power, 4) * fuel * clump * (1 + stream.inequality * (rare - 1));
        if (stream.starShare < 1)
            flux = flux * saturated((1.2 * stream.starShare - star.luck.y) / (0.2 * stream.starShare));
        if (stream.turbulence > 0)
            stir(star.luck.x);
    }

    /// Each part of an eddy varies only across its own direction, so nothing is piled up. Where the thread is
    /// thick it also spreads, into a bead.
    HWY_INLINE void stir(Number luck)
    {
        const Number broad = sine((start.y + 0.7 * start.z) / 41);
        const Number tall = sine((start.x - 0.6 * start.z) / 47);
        const Number across = sine((start.y - 0.8 * start.z) / 7.3 + 0.6 * tall + luck);
        const Number up = sine((start.x + 0.9 * start.z) / 6.1 + 0.6 * broad + luck);
        eddy.x = (2.5 * broad + across) * stream.turbulence;
        eddy.y = (2.5 * tall + up) * stream.turbulence;
        const Number bead = squared(1 + 0.55 * sine((start.x + start.y) / 9 + 0.5 * (across - up)) +
                                    0.4 * sine(broad + tall + luck));
        girth = girth * (0.6 + 0.35 * bead);
        flux = flux * bead;
    }

    /// Linear drag has a closed form.
    HWY_INLINE Triple<Number> placeAt(Number age) const
    {
        return start + kick * ((1 - decayed(age * stream.damping)) / stream.damping) +
               Triple<Number>{eddy.x + stream.drift.x, eddy.y + fall, eddy.z + stream.drift.z} * age;
    }

    /// In metres, for a stream that swells.
    HWY_INLINE Number radiusAt(Number age) const { return girth * (1.5 + age) * stream.swelling; }

    HWY_INLINE Triple<Number> lightAt(Number age) const
    {
        const Number spent = age / life;
        const Number left = saturated(1 - spent);
        Number strength = left * left * (1.15 - 0.3 * left) * atMost(0.05 + age / stream.onset, 1);
        if (stream.glitter > 0) {
            // A glittering spark smoulders, then flashes for a few frames before its end.
            const Number flash = saturated(1 - 8 * magnitude(spent - 0.75));
            strength = strength + glitters * (glitterGain * flash * flash - 0.8 * strength);
        }
        return colorAt(spent * (1 - 0.9 * glitters)) * (flux * strength);
    }

    HWY_INLINE Triple<Number> colorAt(Number spent) const
    {
        if (stream.tinted)
            return tint;
        const Number warmed = saturated(3 * spent);
        const Light cooling = stream.warm + stream.hot * -1;
        const Triple<Number> warm{stream.hot.red + cooling.red * warmed,
                                  stream.hot.green + cooling.green * warmed,
                                  stream.hot.blue + cooling.blue * warmed};
        return warm.towards(stream.cold, saturated(1.7 * spent - 0.55));
    }
};

} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
