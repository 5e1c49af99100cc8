#include "core/render/light/fire_kernel.h"

#include "core/render/light/spark_kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/light/fire_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/render/light/brush-inl.h"
#include "core/render/look/fire_light-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {
namespace {

using Particle = FireParticle<Floats>;

/// Draws particles as the splats of their emitter.
class FireBrush {
public:
    FireBrush(const PacketInView& source, const FireEmitter& emitter, double share, const View& view,
              SplatBins& bins)
        : m_brush(view, source.origin, view.lens.sparkGain, bins), m_emitter(emitter),
          m_gap(1 / (emitter.rate * share)), m_ground(all(-source.origin.y)),
          m_spacing{2 * view.lens.sigma, 0.01 * std::pow(view.lens.sigma, 3)}
    {
    }

    int drawn() const { return m_brush.drawn(); }

    HWY_INLINE void point(Mask lit, const Particle& particle, Floats age)
    {
        m_brush.splat(project(lit, particle.placeAt(age)), all(0),
                      particle.colorAt(age) * particle.fadingAt(age));
    }

    /// A blob is stretched to meet the next one, and narrows toward the tip of the flame.
    HWY_INLINE void blob(Mask lit, const Particle& particle, Floats age, const Triples& fireStarVelocity)
    {
        constexpr double overlap = 5;
        const Floats spent = age / particle.life;
        m_brush.splat(project(lit, particle.placeAt(age)),
                      (particle.velocityAt(age) - fireStarVelocity * (1 - m_emitter.carried)) *
                          std::min(overlap * m_gap, 0.1),
                      m_emitter.radius * (0.8 + spent * (1.1 - 1.2 * spent)),
                      particle.colorAt(age) * particle.fadingAt(age));
    }

    /// A streak is drawn as several lines that grow fainter toward its tail.
    HWY_INLINE void streak(Mask lit, const Particle& particle, Floats age, Bits seed)
    {
        constexpr std::array shares{0.42, 0.31, 0.19, 0.08};
        constexpr double forkingAt = 0.55;
        constexpr double shortStreakSeconds = 0.05;
        const Triples chances = unitsOf(seed);
        const Floats forking =
            hn::IfThenElse(chances.x < all(m_emitter.forkShare), particle.life * forkingAt, particle.life);
        const Floats head = hn::Min(age, forking);
        const Floats tail = hn::Min(atLeast(age - m_emitter.streakSeconds, 0), head);
        // The brightness per metre is constant, even while the streak is still short.
        const Triples light = particle.colorAt(age) * (root(particle.fadingAt(age)) * (head - tail) *
                                                       (0.67 * m_emitter.stem / m_emitter.streakSeconds));
        const Triples tip = particle.placeAt(head);
        if (m_emitter.streakSeconds <= shortStreakSeconds && m_emitter.forks == 0) {
            line(head > tail, project(lit, tip), project(lit, particle.placeAt(tail)), light);
            return;
        }
        Projected from = project(lit, tip);
        for (std::size_t piece = 0; piece < shares.size(); ++piece) {
            const Projected to =
                project(lit, particle.placeAt(head + (tail - head) *
                                                         (static_cast<double>(piece + 1) / shares.size())));
            line(head > tail, from, to, light * shares[piece]);
            from = to;
        }

        const Mask forked = hn::And(lit, age > forking);
        if (hn::AllFalse(wide, forked))
            return;
        const Floats spent = saturated((age - forking) / (particle.life - forking + 1e-4));
        const Floats flown =
            m_emitter.forkMetres * (0.5 + 0.8 * chances.y) * (1 - squared(squared(1 - spent)));
        const Triples forkLight =
            particle.colorAt(age * spent) *
            (atMost(spent * 8, 1) * (1 - spent) * (1.2 / (1 + m_emitter.stem)) / m_emitter.forks);
        const Triples middle = tip + (particle.placeAt(age) - tip) * 0.5;
        for (int fork = 0; fork < m_emitter.forks; ++fork) {
            seed = hashed(seed);
            const Triples way = Particle::directionOf(unitsOf(seed)) * flown;
            line(forked, project(forked, middle + way * (0.8 * spent)), project(forked, middle + way),
                 forkLight);
        }
    }

