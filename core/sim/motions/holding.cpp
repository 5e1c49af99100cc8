#include "core/sim/mover.h"
#include <algorithm>

namespace kamuro {
namespace {

/// A spin gathers its speed in about this time.
constexpr double spinOnsetSeconds = 0.3;

/// Like the flying one, but with a knot at the bloom time, so that the figure is exact from then on.
KnotClock holdingClock(const Layer& layer, KnotClock flying)
{
    // A turn must not be cut short between knots.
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
          m_axis(layer.shape.isReadySolid() ? layer.shape.posed({0, 1, 0}) : Vec3{0, 1, 0})
    {
    }

    void move(const Star& star, std::span<Kinematics> knots) const override
    {
        const double bloom = *m_layer.bloom - star.lateness.value_or(0);
        const double release = bloom + m_layer.heldSeconds();
        const Path out = pathOf(star, star.lateness ? 0 : bloom);
        const Vec3 standing = star.lateness ? star.start.place : out.at(bloom).place;
        Star falling = star;
        falling.start = spun(standing, star.anchor, m_layer.heldSeconds());
        // A swerve needs a line of flight to swing about.
        falling.start.velocity.y -= 1e-3;
        const Path down =
            pathOf(falling, std::max(0.0, clock().ageAt(static_cast<int>(knots.size())) - release));
        for (int knot = 0; knot < std::ssize(knots); ++knot) {
            const double age = clock().ageAt(knot);
            if (age > release) {
                knots[knot] = down.at(age - release);
            } else if (age >= bloom || star.lateness) {
                knots[knot] = spun(standing, star.anchor, std::max(0.0, age - bloom));
            } else {
                // Its own time starts at the usual pace, and comes to rest at the bloom time.
                const double done = age / bloom;
                const Kinematics state = out.at(age * (1 + done - done * done));
                knots[knot] = {state.place, state.velocity * ((1 - done) * (1 + 3 * done))};
            }
        }
    }

private:
    struct Path {
        KnotClock clock;
        std::vector<Kinematics> knots;

        Kinematics at(double age) const
        {
            const int knot = std::min(clock.knotBefore(age), static_cast<int>(knots.size()) - 2);
            const double seconds = clock.ageAt(knot + 1) - clock.ageAt(knot);
            return between(knots[knot], knots[knot + 1], seconds, (age - clock.ageAt(knot)) / seconds);
        }
    };

    Path pathOf(const Star& star, double seconds) const
    {
        Path path{m_flying->clock(), std::vector<Kinematics>(m_flying->clock().knotBefore(seconds) + 2)};
        m_flying->move(star, path.knots);
        return path;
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
