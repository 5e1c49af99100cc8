// The place and brightness of a fire particle over its life. `Number` is one number or a vector of them.
// Highway compiles this once for each SIMD target, hence the toggling guard.
#if defined(KAMURO_FIRE_LIGHT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KAMURO_FIRE_LIGHT_INL_H
#undef KAMURO_FIRE_LIGHT_INL_H
#else
#define KAMURO_FIRE_LIGHT_INL_H
#endif

#include "core/render/look/fire_emitters.h"
#include "core/render/look/spark_light-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {

/// An emitter fades in and out over this time.
constexpr double emitterRampSeconds = 0.2;
/// What is left of the light of an emitter that has no room.
constexpr double crampedLight = 0.07;

/// The factor on an emitter's light for a fire star with `metres` of free space.
template <class Number>
HWY_INLINE Number roomShare(const FireEmitter& emitter, Number metres)
{
    return crampedLight + (1 - crampedLight) * smoothed(atMost(metres, 1e4) * (1.4 / emitter.reach) - 0.4);
}

/// The emitting fire star, and the free space that it has for one emitter.
template <class Number>
struct FireStar {
    const BurningStar<Number>& star;
    Triple<Number> place; ///< Now.
    Triple<Number> inward;
    Number room; ///< From roomShare().
    Number birth;
};

/// One particle emitted by a fire star.
template <class Number>
struct FireParticle {
    const FireEmitter& emitter;
    Number life;
    Triple<Number> start;
    Triple<Number> kick;
    Triple<Number> drift;
    Triple<Number> eddy;
    Triple<Number> hot;
    Triple<Number> cold;
    Number flux;

    /// `aside` and `random` are random numbers from 0 to 1.
    HWY_INLINE FireParticle(const FireEmitter& ofEmitter, const FireStar<Number>& fireStar,
                            const SparkBirth<Number>& shed, const Triple<Number>& aside,
                            const Triple<Number>& random)
        : emitter(ofEmitter),
          life(emitter.life * (emitter.shortest + (1 - emitter.shortest) * lifeLuckOf(fireStar, random.y))),
          start(shed.place + (fireStar.place - shed.place) * emitter.carried),
          kick(directionOf(aside) * (emitter.spread * (0.15 + 0.85 * squared(random.x)))),
          drift(driftOf(fireStar, shed, aside.z)), eddy(drift * 0), hot(fireStar.star.colorAt(shed.age)),
          cold(hot.towards(emitter.cold, uniform(life, 1 - emitter.coldTint))),
          flux(strengthOf(fireStar.star, shed.age) *
               (emitter.flux / emitter.rate / emitter.life * 2 / (1 + emitter.shortest) / meanFading))
    {
        kick = kick + drift * promptness;
        if (emitter.splatKind == FireEmitter::SplatKind::Blob)
            colorAsFlame();
        else
            hot = hot.towards(emitter.hot, uniform(life, 1 - emitter.hotTint));
        // Most are faint, and one in some dozens is very bright. Those stray the furthest. Both factors have
        // a mean of 1.
        const Number bright = squared(squared(random.z) * random.z);
        const Number brightest = squared(squared(squared(bright)));
        flux = flux * (1 + emitter.unevenness * (4.9 * bright + 14.7 * brightest - 1));
        flux = flux *
               (1 + emitter.patchiness * (4 * squared(fireStar.star.random.z) * fireStar.star.random.z - 1));
        kick = kick + (kick - drift * promptness) * (emitter.straying * squared(squared(bright)));
        fitInto(fireStar.room);
        if (emitter.swirl > 0)
            stir(fireStar.birth + shed.age);
    }

    /// A random unit vector.
    static HWY_INLINE Triple<Number> directionOf(const Triple<Number>& random)
    {
        const Number z = 2 * random.y - 1;
        const Number across = root(1 - squared(z));
        return {across * sine(random.x), across * sine(random.x + 0.25), z};
    }

    HWY_INLINE Triple<Number> placeAt(Number age) const
    {
        const Number unsettled = (1 - decayed(age * emitter.damping)) / emitter.damping;
        return start + kick * unsettled + drift * (age - unsettled) +
               eddy * (age * (0.3 + 1.3 * age / emitter.life));
    }

    HWY_INLINE Triple<Number> velocityAt(Number age) const
    {
        const Number left = decayed(age * emitter.damping);
        return kick * left + drift * (1 - left) + eddy * (0.3 + 2.6 * age / emitter.life);
    }

