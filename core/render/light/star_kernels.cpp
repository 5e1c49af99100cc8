#include "core/render/light/star_kernels.h"

#include "core/render/light/path_cells.h"

#include <algorithm>
#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/light/star_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/render/light/brush-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {
namespace {

/// A star's head is a flame, stretched along its path, inside a halo.
void splatFlames(const PacketInView& source, const Lanes& lanes, const View& view, double haloDrawn,
                 Brush& flames, Brush& halos)
{
    const StarLanes stars(source, lanes);
    const Triples light = stars.colorAt(stars.age) * (stars.fluxAt(stars.age) * stars.flare());
    const Floats radius = stars.radiusAt(stars.age) * view.lens.glare;
    const Mask burning = hn::And(stars.age<stars.life, light.x + light.y + light.z> all(1e-5));
    const Floats inHalo = look::haloLight * stars.haloShare();
    Leg leg;
    for (Legs legs(source, source.now, source.now); legs.next(leg);) {
        const Mask here =
            hn::And(burning, hn::And(stars.age >= all(leg.start),
                                     stars.age < all(source.cluster->clock.ageAt(leg.knot + 1))));
        const Stretch stretch(*source.packet, leg, lanes);
        const Floats fraction = (stars.age - leg.start) / leg.seconds;
        const Triples place = stretch.place(fraction);
        const double smearSeconds =
            std::min(look::flameSmearSeconds,
                     look::longestSmear * view.lens.glare * stars.look.radius / (leg.topSpeed + 1));
        const Triples smear = stretch.pace(fraction) * (stars.look.streak * smearSeconds / leg.seconds) *
                              (0.35 + stars.random.x);

        flames.splat(here, place, smear, radius * look::flameRadius,
                     paled(light, look::flamePaleness) * (1 + inHalo * (1 - haloDrawn)));
        if (haloDrawn > 0)
            halos.splat(here, place - smear * 0.5 + stars.lumpAt(stars.age) * radius,
                        smear * (0.5 + stars.random.y), radius * look::haloRadius,
                        light * (inHalo * haloDrawn));
    }
}

/// A ribbon's brightness per metre does not depend on its star's speed. It fades away from the head.
void splatRibbons(const PacketInView& source, const Lanes& lanes, const View& view, Brush& brush)
{
    const StarLanes stars(source, lanes);
    const Floats radius = stars.radiusAt(stars.age) * look::flameRadius;
    // It dims with its star, and is gone when the star is.
    const Floats flux = hn::IfThenElseZero(stars.age < stars.life, stars.fluxAt(atLeast(stars.age, 0))) *
                        look::ribbonLight / radius;
    Leg leg;
    for (Legs legs(source, source.now - stars.look.ribbon, source.now); legs.next(leg);) {
        const Stretch stretch(*source.packet, leg, lanes);
        const int cells = ribbonCellsOf(source, leg, view);
        for (int cell = leg.firstOf(cells); cell < leg.endOf(cells); ++cell) {
            const double fraction = (cell + 0.5) / cells;
            const Floats then = all(leg.start + leg.seconds * fraction);
            const Floats left = 1 - (stars.age - then) / stars.look.ribbon;
            const Triples pace = stretch.pace(all(fraction));
            const Floats metres = root(pace.x * pace.x + pace.y * pace.y) / cells;
            const Mask lit = hn::And(hn::And(left > all(0), then <= stars.age), flux > all(0));
            brush.splat(brush.projection.project(lit, stretch.place(all(fraction))), radius,
                        stars.colorAt(then) * (flux * metres * left * left * (0.3 + 0.7 * left)));
        }
    }
}

} // namespace

