#include "core/sim/mover.h"
#include <algorithm>

namespace kamuro {
namespace {

/// A spin reaches its speed in about this many seconds.
constexpr double spinOnsetSeconds = 0.3;

/// Like `flying`, but with a knot at the bloom time, so that the figure is exact from then on.
KnotClock holdingClock(const Layer& layer, KnotClock flying)
{
    // A spinning figure needs close knots, or the interpolated paths would cut corners.
    constexpr double spinningStep = 0.08;
    const KnotClock clock =
        layer.spin != 0 ? KnotClock{std::min(flying.ageAt(2) - flying.ageAt(1), spinningStep), 0} : flying;
    const int knot = clock.knotBefore(*layer.bloom);
    if (knot == 0)
        return clock;
    const double scale = *layer.bloom / clock.ageAt(knot + 1);
    return {clock.step * scale, clock.growth * scale};
}

class HoldingMover : public Mover {
public:
    HoldingMover(const Layer& layer, std::unique_ptr<Mover> flying)
        : Mover(holdingClock(layer, flying->clock())), m_layer(layer), m_flying(std::move(flying)),
          m_axis(layer.shape.isReadySolid() ? layer.shape.oriented({0, 1, 0}) : Vec3{0, 1, 0})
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
            falling[lane].start = spun(standing[lane], star.anchor, m_layer.heldSeconds());
            // A swerving motion needs a non-zero velocity to define its axis.
            falling[lane].start.velocity.y -= 1e-3;
        }
        const std::vector<Knot> down =
            pathsOf(falling, clock().ageAt(static_cast<int>(knots.size())) - m_layer.heldSeconds());
        const auto stateAt = [&](int lane, double age) -> Kinematics {
            const Star& star = stars[lane];
            const double bloom = *m_layer.bloom - star.lateness.value_or(0);
            const double release = bloom + m_layer.heldSeconds();
            if (age > release)
                return flownOn(down, lane, age - release);
            if (age >= bloom || star.lateness)
                return spun(standing[lane], star.anchor, std::max(0.0, age - bloom));
            // Time is warped: it starts at normal speed and slows to a stop at the bloom time.
            const double done = age / bloom;
            const Kinematics state = flownOn(out, lane, age * (1 + done - done * done));
            return {state.place, state.velocity * ((1 - done) * (1 + 3 * done))};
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

    Kinematics spun(Vec3 place, Vec3 pivot, double seconds) const
    {
        if (m_layer.spin == 0)
            return {place, {}};
        const double gathered = 1 - std::exp(-seconds / spinOnsetSeconds);
        const double angle = radians(m_layer.spin) * (seconds - spinOnsetSeconds * gathered);
        const Vec3 along = m_axis * m_axis.dot(place - pivot);
        const Vec3 out = place - pivot - along;
        const Vec3 turned = out * std::cos(angle) + m_axis.cross(out) * std::sin(angle);
        return {pivot + along + turned, m_axis.cross(turned) * (radians(m_layer.spin) * gathered)};
    }

    const Layer& m_layer;
    std::unique_ptr<Mover> m_flying;
    Vec3 m_axis;
};

} // namespace

std::unique_ptr<Mover> makeHoldingMover(const Layer& layer, std::unique_ptr<Mover> flying)
{
    return std::make_unique<HoldingMover>(layer, std::move(flying));
}

} // namespace kamuro