    /// A glint gives all its light in one flash, with diffraction spikes.
    HWY_INLINE void glint(Mask lit, const Particle& particle, Floats age, Floats brightness)
    {
        constexpr double halfFlashSeconds = 0.09;
        constexpr double inHalo = 0.12;
        constexpr double inRays = 0.1;
        const Floats flash =
            smoothed(1 - magnitude(particle.life - halfFlashSeconds - age) / halfFlashSeconds);
        const Projected at = project(hn::And(lit, flash > all(0)), particle.placeAt(age));
        if (hn::AllFalse(wide, at.seen))
            return;
        const Triples light = particle.colorAt(age) * (flash * particle.life / (3 * halfFlashSeconds));
        m_brush.splat(at, all(0), paled(light, 0.05) * (1 - inRays - inHalo));
        m_brush.splat(at, 0.7 * m_emitter.radius * (0.4 + brightness), light * inHalo);
        const Floats pixels =
            m_emitter.radius * at.scale * (0.2 + 3 * squared(brightness)) * (0.4 + 0.6 * flash);
        for (const double length : {1.0, 0.72, 0.5, 0.33, 0.2}) {
            for (const QPointF way : {QPointF(0.99, 0.12), QPointF(-0.14, 1.15)}) {
                const auto endAt = [&](double side) {
                    return Projected{at.x + pixels * (side * length * way.x()),
                                     at.y + pixels * (side * length * way.y()), at.scale, at.shown, at.seen};
                };
                line(at.seen, endAt(-1), endAt(1), light * (inRays / 10));
            }
        }
    }

private:
    HWY_INLINE Projected project(Mask lit, const Triples& place) const
    {
        return m_brush.projection.project(hn::And(lit, place.y > m_ground), place);
    }
    HWY_NOINLINE void line(Mask lit, const Projected& from, const Projected& to, const Triples& flux)
    {
        m_brush.line(lit, from, to, flux, flux, m_spacing);
    }

