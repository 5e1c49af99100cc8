#include "core/base/smooth_step.h"
#include "core/sim/mover.h"
#include <algorithm>

namespace kamuro {
namespace {

/// Like `flying`, but with a knot at the bloom time, so that the figure is exact from then on.
KnotClock holdingClock(const Stage& stage, KnotClock flying)
{
    constexpr double knotsInMorph = 20;
    const Layer& layer = stage.layer;
    // A moving figure needs close knots, or the interpolated paths would cut corners.
    const double step =
        std::min({knotStepFor(layer), layer.isMorph() ? *layer.bloom / knotsInMorph : HUGE_VAL,
                  stage.departs() ? stage.departureSeconds / knotsInMorph : HUGE_VAL});
    const KnotClock clock =
        std::isfinite(step) ? KnotClock{std::min(flying.ageAt(2) - flying.ageAt(1), step), 0} : flying;
    const int knot = clock.knotBefore(*layer.bloom);
    if (knot == 0)
        return clock;
    const double scale = *layer.bloom / clock.ageAt(knot + 1);
    return {clock.step * scale, clock.growth * scale};
}

class HoldingMover : public Mover {
public:
    HoldingMover(const Stage& stage, std::unique_ptr<Mover> flying)
        : Mover(holdingClock(stage, flying->clock())), m_stage(stage), m_layer(stage.layer),
          m_flying(std::move(flying))
    {
    }

    void move(std::span<const Star> stars, std::span<Knot> knots) const override
    {
        const std::vector<Knot> out = pathsOf(stars, *m_layer.bloom);
        const auto flownOn = [this](const std::vector<Knot>& paths, int lane, double age) {
            return stateOn(paths, m_flying->clock(), lane, age);
        };
        PerStar<Vec3> standing;
        std::vector<Star> falling(stars.begin(), stars.end());
        for (int lane = 0; lane < std::ssize(stars); ++lane) {
            const Star& star = stars[lane];
            standing[lane] = star.lateness ? star.start.place : flownOn(out, lane, *m_layer.bloom).place;
            falling[lane].start = held(star, standing[lane], m_layer.heldSeconds());
            // A swerving motion needs a non-zero velocity to define its axis.
            falling[lane].start.velocity.y -= 1e-3;
        }
        const std::vector<Knot> down =
            pathsOf(falling, clock().ageAt(static_cast<int>(knots.size())) - m_layer.heldSeconds());
        const auto stateAt = [&](int lane, double age) -> Kinematics {
            const Star& star = stars[lane];
            const double bloom = *m_layer.bloom - star.lateness.value_or(0);
            const double release = bloom + m_layer.heldSeconds();
            if (age > release && !m_stage.departs())
                return flownOn(down, lane, age - release);
            if (age >= bloom || star.lateness)
                return held(star, standing[lane], age - bloom);
            // Time is warped: it starts at normal speed and slows to a stop at the bloom time.
            const double done = age / bloom;
            const Kinematics state = flownOn(out, lane, age * (1 + done - done * done));
            // An animation need not start from the figure as it is designed.
            const Vec3 aside = held(star, standing[lane], 0).place - standing[lane];
            return {state.place + aside * smoothStep(done),
                    state.velocity * ((1 - done) * (1 + 3 * done)) + aside * (6 * done * (1 - done) / bloom)};
        };
        for (int knot = 0; knot < std::ssize(knots); ++knot) {
            for (int lane = 0; lane < std::ssize(stars); ++lane)
                knots[knot].set(lane, stateAt(lane, clock().ageAt(knot)));
        }
    }

private:
    std::vector<Knot> pathsOf(std::span<const Star> stars, double seconds) const
    {
        std::vector<Knot> knots(m_flying->clock().knotBefore(seconds) + 2);
        m_flying->move(stars, knots);
        return knots;
    }

    /// `seconds` count from the bloom time.
    Kinematics held(const Star& star, Vec3 standing, double seconds) const
    {
        if (!m_stage.postures && !isTravelling(seconds))
            return {standing, {}};
        const double ticks = (m_stage.sinceFirstBloom + seconds) * Postures::ticksInSecond;
        const double tick = std::floor(ticks);
        const Vec3 before = placeAt(star, standing - star.anchor, tick);
        const Vec3 after = placeAt(star, standing - star.anchor, tick + 1);
        return {star.anchor + before + (after - before) * (ticks - tick),
                (after - before) * Postures::ticksInSecond};
    }

    double departureTime() const { return m_layer.heldSeconds() - m_stage.departureSeconds; }
    bool isArriving(double seconds) const { return m_stage.arrival && seconds < 0; }
    bool isDeparting(double seconds) const { return m_stage.departure && seconds > departureTime(); }
    bool isTravelling(double seconds) const { return isArriving(seconds) || isDeparting(seconds); }

    /// Places are measured from the middle of the burst, and ticks from the first figure's bloom time.
    Vec3 placeAt(const Star& star, Vec3 place, double tick) const
    {
        const double seconds = tick / Postures::ticksInSecond - m_stage.sinceFirstBloom;
        if (isArriving(seconds))
            place = m_stage.arrival->placeOn(star.arrival, place - star.arrival.way,
                                             1 + seconds / m_stage.arrival->duration());
        else if (isDeparting(seconds))
            place = m_stage.departure->placeOn(star.departure, place,
                                               (seconds - departureTime()) / m_stage.departureSeconds);
        return m_stage.postures ? m_stage.postures->moved(place, std::llround(tick)) : place;
    }

    const Stage& m_stage;
    const Layer& m_layer;
    std::unique_ptr<Mover> m_flying;
};

} // namespace

std::unique_ptr<Mover> makeHoldingMover(const Stage& stage, std::unique_ptr<Mover> flying)
{
    return std::make_unique<HoldingMover>(stage, std::move(flying));
}

} // namespace kamuro
