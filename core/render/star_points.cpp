#include "core/render/star_points.h"

#include "core/base/rng.h"
#include "core/render/look/star_light-inl.h"

namespace kamuro {
namespace {

StarPoint pointOf(const Cluster& cluster, const StarPacket& packet, int star, double age)
{
    const Rng random(packet.seed[star]);
    const HWY_NAMESPACE::BurningStar<double> burning{
        cluster.look,
        packet.burn[star],
        packet.power[star],
        packet.lag[star],
        {packet.color[0][star], packet.color[1][star], packet.color[2][star]},
        {random[0].unit(), random[1].unit(), random[2].unit()}};
    const auto color = burning.colorAt(age);
    const double largest = std::max({color.x, color.y, color.z, 1e-9});
    const double radius = cluster.look.radius;
    const Kinematics state = cluster.stateOf(packet, star, age);
    return {0,
            state.place,
            state.velocity,
            {static_cast<float>(color.x / largest), static_cast<float>(color.y / largest),
             static_cast<float>(color.z / largest)},
            2 * burning.radiusAt(age),
            largest * burning.fluxAt(age) / (starFlux * radius * radius)};
}

} // namespace

std::vector<StarPoint> starPointsOf(const Flight& flight, double seconds)
{
    std::vector<StarPoint> points;
    qint64 number = 0;
    for (const Cluster& cluster : flight.clusters) {
        for (const StarPacket& packet : cluster.packets) {
            for (int star = 0; star < packet.count; ++star, ++number) {
                const double age = seconds - packet.birth[star];
                if (!cluster.layer || !packet.isBurning(star, age))
                    continue;
                points.push_back(pointOf(cluster, packet, star, age));
                points.back().number = number;
            }
        }
    }
    return points;
}

qint64 starNumbersIn(const Flight& flight)
{
    qint64 count = 0;
    for (const Cluster& cluster : flight.clusters) {
        for (const StarPacket& packet : cluster.packets)
            count += packet.count;
    }
    return count;
}

} // namespace kamuro
