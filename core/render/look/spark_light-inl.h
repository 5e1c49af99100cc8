// Where a spark is, and how bright, over its life. `Number` is one number or a vector of them.
// Highway compiles this once for each SIMD target, hence the toggling guard.
#if defined(KAMURO_SPARK_LIGHT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KAMURO_SPARK_LIGHT_INL_H
#undef KAMURO_SPARK_LIGHT_INL_H
#else
#define KAMURO_SPARK_LIGHT_INL_H
#endif

#include "core/render/look/spark_emitters.h"
#include "core/render/look/star_light-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {

constexpr double glitterGain = 5;
/// The most that a glint keeps of its star's velocity.
constexpr double mostInherited = 0.4;

/// Where along a leg spark `number` is emitted, from 0 to 1. The first n sparks are spread nearly evenly for
/// any n.
template <class Number>
HWY_INLINE Number birthFraction(Number number, Number offset)
{
    constexpr double goldenRatio = 0.618034;
    return offWhole(number * goldenRatio + offset) + 0.5;
}

/// The glints of a leg are numbered brightest first. Returns the fraction of all `count` that are brighter
/// than glint `number`. `chance` is a random number from 0 to 1.
template <class Number>
HWY_INLINE Number rankOf(Number number, double count, Number chance)
{
    return (number + chance * atMost(count - number, 1)) / count;
}

/// The values shared by all sparks of one star and one emitter.
template <class Number>
struct EmittingStar {
    const SparkEmitter& emitter;
    const BurningStar<Number>& star;
    Number longestLife;
    Number spread;
    Number flux; ///< Of one spark.
    Number swirl;
    Number perBurn;
    Number perFade;
    Triple<Number> paces; ///< The frequencies of three sine waves that vary the emission, in hertz.

    HWY_INLINE EmittingStar(const SparkEmitter& ofEmitter, const BurningStar<Number>& ofStar)
        : emitter(ofEmitter), star(ofStar),
          longestLife(emitter.life * (1 - 0.45 * emitter.unlikeness * squared(star.random.z))),
          spread(2 * emitter.spread *
                 (1 + emitter.unlikeness * (3.5 * squared(squared(star.random.x)) - 0.6))),
          flux(atMost(star.power * (0.55 + 0.3 * star.power), 5) * (emitter.flux / emitter.perMetre)),
          swirl(emitter.swirl * (0.2 + 2.4 * squared(star.random.y))), perBurn(1 / star.burn),
          perFade(perBurn / (0.6 * star.look.fade + 1e-3)),
          paces{0.9 + star.random.x, 2.5 + 2.5 * star.random.x, 11 + 6 * star.random.y}
    {
    }

    HWY_INLINE Number meanLife() const { return longestLife * ((1 + emitter.shortest) / 2); }

    /// Sparks with the same number live about equally long, whichever star emits them.
    HWY_INLINE Number lifeOf(Number number, double offset) const
    {
        constexpr double unrelatedRatio = 0.414214;
        return longestLife * (offWhole(number * unrelatedRatio + offset) * (1 - emitter.shortest) +
                              (1 + emitter.shortest) / 2);
    }
};

/// The state of a star when it emits a particle.
template <class Number>
struct SparkBirth {
    Number age; ///< The star's.
    Triple<Number> place;
    Triple<Number> velocity;
};

/// One spark. Values that its `Kind` does not use are not computed.
template <class Number, SparkEmitter::Kind Kind>
struct Spark {
    const SparkEmitter& emitter;
    Number perLife;
    Triple<Number> start;
    Triple<Number> kick;
    Triple<Number> drift;
    Triple<Number> tint;
    Number flux;

    Number glitters; ///< 1 or 0.

