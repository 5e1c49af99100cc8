#include "core/render/light/spark_kernel.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/light/spark_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/render/light/brush-inl.h"
#include "core/render/look/spark_light-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {
namespace {

/// What one star may draw for each second of its path. Beyond that its points get brighter, which bounds any
/// frame's work.
constexpr double mostSparksASecond = 6000;
constexpr double mostPointsASecond = 30'000;
constexpr double mostSamples = 64;
constexpr double longLifeLags = 60;

/// The number of points along a spark's path during a long exposure.
int samplesOf(const DrawnEmitter& emitter, const View& view, double sparksASecond)
{
    const double seconds = std::min<double>(view.exposure.shutter, emitter.life);
    // Faint sparks blur into each other, but the path of a bright one must have no gaps.
    const double speed = emitter.drift.length() * (emitter.kind == SparkEmitter::Kind::Glints ? 3 : 0.6);
    return static_cast<int>(std::ceil(std::min(
        {seconds * (speed * view.camera.scale + 4), mostPointsASecond / sparksASecond, mostSamples})));
}

template <SparkEmitter::Kind Kind, bool IsOpen>
HWY_INLINE void splatLeg(const PacketInView& source, const Leg& leg, const Lanes& lanes,
                         const StarLanes& stars, const EmittingStar<Floats>& emitting,
                         const DrawnEmitter& emitter, const View& view, Brush& brush)
{
    const Stretch stretch(*source.packet, leg, lanes);
    const double asked = emittingMetres(leg) * emitter.perMetre;
    const double wanted = std::min(asked, mostSparksASecond * leg.seconds);
    const double offset = legOffset(*source.packet, leg);
    const Floats starOffset = stars.random.z + offset;
    const Floats shutter = all(IsOpen ? view.exposure.shutter : 0);
    const int samples = IsOpen ? samplesOf(emitter, view, wanted / leg.seconds) : 1;
    const Bits legSeed = stars.seed + hn::Set(bitsTag, legKey(leg, Kind));
    const Leg own = leg;
    const double drawn = wanted * std::min(1.0, emitter.share * (1 + glintFading * (1 - emitter.share) / 2));
    // A dot that lives long has nearly the same light at all three ages of a streak.
    const bool isStreak = emitter.streak > 0 || emitter.life < longLifeLags * emitter.lag;
    Floats number = lanes.copy;
    for (int least = 0; least < drawn; least += lanes.copies, number = number + lanes.copies) {
        const Floats fraction = birthFraction(number, starOffset);
        const Floats shed = own.start + own.seconds * fraction;
        const Floats age = stars.age - shed;
        const Floats life = emitting.lifeOf(number, 3 * offset);
        Mask alive = hn::And(hn::And(age >= all(0), age - shutter < life),
                             hn::And(shed < stars.life, number < all(wanted)));
        if (hn::AllFalse(wide, alive))
            continue;

        const Bits bits = hashed(legSeed + hn::BitCast(bitsTag, hn::ConvertTo(intTag, number)));
        const Triples aside = unitsOf(bits);
        Triples random = unitsOf(hn::Mul(bits ^ hn::ShiftRight<13>(bits), hn::Set(bitsTag, hashFactors[2])));
        // The last spark fades in with the fractional part of the count.
        Floats shown = atMost(wanted - number, 1);
        if constexpr (Kind == SparkEmitter::Kind::Glints) {
            const Floats rank = rankOf(number, wanted, random.z);
            random.z = 1 - rank;
            shown = shown * shownAt(rank, emitter.share);
            alive = hn::And(alive, shown > all(0));
            if (hn::AllFalse(wide, alive))
                continue;
        }
        const Spark<Floats, Kind> spark(
            emitting, {shed, stretch.place(fraction), stretch.pace(fraction) * (1 / own.seconds)}, life,
            aside, random);
        const Floats weight = shown * (asked / wanted);
        const auto splatAt = [&](Floats then, const Triples& light) {
            const Triples place = spark.placeAt(then);
            const Mask lit = hn::And(alive, place.y > all(-source.origin.y));

            brush.point(lit, place, light * weight);
        };
        if constexpr (IsOpen) {
            const Floats from = atLeast(age - shutter, 0);
            const Floats step = (hn::Min(age, life) - from) / samples;
            for (int sample = 0; sample < samples; ++sample) {
                const Floats then = from + step * (sample + aside.z);
                splatAt(then, spark.lightAt(then) * step);
            }
        } else if (Kind == SparkEmitter::Kind::Glints && isStreak) {
            const Floats middle = atLeast(age - emitter.lag, 0);
            Triples inMiddle = spark.lightAt(middle);
            for (const Floats end : {age, atLeast(age - 2 * emitter.lag, 0)}) {
                const Triples light = spark.lightAt(end);
                inMiddle = inMiddle + light * (1 - emitter.streak);
                if (emitter.streak > 0)
                    brush.uncounted([&] { splatAt(end, light * (emitter.streak / 3)); });
            }
            splatAt(middle, inMiddle * (1.0 / 3));
        } else {
            const Floats then = Kind == SparkEmitter::Kind::Glints ? atLeast(age - emitter.lag, 0) : age;
            splatAt(then, spark.lightAt(then));
        }
    }
}

template <SparkEmitter::Kind Kind, bool IsOpen>
HWY_FLATTEN HWY_NOINLINE int splatPacket(const PacketInView& source, const DrawnEmitter& shared,
                                         const View& view, double gain, SplatBins& bins)
{
    // A copy, so that the compiler knows that drawing does not change it.
    const DrawnEmitter emitter = shared;
    Brush brush(view, source.origin, IsOpen ? gain * view.exposure.shutterRate() : gain, bins);
    for (int first = 0; first < source.packet->count; first += wideFloats) {
        const Lanes lanes(*source.packet, first, Lanes::Spare::Repeat);
        const StarLanes stars(source, lanes);
        const EmittingStar<Floats> emitting(emitter, stars);
        Leg leg;
        for (Legs legs(source, source.now - view.exposure.shutter - emitter.life, source.now);
             legs.next(leg);)
            splatLeg<Kind, IsOpen>(source, leg, lanes, stars, emitting, emitter, view, brush);
    }
    return brush.drawn();
}

/// The mean of the embers that a star sheds at one age, as they are now.
struct LinePoint {
    Projected at;
    Triples light;
    Floats shed;
};

/// Draws the embers of each star as a line through their mean places, with the light of them all.
HWY_FLATTEN HWY_NOINLINE int splatLines(const PacketInView& source, const DrawnEmitter& shared,
                                        const View& view, double gain, SplatBins& bins)
{
    // Where stars are few, each trail is more noticeable and may spiral, so it needs more segments.
    const double piecesInLife = shared.pieces * (source.cluster->packets.size() > 1 ? 1 : 3);
    DrawnEmitter emitter = shared;
    emitter.perMetre = 1;
    const Triples mean{all(0.5), all(0.5), all(0.5)};
    Brush brush(view, source.origin, gain, bins);
    for (int first = 0; first < source.packet->count; first += wideFloats) {
        const Lanes lanes(*source.packet, first, Lanes::Spare::Idle);
        const StarLanes stars(source, lanes);
        const EmittingStar<Floats> emitting(emitter, stars);
        const Floats life = emitting.meanLife();
        const Floats oldest = atLeast(stars.age - life, 0);
        const Floats newest = hn::Min(stars.age, stars.life);
        std::optional<LinePoint> last;
        Leg leg;
        for (Legs legs(source, source.now - emitter.life * (1 + emitter.shortest) / 2, source.now);
             legs.next(leg);) {
            const Stretch stretch(*source.packet, leg, lanes);
            const auto pointAt = [&](double fraction) {
                const Floats shed = hn::Min(hn::Max(all(leg.start + leg.seconds * fraction), oldest), newest);
                const Floats along = (shed - leg.start) / leg.seconds;
                const Spark<Floats, SparkEmitter::Kind::Embers> spark(
                    emitting, {shed, stretch.place(along), stretch.linear}, life, mean, mean);
                const Triples place = spark.placeAt(stars.age - shed);
                const Mask isInAir = place.y > all(-source.origin.y);
                return LinePoint{brush.projection.project(hn::And(isInAir, oldest < newest), place),
                                 spark.lightAt(stars.age - shed), shed};
            };
            const int pieces = static_cast<int>(std::ceil(leg.seconds * piecesInLife / emitter.life));
            const double emittingSpeed = emittingMetres(leg) / leg.seconds;
            if (!last)
                last = pointAt(static_cast<double>(leg.firstOf(pieces)) / pieces);
            for (int piece = leg.firstOf(pieces); piece < leg.endOf(pieces); ++piece) {
                const LinePoint next = pointAt((piece + 1.0) / pieces);
                const Floats metres = (next.shed - last->shed) * emittingSpeed;
                brush.line(metres > all(0), last->at, next.at, last->light * metres, next.light * metres,
                           emitter.spacing);
                last = next;
            }
        }
    }
    return brush.drawn();
}

template <SparkEmitter::Kind Kind>
int splatKind(const PacketInView& source, const DrawnEmitter& emitter, const View& view, double gain,
              SplatBins& bins)
{
    return view.exposure.shutter > 0 ? splatPacket<Kind, true>(source, emitter, view, gain, bins)
                                     : splatPacket<Kind, false>(source, emitter, view, gain, bins);
}

} // namespace

int splatSparksInLanes(const PacketInView& source, const DrawnEmitter& emitter, const View& view, double gain,
                       SplatBins& bins)
{
    using enum SparkEmitter::Kind;
    if (emitter.kind == Merged)
        return splatLines(source, emitter, view, gain, bins);
    return emitter.kind == Glints ? splatKind<Glints>(source, emitter, view, gain, bins)
                                  : splatKind<Embers>(source, emitter, view, gain, bins);
}

} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kamuro {

HWY_EXPORT(splatSparksInLanes);

int splatSparks(const PacketInView& stars, const DrawnEmitter& emitter, const View& view, double gain,
                SplatBins& bins)
{
    return HWY_DYNAMIC_DISPATCH(splatSparksInLanes)(stars, emitter, view, gain, bins);
}

} // namespace kamuro
#endif
