#include "core/sim/aim.h"

#include <algorithm>
#include <array>
#include <optional>

namespace kamuro {
namespace {

/// The velocity that would reach `place` if there were no gravity.
Vec3 weightlessAim(Vec3 place, const Forces& forces, double seconds)
{
    const Vec3 throughAir = place - forces.wind * seconds;
    const double distance = std::min(throughAir.length(), 12 / std::max(forces.drag, 1e-9));
    return forces.wind + throughAir.unit() * speedToCover(distance, forces.drag, seconds);
}

/// Broyden's method. The unknown is the point passed to weightlessAim(). The star's end point follows it
/// almost one to one, so the Jacobian can start as the identity, and each step needs one flight.
class AimSearch {
public:
    explicit AimSearch(Vec3 target) : m_mark(target) {}

    Vec3 next() const { return m_mark + m_step; }
    bool isWithin(double tolerance) const { return m_miss && m_miss->length() <= tolerance; }

    /// Takes the error of a flight that was aimed at next(). Returns true if it is the best so far.
    bool learn(Vec3 miss)
    {
        if (m_miss)
            correctInverse(times(miss - *m_miss));
        const bool isBest = !m_miss || miss.length() < m_miss->length();
        if (isBest) {
            m_mark += m_step;
            m_miss = miss;
            m_stepScale = 1;
        } else {
            m_stepScale /= 2;
        }
        m_step = times(*m_miss) * -m_stepScale;
        return isBest;
    }

private:
    Vec3 times(Vec3 way) const
    {
        return {m_inverse[0].dot(way), m_inverse[1].dot(way), m_inverse[2].dot(way)};
    }

    void correctInverse(Vec3 expected)
    {
        const double agreement = m_step.dot(expected);
        if (agreement <= 0.01 * m_step.dot(m_step))
            return;
        const Vec3 row =
            (m_inverse[0] * m_step.x + m_inverse[1] * m_step.y + m_inverse[2] * m_step.z) * (1 / agreement);
        const Vec3 error = m_step - expected;
        m_inverse = {m_inverse[0] + row * error.x, m_inverse[1] + row * error.y,
                     m_inverse[2] + row * error.z};
    }

    Vec3 m_mark;
    Vec3 m_step;
    std::optional<Vec3> m_miss; ///< The error when aiming at `m_mark`.
    double m_stepScale = 1;
    std::array<Vec3, 3> m_inverse{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
};

} // namespace

std::vector<Vec3> velocitiesFor(std::span<const Aim> aims, double seconds, double tolerance)
{
    constexpr int mostFlights = 31;
    std::vector<Vec3> velocities(aims.size());
    std::vector<AimSearch> searches;
    std::vector<std::size_t> open;
    for (const Aim& aim : aims) {
        open.push_back(searches.size());
        searches.emplace_back(aim.target);
    }
    for (int flight = 0; flight < mostFlights && !open.empty(); ++flight) {
        for (std::size_t first = 0; first < open.size(); first += packetStars) {
            const auto packet =
                std::span(open).subspan(first, std::min<std::size_t>(packetStars, open.size() - first));
            PerStar<FlyingBody> bodies;
            std::ranges::transform(packet, bodies.begin(), [&](std::size_t star) {
                return FlyingBody{{{}, weightlessAim(searches[star].next(), aims[star].forces, seconds)},
                                  aims[star].forces};
            });
            const PerStar<Kinematics> ends = flyTo(std::span(bodies).first(packet.size()), seconds);
            for (std::size_t lane = 0; lane < packet.size(); ++lane) {
                if (searches[packet[lane]].learn(ends[lane].place - aims[packet[lane]].target))
                    velocities[packet[lane]] = bodies[lane].start.velocity;
            }
        }
        std::erase_if(open, [&](std::size_t star) { return searches[star].isWithin(tolerance); });
    }
    return velocities;
}

Vec3 sphereDrift(double speed, Vec3 shellVelocity, const Forces& forces, double seconds)
{
    static constexpr std::array<Vec3, 6> ways{
        {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}};
    std::array<FlyingBody, ways.size()> bodies;
    std::ranges::transform(ways, bodies.begin(),
                           [&](Vec3 way) { return FlyingBody{{{}, shellVelocity + way * speed}, forces}; });
    const PerStar<Kinematics> ends = flyTo(bodies, seconds);
    Vec3 sum;
    for (const Kinematics& end : std::span(ends).first(ways.size()))
        sum += end.place;
    return sum * (1.0 / ways.size());
}

} // namespace kamuro