    /// The light at an age, before fadingAt() is applied.
    HWY_INLINE Triple<Number> colorAt(Number age) const
    {
        return (hot + (cold - hot) * atMost(colorPace * age / life, 1)) * flux;
    }
    HWY_INLINE Number fadingAt(Number age) const
    {
        const Number left = saturated(1 - age / life);
        // A flame tapers into a long, faint tip.
        const Number faded = emitter.splatKind == FireEmitter::SplatKind::Blob
                                 ? left * (0.4 + 1.15 * squared(squared(left)))
                                 : left * (0.35 + 0.65 * left);
        return faded * atMost(0.2 + age * 40, 1);
    }

private:
    static constexpr double meanFading = 0.39;
    /// How far a tail follows its star's path instead of the inward direction, from 0 to 1.
    static constexpr double arching = 0.7;
    /// A particle reaches its last colour at 1 / colorPace of its life.
    static constexpr double colorPace = 1.9;
    /// The fraction of its drift that each starts with.
    static constexpr double promptness = 0.4;

    /// Only a warm flame starts in the emitter's hot colour, which would muddy a blue or green one. Every
    /// flame ends more saturated than its star.
    HWY_INLINE void colorAsFlame()
    {
        const Number most = atLeast(root(squared(hot.x) + squared(hot.y) + squared(hot.z)), 1e-6);
        const Number warmth = saturated(1.5 * (hot.x - 0.7 * hot.z) / most - 0.3);
        const auto deepened = [&](Number channel) { return channel * (0.6 + 0.45 * channel / most); };
        cold = paled<Number>({deepened(cold.x), deepened(cold.y), deepened(cold.z)}, 0.02);
        hot = paled(hot, 0.04).towards(emitter.hot, warmth * (1 - emitter.hotTint));
    }

    HWY_INLINE void fitInto(Number room)
    {
        // The factors that apply when there is no free space.
        constexpr double tailLife = 0.27;
        constexpr double flameLight = 0.5;
        constexpr double flameHeight = 0.36;
        if (emitter.way == FireEmitter::Way::Tail) {
            life = life * (tailLife + (1 - tailLife) * room);
        } else if (emitter.way == FireEmitter::Way::Up) {
            flux = flux * (flameLight + (1 - flameLight) * room);
            drift = drift * (flameHeight + (1 - flameHeight) * room);
        } else {
            flux = flux * room;
        }
    }

    /// The blobs of one flame live about equally long, which gives it a tip.
    HWY_INLINE Number lifeLuckOf(const FireStar<Number>& fireStar, Number own) const
    {
        const double shared = emitter.splatKind == FireEmitter::SplatKind::Blob ? 0.8 : 0.3;
        return own * (1 - shared) + fireStar.star.random.y * shared;
    }

    HWY_INLINE Triple<Number> driftOf(const FireStar<Number>& fireStar, const SparkBirth<Number>& shed,
                                      Number random) const
    {
        const Number squares = squared(shed.velocity.x) + squared(shed.velocity.y);
        Triple<Number> along = fireStar.inward;
        // A tail points back along its star's velocity, so it arches as the star falls.
        if (emitter.way == FireEmitter::Way::Tail)
            along = along * (1 - arching) -
                    shed.velocity * (arching / root(squares + squared(shed.velocity.z) + 1));
        Triple<Number> way = along * (emitter.inward / (1 + squares / squared(emitter.slowSpeed)));
        // No two tails run quite alike.
        way = way + Triple<Number>{way.y, 0 - way.x, way.z * 0} * (0.12 * (fireStar.star.random.x - 0.5));
        way.y = way.y + emitter.rise;
        return way * (1 + emitter.driftSpread * (2 * random - 1));
    }

    HWY_INLINE Number strengthOf(const BurningStar<Number>& star, Number age) const
    {
        if (emitter.dyingSeconds > 0)
            return star.power * smoothed(2 - 2 * (star.burn - age) / emitter.dyingSeconds);
        if (emitter.isOfPen)
            return saturated(1 - age / emitter.ages.max);
        return star.strengthAt(age) *
               saturated((age - std::max(emitter.ages.min, -1.0)) / emitterRampSeconds + 0.5) *
               saturated((std::min(emitter.ages.max, 1e4) - age) / emitterRampSeconds + 0.5);
    }

    /// Neighbouring particles share eddies, which gather their flames into tongues of unequal height.
    HWY_INLINE void stir(Number time)
    {
        const Number x = start.x / emitter.swirlMetres;
        const Number y = start.y / emitter.swirlMetres;
        const Number broad =
            sine(x + 0.35 * sine(0.43 * x + 0.6 * y + 0.37 * time) + 0.3 * sine(0.7 * time + 0.21 * x));
        const Number fine = sine(2.6 * x + 0.5 * broad - 0.7 * y + 1.1 * time);
        const Number lifting = sine(0.71 * x + 0.4 * fine + 0.6 * time + 0.3 * y) +
                               0.5 * sine(1.9 * x - 0.8 * time + 0.3 * broad);
        eddy.x = (broad + 0.55 * fine) * emitter.swirl;
        eddy.y = lifting * (emitter.swirl * 0.8);
    }
};

} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
