#include "core/shapes/spots.h"
#include "core/sim/mover.h"
#include <algorithm>

namespace kamuro {
namespace {

/// Stiffness and damping use a unit of time of 1 / springPace seconds.
constexpr double springPace = 6;
constexpr int pointsOnShape = 600;

/// Ties each star by a damped spring to an attractor that moves round a closed path.
class SpringMover : public Mover {
public:
    explicit SpringMover(const Layer& layer)
        : Mover({std::min(0.05, 0.5 / (springPace * std::sqrt(layer.motion.stiffness + 1))), 0}),
          m_layer(layer)
    {
    }

    Vec3 attractorAt(double seconds) const override
    {
        const std::vector<Vec3>& points = path();
        if (points.empty())
            return {};
        const double at = std::max(0.0, seconds) / m_layer.motion.period * static_cast<double>(points.size());
        const auto index = static_cast<std::size_t>(at);
        const Vec3 from = points[index % points.size()];
        return from + (points[(index + 1) % points.size()] - from) * (at - std::floor(at));
    }

    void move(std::span<const Star> stars, std::span<Knot> knots) const override
    {
        for (int lane = 0; lane < std::ssize(stars); ++lane)
            moveOne(stars[lane], lane, knots);
    }

private:
    void moveOne(const Star& star, int lane, std::span<Knot> knots) const
    {
        constexpr int steps = 4;
        const double step = clock().step / steps;
        const double damping = m_layer.motion.damping * springPace;
        double time = star.birth - star.anchorTime;
        const auto pullAt = [&](Vec3 place) {
            return (star.anchor + attractorAt(time) - place) * (star.stiffness * springPace * springPace);
        };
        Kinematics state = star.start;
        knots[0].set(lane, state);
        for (Knot& knot : knots.subspan(1)) {
            for (int count = 0; count < steps; ++count) {
                state.velocity += (pullAt(state.place) - state.velocity * damping) * (step / 2);
                state.place += state.velocity * step;
                time += step;
                // The second half takes the force at the new place; at the old one, stiff springs blow up.
                state.velocity =
                    (state.velocity + pullAt(state.place) * (step / 2)) * (1 / (1 + damping * step / 2));
            }
            knot.set(lane, state);
        }
    }

    /// Points at equal steps of time; the last leads back to the first. They are worked out at the first use,
    /// since a mover is also made only to ask for its clock.
    const std::vector<Vec3>& path() const
    {
        if (m_path)
            return *m_path;
        m_path.emplace();
        if (m_layer.motion.followsRecordedPath()) {
            for (const Vec3& point : m_layer.motion.recordedPath.first().points)
                m_path->push_back(point * *m_layer.diameter);
        } else {
            for (const Spot& spot : placeAlongOutline(outlineOf(m_layer.shape), pointsOnShape))
                m_path->push_back(spot.place * *m_layer.diameter);
        }
        return *m_path;
    }

    const Layer& m_layer;
    mutable std::optional<std::vector<Vec3>> m_path;
};

} // namespace

template <>
std::unique_ptr<Mover> makeMover<motion::Spring>(const Layer& layer)
{
    return std::make_unique<SpringMover>(layer);
}

} // namespace kamuro
