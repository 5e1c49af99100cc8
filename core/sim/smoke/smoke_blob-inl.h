// How smoke moves, swells and thins. `Number` is one number or a vector of them.
// Highway compiles this once for each SIMD target, hence the toggling guard.
#if defined(KAMURO_SMOKE_BLOB_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KAMURO_SMOKE_BLOB_INL_H
#undef KAMURO_SMOKE_BLOB_INL_H
#else
#define KAMURO_SMOKE_BLOB_INL_H
#endif

#include "core/base/simd/numbers-inl.h"
#include "core/sim/smoke/smoke.h"

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {

/// The standard deviation, in metres, that a point of smoke has grown to at an age.
template <class Number>
HWY_INLINE Number swellingAt(Number age)
{
    return 0.2 + 0.13 * root(age) + age * (0.012 + 0.003 * age);
}

/// A thread widens with age, so only every n-th bead need be drawn. Returns n.
template <class Number>
HWY_INLINE Number beadStrideAt(Number age)
{
    return atLeast(2.4 * swellingAt(age), 1);
}

/// Old threads merge: every n-th is drawn, with the smoke of the others added to it. Returns n.
template <class Number>
HWY_INLINE Number threadStrideAt(Number age)
{
    return atLeast(age / 2.5, 1);
}

/// Where only one thread in `stride` is drawn, one part in so many of a puff is.
HWY_INLINE double puffStrideOf(double stride)
{
    return std::min(stride * stride, 8.0);
}

/// The weight of one item of a sequence that is thinned to one item in `stride`. `span` is the highest power
/// of two that divides the item's index. The weights have a mean of 1, and are continuous in `stride`.
HWY_INLINE Floats weightAt(Floats stride, Floats span)
{
    return atLeast(hn::Min(stride, 2 * span - stride), 0);
}

/// The factor on a parcel's smoke where only one thread in `stride` is drawn, and one bead in `stride`.
HWY_INLINE Floats weightOf(Floats radius, Floats beadSpan, Floats threadSpan, Floats age, double stride)
{
    return hn::IfThenElse(radius > all(0), weightAt(all(puffStrideOf(stride)), threadSpan),
                          weightAt(threadStrideAt(age) * stride, threadSpan) *
                              weightAt(beadStrideAt(age) * stride, beadSpan));
}

/// Parcels as they are at one moment.
struct SmokeBlobs {
    Triples place;
    Floats sigma; ///< In metres.
    Floats area;  ///< The optical depth times square metres, before weightOf().
};

/// How parcels have moved, grown and thinned at an age. `altitude` is the height of their tube.
HWY_INLINE SmokeBlobs blobsOf(const ParcelOf<Floats>& parcel, Floats age, double altitude, Vec3 breeze,
                              double stride)
{
    // Time constants, in seconds.
    constexpr double vanishing = smokeSeconds / 3;
    constexpr double stirring = 25;
    constexpr double thrusting = 0.07;
    constexpr double gathering = 8;
    constexpr double thinning = 14;
    constexpr double forming = 0.15;
    constexpr double freshness = 1.73;
    // A thread's thickness is the sum of a lasting and a short-lived term, which start equal.
    constexpr double threadThickness = 0.7;
    // Fractions of a puff's radius: at its birth, and its growth in a second.
    constexpr double newPuff = 0.3;
    constexpr double puffGrowth = 0.025;
    constexpr double puffRise = 1.2; // Metres in its first second.
    // The air is slower near the ground.
    constexpr double groundWindiness = 0.45;
    constexpr double breezeHeight = 150;

    const Mask isPuff = parcel.radius > all(0);
    // Without this, old smoke would be speckled.
    const Floats softening = hn::IfThenElse(isPuff, all(0.08), all(0.3));
    const Floats pushed = 1 - squared(thrusting / (age + thrusting));
    const Floats stirred = age / (1 + age / stirring);
    const Floats gathered = atMost(age / gathering, 1);
    const Floats left = atMost((smokeSeconds - age) / vanishing, 1);
    const Floats lasting = 1 / (1 + age / thinning);
    const Floats fresh = 1 / (1 + squared(age / freshness));
    const Floats thickness = hn::IfThenElse(isPuff, squared(pushed) * lasting,
                                            threadThickness * age / (age + forming) * (lasting + fresh));
    const Floats windiness =
        groundWindiness + (1 - groundWindiness) * root(atLeast(parcel.place[1] + altitude, 0) / breezeHeight);
    const Triples drift{breeze.x * windiness * age,
                        breeze.y * age + hn::IfThenElseZero(isPuff, puffRise * root(age)), all(0)};
    const auto triple = [](const std::array<Floats, 3>& axes) { return Triples{axes[0], axes[1], axes[2]}; };
    return {triple(parcel.place) + triple(parcel.thrust) * pushed + triple(parcel.eddy) * stirred + drift,
            parcel.radius * (newPuff + (1 - newPuff) * pushed + puffGrowth * age) +
                swellingAt(age) * (parcel.fineness + softening * gathered) * stride,
            parcel.area * thickness * left * (1 + parcel.patchiness * gathered)};
}

} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