HWY_FLATTEN void splatTrailsInLanes(const PacketInView& source, const ViewSpan& span, double time,
                                    SplatBins& bins)
{
    const View& view = span.view;
    const bool isOpen = view.exposure.shutter > 0;
    const StarLook& own = source.cluster->look;
    if (own.brightness <= 0 || ((own.ribbon > 0 || own.trail == 0) && !isOpen))
        return;
    const double gain =
        isOpen ? view.exposure.shutterRate() : own.trail * look::trailLight(view.exposure.halfLife);
    Brush brush(view, source.origin, gain * view.lens.flameGain, bins);
    brush.projection.moveOver(span);
    const double spanStart = source.now + (span.seconds.min - time);
    const double since = std::max<double>(source.since, spanStart);
    const double until = source.now + std::min(0.0, span.seconds.max - time);
    const double decay = std::numbers::ln2 / view.exposure.halfLife;
    const TrailCells trailCells(source, span, gain * view.lens.flameGain);

    for (int first = 0; first < source.packet->count; first += wideFloats) {
        const Lanes lanes(*source.packet, first, Lanes::Spare::Idle);
        const StarLanes stars(source, lanes);
        const Floats birth = lanes.of(source.packet->birth);
        const Floats fromAge = since - birth;
        const Floats toAge = hn::Min(until - birth, stars.life);
        const auto exposedUpTo = [&](Floats age) {
            return isOpen ? age : hn::Exp(wide, atMost(age - stars.age, 0) * decay);
        };
        Leg leg;
        for (Legs legs(source, since, until); legs.next(leg);) {
            const int cells = trailCells.of(leg);
            if (cells == 0)
                continue;
            const Stretch stretch(*source.packet, leg, lanes);
            const auto endOf = [&](int cell) {
                return hn::Min(atLeast(fromAge, leg.start + leg.seconds * cell / cells), toAge);
            };
            Floats from = endOf(leg.firstOf(cells));
            Floats exposedFrom = exposedUpTo(from);
            for (int cell = leg.firstOf(cells); cell < leg.endOf(cells); ++cell) {
                const Floats to = endOf(cell + 1);
                const Floats exposedTo = exposedUpTo(to);
                const Floats weight = exposedTo - exposedFrom;
                const double fraction = (cell + 0.5) / cells;
                const Floats middle = all(leg.start + leg.seconds * fraction);
                const Projected at = brush.projection.project(from < to, stretch.place(all(fraction)),
                                                              birth + middle - spanStart);
                const Triples light = stars.colorAt(middle) * (stars.fluxAt(middle) * weight);
                const Floats radius = stars.radiusAt(middle) * view.lens.glare;
                brush.splat(at, radius * look::trailRadius, light);
                if (isOpen)
                    brush.splat(at, radius * look::haloRadius, light * look::haloLight);
                from = to;
                exposedFrom = exposedTo;
            }
        }
    }
}

HWY_FLATTEN int splatHeadsInLanes(const PacketInView& source, const View& view, double haloDrawn,
                                  SplatBins& bins)
{
    const double gain = view.lens.flameGain *
                        look::flameSeen(source.cluster->look.flame, view.lens.aperture) *
                        look::headLight(source.cluster->look.ribbon > 0 ? 0 : view.exposure.halfLife);
    Brush flames(view, source.origin, gain, bins);
    Brush uncounted(view, source.origin, gain, bins);
    for (int first = 0; first < source.packet->count; first += wideFloats) {
        const Lanes lanes(*source.packet, first, Lanes::Spare::Idle);
        splatFlames(source, lanes, view, haloDrawn, flames, uncounted);
        if (source.cluster->look.ribbon > 0)
            splatRibbons(source, lanes, view, uncounted);
    }
    return flames.drawn();
}

} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kamuro {

HWY_EXPORT(splatTrailsInLanes);
HWY_EXPORT(splatHeadsInLanes);

void splatTrails(const PacketInView& stars, const ViewSpan& span, double time, SplatBins& bins)
{
    HWY_DYNAMIC_DISPATCH(splatTrailsInLanes)(stars, span, time, bins);
}

int splatHeads(const PacketInView& stars, const View& view, double haloDrawn, SplatBins& bins)
{
    return HWY_DYNAMIC_DISPATCH(splatHeadsInLanes)(stars, view, haloDrawn, bins);
}

} // namespace kamuro
#endif