    /// `aside` and `random` are random numbers from 0 to 1.
    HWY_INLINE Spark(const EmittingStar<Number>& from, const SparkBirth<Number>& shed, Number life,
                     const Triple<Number>& aside, const Triple<Number>& random)
        : emitter(from.emitter), perLife(1 / life), start(shed.place),
          kick(Triple<Number>{aside.x - 0.5, aside.y - 0.5, aside.z - 0.5} *
               (from.spread * squared(random.x))),
          drift{uniform(life, emitter.drift.x),
                2 * emitter.driftSpread * random.y + (emitter.drift.y - emitter.driftSpread),
                uniform(life, 0)},
          tint(emitter.tinted ? from.star.colorAt(shed.age) : from.star.color), flux(from.flux),
          glitters(saturated((emitter.glitter - 0.5 - offWhole(31 * random.x)) * 1e4))
    {
        // Each wave modulates the phase of the next, so that nothing repeats.
        const Number swing = sine(shed.age * from.paces.x + from.star.random.z);
        const Number spin = sine(shed.age * from.paces.y + from.star.random.y + 0.4 * swing);
        const Number sputter = sine(shed.age * from.paces.z + 0.9 * spin + 1.7 * swing);
        kick = kick + Triple<Number>{spin * (0.6 + 0.4 * swing) + 0.4 * sputter, 0.5 * spin * swing, swing} *
                          from.swirl;

        // A star emits less while it ignites and as it burns out, and always in clumps.
        const Number fuel = smoothed((from.star.burn - shed.age) * from.perFade) *
                            atMost(0.1 + 9 * shed.age * from.perBurn, 1);
        flux = flux * fuel * (1 + emitter.clumping * (1.2 * swing + 0.5 * spin * (swing + sputter)));
        if (emitter.curve != nullptr)
            flux = flux * curveAt(*emitter.curve, shed.age * from.perBurn);

        // The drift varies between sparks, and each accelerates to it gradually.
        drift.x = drift.x * (1 + emitter.unlikeness * (0.16 * (aside.z - 0.5) + 0.01 * spin));
        drift.y = drift.y * (1 + emitter.unlikeness * (0.2 * swing + 0.02 * sputter));
        kick.x = kick.x - drift.x;
        kick.y = kick.y - drift.y;
        if constexpr (Kind == SparkEmitter::Kind::Glints) {
            kick = kick + shed.velocity * (mostInherited * random.y);
            // A few have nearly all the light. The sixth power of such a number has a mean of a seventh.
            static_assert(glintLuckPower == 6);
            flux = flux * (evenGlintLight + (1 - evenGlintLight) * (glintLuckPower + 1) *
                                                squared(squared(random.z) * random.z));
        }
    }

    /// Linear drag has a closed form.
    HWY_INLINE Triple<Number> placeAt(Number age) const
    {
        return start + drift * age + kick * ((1 - decayed(age * emitter.damping)) / emitter.damping);
    }

    HWY_INLINE Triple<Number> lightAt(Number age) const
    {
        Number spent = age * perLife;
        const Number left = 1 - spent;
        Number strength = left * left * (1.15 - 0.3 * left) * atMost(0.05 + age / emitter.onset, 1);

        if constexpr (Kind == SparkEmitter::Kind::Glints) {
            // A glittering spark smoulders, then flashes hot for a few frames before its end.
            const Number flash = atLeast(1 - 8 * magnitude(spent - 0.75), 0);
            strength = strength + glitters * (glitterGain * flash * flash - 0.8 * strength);
            spent = spent * (1 - 0.9 * glitters);
        }
        return (emitter.tinted ? tint : glowAt(spent)) * (flux * strength);
    }

    /// It cools quickly at first, and again toward its end.
    HWY_INLINE Triple<Number> glowAt(Number spent) const
    {
        const Number early = atMost(3 * spent, 1);
        const Number late = saturated(1.7 * spent - 0.55);
        const auto channel = [&](float Light::* of) {
            return emitter.hot.*of + (emitter.warm.*of - emitter.hot.*of) * early +
                   (emitter.cold.*of - emitter.warm.*of) * late;
        };
        return {channel(&Light::red), channel(&Light::green), channel(&Light::blue)};
    }
};

} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