    Brush m_brush;
    const FireEmitter& m_emitter;
    double m_gap; ///< The seconds between the particles that are drawn.
    Floats m_ground;
    PointSpacing m_spacing;
};

HWY_INLINE Floats roomOf(const FireEmitter& emitter, const FireRoom& room, const Lanes& lanes)
{
    using enum FireEmitter::Way;
    if (emitter.way == Any)
        return all(1);
    return roomShare(emitter, lanes.of(emitter.way == Up     ? room.above
                                       : emitter.way == Down ? room.below
                                                             : room.inside));
}

/// Where the fire stars are now, or where they went out.
HWY_INLINE Triples placesOf(const PacketInView& source, const Lanes& lanes, const StarLanes& stars)
{
    const Floats age = hn::Min(stars.age, stars.life);
    const StarPacket& packet = *source.packet;
    const double earliest = std::min(
        source.now, packet.firstBirth + std::ranges::min(std::span(packet.life).first(packet.count)));
    Triples places{all(0), all(0), all(0)};
    Leg leg;
    for (Legs legs(source, earliest, source.now); legs.next(leg);) {
        const Triples own = Stretch(packet, leg, lanes).place((age - leg.start) / leg.seconds);
        places = places + (own - places) * hn::IfThenElseZero(age >= all(leg.start), all(1));
    }
    return places;
}

/// With an open shutter, each particle is drawn at one moment of its life, with the light of its whole life.
HWY_INLINE void splatLeg(const PacketInView& source, const Leg& leg, const Lanes& lanes,
                         const StarLanes& stars, const FireStar<Floats>& fireStar, const FireEmitter& emitter,
                         double share, const Exposure& exposure, FireBrush& brush)
{
    // A fractional particle is either drawn or not, apart from a narrow fade.
    constexpr double sharpness = 6;
    const Stretch stretch(*source.packet, leg, lanes);
    const double wanted = emitter.rate * share * leg.seconds;
    // The rate is hashed in so that each emitter of a fire star gets a different seed.
    const Bits legSeed = hashed(
        stars.seed + hn::Set(bitsTag, (leg.knot + 1U) * hashFactors[2] +
                                          std::bit_cast<std::uint32_t>(static_cast<float>(emitter.rate))));
    const Triples legLuck = unitsOf(legSeed);
    Floats number = lanes.copy;
    for (int least = 0; least < wanted; least += lanes.copies, number = number + lanes.copies) {
        const Floats fraction = birthFraction(number, legLuck.x);
        const Floats shed = leg.start + leg.seconds * fraction;
        const Floats since = stars.age - shed;
        const Floats shown = saturated((wanted - number) * sharpness - legLuck.y * (sharpness - 1));
        Mask alive = hn::And(hn::And(since >= all(0), since < all(emitter.life + exposure.shutter)),
                             hn::And(shed<stars.life, shown> all(0)));
        if (hn::AllFalse(wide, alive))
            continue;

        const Bits bits = hashed(legSeed + hn::BitCast(bitsTag, hn::ConvertTo(intTag, number)));
        const Bits more = hashed(bits);
        const Triples random = unitsOf(more);
        const Triples velocity = stretch.pace(fraction) * (1 / leg.seconds);
        Particle particle(emitter, fireStar, {shed, stretch.place(fraction), velocity}, unitsOf(bits),
                          random);
        particle.flux = particle.flux * shown / share;
        Floats age = since;
        if (exposure.shutter > 0) {
            age = particle.life * unitsOf(hashed(more)).z;
            alive = hn::And(alive, hn::And(age <= since, age > since - exposure.shutter));
            particle.flux = particle.flux * particle.life * exposure.shutterRate();
        }
        alive = hn::And(alive, hn::And(age<particle.life, particle.flux> all(0)));
        if (hn::AllFalse(wide, alive))
            continue;

        switch (emitter.splatKind) {
        case FireEmitter::SplatKind::Point:
            brush.point(alive, particle, age);
            break;
        case FireEmitter::SplatKind::Blob:
            brush.blob(alive, particle, age, velocity);
            break;
        case FireEmitter::SplatKind::Streak:
            brush.streak(alive, particle, age, hashed(more));
            break;
        case FireEmitter::SplatKind::Glint:
            brush.glint(alive, particle, age, squared(squared(random.z)));
            break;
        }
    }
}

HWY_FLATTEN int splatFireInLanes(const PacketInView& source, const FireEmitter& shared, double share,
                                 const View& view, SplatBins& bins)
{
    // A copy, so that the compiler knows that drawing does not change it.
    FireEmitter emitter = shared;
    if (view.exposure.shutter > 0)
        emitter.carried = 0;
    const StarPacket& packet = *source.packet;
    const FireRoom& room = source.cluster->fire->rooms[&packet - source.cluster->packets.data()];
    const double firstAge =
        emitter.dyingSeconds > 0
            ? std::ranges::min(std::span(packet.burn).first(packet.count)) - emitter.dyingSeconds
            : emitter.ages.min - emitterRampSeconds;
    const double from =
        std::max(source.now - view.exposure.shutter - emitter.life, packet.firstBirth + firstAge);
    const double to = std::min<double>(source.now, packet.lastBirth + emitter.ages.max +
                                                       (emitter.isOfPen ? 0 : emitterRampSeconds));
    FireBrush brush(source, emitter, share, view, bins);
    for (int first = 0; from < to && first < packet.count; first += wideFloats) {
        const Lanes lanes(packet, first, Lanes::Spare::Repeat);
        const StarLanes stars(source, lanes);
        const FireStar<Floats> fireStar{
            stars, emitter.carried > 0 ? placesOf(source, lanes, stars) : Triples{all(0), all(0), all(0)},
            lanes.of(room.inward), roomOf(emitter, room, lanes), lanes.of(packet.birth)};
        Leg leg;
        for (Legs legs(source, from, to); legs.next(leg);)
            splatLeg(source, leg, lanes, stars, fireStar, emitter, share, view.exposure, brush);
    }
    return brush.drawn();
}

} // namespace
} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kamuro {

HWY_EXPORT(splatFireInLanes);

int splatFire(const PacketInView& fireStars, const FireEmitter& emitter, double share, const View& view,
              SplatBins& bins)
{
    return HWY_DYNAMIC_DISPATCH(splatFireInLanes)(fireStars, emitter, share, view, bins);
}

} // namespace kamuro
#endif
