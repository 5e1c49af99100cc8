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

/// How many points draw the way of a spark while the shutter is open.
int samplesOf(const Stream& stream, const View& view, double sparksASecond)
{
    const double seconds = std::min<double>(view.exposure.shutter, stream.life);
    // Faint sparks blur into each other, but the way of a bright one must have no gaps.
    const double speed = stream.drift.length() * (stream.kind == Stream::Kind::Glints ? 2 : 0.6);
    return static_cast<int>(std::ceil(std::min(
        {seconds * (speed * view.camera.scale + 3), mostPointsASecond / sparksASecond, mostSamples})));
}

template <Stream::Kind Kind, bool IsOpen>
HWY_INLINE void splatLeg(const BlockInView& source, const Leg& leg, const Lanes& lanes,
                         const StarLanes& stars, const Shedder<Floats>& shedder, const View& view,
                         Brush& brush)
{
    const Stream& stream = shedder.stream;
    const Stretch stretch(*source.block, leg, lanes);
    const double asked = sheddingMetres(leg) * stream.perMetre;
    const double wanted = std::min(asked, mostSparksASecond * leg.seconds);
    const double offset = legOffset(*source.block, leg);
    const Floats starOffset = stars.luck.z + offset;
    const Floats shutter = all(IsOpen ? view.exposure.shutter : 0);
    constexpr int samplesAtOnce = Kind == Stream::Kind::Glints ? glintSamples : 1;
    const int samples = IsOpen ? samplesOf(stream, view, wanted / leg.seconds) : samplesAtOnce;
    const Bits legSeed = stars.seed + hn::Set(bitsTag, legKey(leg, Kind));
    const Leg own = leg;
    Floats number = lanes.copy;
    for (int least = 0; least < wanted; least += lanes.copies, number = number + lanes.copies) {
        const Floats fraction = shedFraction(number, starOffset);
        const Floats shed = own.start + own.seconds * fraction;
        const Floats age = stars.age - shed;
        const Floats life = shedder.lifeOf(number, 3 * offset);
        const Mask alive = hn::And(hn::And(age >= all(0), age - shutter < life),
                                   hn::And(shed < stars.life, number < all(wanted)));
        if (hn::AllFalse(wide, alive))
            continue;

        const Bits bits = hashed(legSeed + hn::BitCast(bitsTag, hn::ConvertTo(intTag, number)));
        const Triples aside = unitsOf(bits);
        const Spark<Floats, Kind> spark(
            shedder, {shed, stretch.place(fraction), stretch.pace(fraction) * (1 / own.seconds)}, life, aside,
            unitsOf(hn::Mul(bits ^ hn::ShiftRight<13>(bits), hn::Set(bitsTag, hashFactors[2]))));
        const Floats from = IsOpen ? atLeast(age - shutter, 0) : age;
        const Floats step = (hn::Min(age, life) - from) / samples;
        // The last one fades in as more are wanted.
        const Floats weight =
            atMost(wanted - number, 1) * (IsOpen ? step : all(1.0 / samplesAtOnce)) * (asked / wanted);
        for (int sample = 0; sample < samples; ++sample) {
            const Floats then =
                IsOpen ? from + step * (sample + aside.z) : atLeast(age - sample * stream.lag, 0);
            const Triples place = spark.placeAt(then);
            const Mask lit = hn::And(alive, place.y > all(-source.origin.y));
            if (Kind == Stream::Kind::Smoke && stream.swelling > 0)
                brush.splat(lit, place, spark.smearAt(then), spark.radiusAt(then),
                            spark.lightAt(then) * weight);
            else
                brush.point(lit, place, spark.lightAt(then) * weight);
        }
    }
}

template <Stream::Kind Kind, bool IsOpen>
HWY_FLATTEN HWY_NOINLINE int splatBlock(const BlockInView& source, const Stream& shared, const View& view,
                                        double gain, SplatBins& bins)
{
    // A copy, so that the compiler knows that drawing does not change it.
    const Stream stream = shared;
    Brush brush(view, source.origin, IsOpen ? gain * view.exposure.shutterRate() : gain, bins);
    for (int first = 0; first < source.block->count; first += wideFloats) {
        const Lanes lanes(*source.block, first, Lanes::Spare::Repeat);
        const StarLanes stars(source, lanes);
        const Shedder<Floats> shedder(stream, stars);
        Leg leg;
        for (Legs legs(source, source.now - view.exposure.shutter - stream.life, source.now); legs.next(leg);)
            splatLeg<Kind, IsOpen>(source, leg, lanes, stars, shedder, view, brush);
    }
    return brush.drawn();
}

template <Stream::Kind Kind>
int splatKind(const BlockInView& source, const Stream& stream, const View& view, double gain, SplatBins& bins)
{
    return view.exposure.shutter > 0 ? splatBlock<Kind, true>(source, stream, view, gain, bins)
                                     : splatBlock<Kind, false>(source, stream, view, gain, bins);
}

} // namespace

int splatStreamInLanes(const BlockInView& source, const Stream& stream, const View& view, double gain,
                       SplatBins& bins)
{
    using enum Stream::Kind;
    if (stream.kind == Embers)
        return splatKind<Embers>(source, stream, view, gain, bins);
    return stream.kind == Glints ? splatKind<Glints>(source, stream, view, gain, bins)
                                 : splatKind<Smoke>(source, stream, view, gain, bins);
}

} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kamuro {

HWY_EXPORT(splatStreamInLanes);

int splatStream(const BlockInView& stars, const Stream& stream, const View& view, double gain,
                SplatBins& bins)
{
    return HWY_DYNAMIC_DISPATCH(splatStreamInLanes)(stars, stream, view, gain, bins);
}

} // namespace kamuro
#endif
