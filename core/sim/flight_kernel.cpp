#include "core/sim/flight_kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/flight_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/base/simd/numbers-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {
namespace {

HWY_INLINE Triples lanesOf(const StarTriples& values, int first)
{
    return {hn::LoadU(wide, &values[0][first]), hn::LoadU(wide, &values[1][first]),
            hn::LoadU(wide, &values[2][first])};
}

HWY_INLINE void store(const Triples& lanes, StarTriples& values, int first)
{
    hn::StoreU(lanes.x, wide, &values[0][first]);
    hn::StoreU(lanes.y, wide, &values[1][first]);
    hn::StoreU(lanes.z, wide, &values[2][first]);
}

HWY_INLINE Floats lengthOf(const Triples& way)
{
    return root(way.x * way.x + way.y * way.y + way.z * way.z);
}

struct BodyLanes {
    Triples place;
    Triples velocity;
    Triples wind;
    Floats drag;
    Floats gravity;

    /// Each lane takes steps as short as its own drag needs.
    HWY_INLINE void advance(double seconds)
    {
        constexpr double mostLostInStep = 0.1;
        const Triples pull{all(0), hn::Neg(gravity), all(0)};
        // A body at rest has no drag yet, so its step is limited by the rate at which falling builds drag up.
        const Floats settling = atLeast(root(gravity * drag), 1e-9);
        for (Floats left = all(seconds); !hn::AllFalse(wide, left > all(0));) {
            const Triples airflow = velocity - wind;
            const Floats damping = drag * lengthOf(airflow);
            const Floats step = hn::Min(left, mostLostInStep / hn::Max(damping, settling));
            const Triples before = pull - airflow * damping;
            const Triples laterAirflow = airflow + before * step;
            const Triples after = pull - laterAirflow * (drag * lengthOf(laterAirflow));
            place = place + (velocity + before * (step / 2)) * step;
            velocity = velocity + (before + after) * (step / 2);
            left = left - step;
        }
    }
};

} // namespace

HWY_FLATTEN void flyFreelyInLanes(std::span<const FlyingBody> bodies, KnotClock clock, std::span<Knot> knots)
{
    Knot start;
    StarTriples winds{};
    PerStar<float> drags{};
    PerStar<float> gravities{};
    for (int body = 0; body < std::ssize(bodies); ++body) {
        const Forces& forces = bodies[body].forces;
        start.set(body, bodies[body].start);
        put(winds, body, forces.wind);
        drags[body] = static_cast<float>(forces.drag);
        gravities[body] = static_cast<float>(forces.gravity);
    }
    knots[0] = start;
    for (int first = 0; first < std::ssize(bodies); first += wideFloats) {
        BodyLanes lanes{lanesOf(start.place, first), lanesOf(start.velocity, first), lanesOf(winds, first),
                        hn::LoadU(wide, &drags[first]), hn::LoadU(wide, &gravities[first])};
        for (int knot = 1; knot < std::ssize(knots); ++knot) {
            lanes.advance(clock.ageAt(knot) - clock.ageAt(knot - 1));
            store(lanes.place, knots[knot].place, first);
            store(lanes.velocity, knots[knot].velocity, first);
        }
    }
}

HWY_FLATTEN void measureKnotsInLanes(std::span<Knot> knots)
{
    for (Knot& knot : knots) {
        Floats fastest = all(0);
        Floats lowest = all(HUGE_VAL);
        for (int first = 0; first < packetStars; first += wideFloats) {
            fastest = hn::Max(fastest, lengthOf(lanesOf(knot.velocity, first)));
            lowest = hn::Min(lowest, lanesOf(knot.place, first).y);
        }
        knot.topSpeed = hn::GetLane(hn::MaxOfLanes(wide, fastest));
        knot.lowest = hn::GetLane(hn::MinOfLanes(wide, lowest));
    }
}

} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kamuro {

HWY_EXPORT(flyFreelyInLanes);
HWY_EXPORT(measureKnotsInLanes);

void flyFreely(std::span<const FlyingBody> bodies, KnotClock clock, std::span<Knot> knots)
{
    HWY_DYNAMIC_DISPATCH(flyFreelyInLanes)(bodies, clock, knots);
}

void measureKnots(std::span<Knot> knots)
{
    HWY_DYNAMIC_DISPATCH(measureKnotsInLanes)(knots);
}

} // namespace kamuro
#endif
