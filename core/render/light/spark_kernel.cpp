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

/// How many points draw the way of a spark while the shutter is open.
int samplesOf(const Stream& stream, const View& view)
{
    const double seconds = std::min<double>(view.exposure.shutter, stream.life);
    // Faint sparks blur into each other, but the way of a bright one must have no gaps.
    const double speed = stream.drift.length() * (0.5 + 1.5 * stream.inequality);
    return std::clamp(static_cast<int>(std::ceil(seconds * (speed * view.camera.scale + 3))), 1, 64);
}

} // namespace

HWY_FLATTEN int splatStreamInLanes(const BlockInView& source, const Stream& shared, const View& view,
                                   double gain, SplatBins& bins)
{
    // A copy, so that the compiler knows that drawing does not change it.
    const Stream stream = shared;
    const bool isOpen = view.exposure.shutter > 0;
    const int samples = samplesOf(stream, view);
    Brush brush(view.camera, source.ground, isOpen ? gain * view.exposure.shutterRate() : gain, bins);
    for (int first = 0; first < source.block->count; first += wideFloats) {
        const Lanes lanes(*source.block, first, Lanes::Spare::Repeat);
        const StarLanes stars(source, lanes);
        Leg leg;
        for (Legs legs(source, source.now - view.exposure.shutter - stream.life, source.now);
             legs.next(leg);) {
            const Stretch stretch(*source.block, leg, lanes);
            const double wanted = sheddingMetres(leg) * stream.perMetre;
            const double offset = legOffset(*source.block, leg);
            const Bits legSeed = stars.seed + hn::Set(bitsTag, (leg.knot + stream.key) * hashFactors[0]);
            for (int least = 0; least < wanted; least += lanes.copies) {
                const Floats number = lanes.copy + least;
                const Floats fraction = shedFraction(number, stars.luck.z + offset);
                const Floats shed = leg.start + leg.seconds * fraction;
                const Floats age = stars.age - shed;
                // The sparks of one number live equally long, so that vectors are full or skipped whole.
                const Floats life = sparkLife(stream, number, 3 * offset);
                const Mask alive = hn::And(hn::And(age >= all(0), age - view.exposure.shutter < life),
                                           hn::And(shed < stars.life, number < all(wanted)));
                if (hn::AllFalse(wide, alive))
                    continue;

                const Bits bits =
                    hashed(legSeed + hn::Mul(hn::BitCast(bitsTag, hn::ConvertTo(intTag, number)),
                                             hn::Set(bitsTag, hashFactors[2])));
                const Triples aside = unitsOf(bits);
                // The last one fades in as more are wanted.
                const Floats share = atMost(wanted - number, 1) / stream.perMetre;
                const Spark spark(stream, stars, shed, life, stretch.place(fraction),
                                  stretch.pace(fraction) * (1 / leg.seconds), share, aside,
                                  unitsOf(hashed(bits)));
                const Floats from = atLeast(age - view.exposure.shutter, 0);
                const Floats step = isOpen ? (hn::Min(age, life) - from) / samples : all(0);
                for (int sample = 0; sample < samples; ++sample) {
                    const Floats then = from + step * (sample + aside.z);
                    const Triples place = spark.placeAt(then);
                    const Triples light = spark.lightAt(then);
                    const Mask lit = hn::And(alive, hn::And(place.y > all(0), spark.flux > all(0)));
                    if (stream.swelling > 0)
                        brush.splat(lit, place, spark.radiusAt(then), isOpen ? light * step : light);
                    else
                        brush.point(lit, place, isOpen ? light * step : light);
                }
            }
        }
    }
    return brush.drawn();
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
