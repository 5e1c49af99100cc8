#include "core/render/star_points.h"

#include "core/base/rng.h"
#include "core/render/look/star_light-inl.h"

namespace kamuro {
namespace {

StarPoint pointOf(const Cluster& cluster, const StarBlock& block, int star, double age)
{
    const Rng luck(block.seed[star]);
    const HWY_NAMESPACE::Burning<double> burning{
        cluster.look,
        block.burn[star],
        block.power[star],
        block.lag[star],
        {block.color[0][star], block.color[1][star], block.color[2][star]},
        {luck[0].unit(), luck[1].unit(), luck[2].unit()}};
    const auto color = burning.colorAt(age);
    const double largest = std::max({color.x, color.y, color.z, 1e-9});
    const double radius = cluster.look.radius;
    const Kinematics state = cluster.stateOf(block, star, age);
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
        for (const StarBlock& block : cluster.blocks) {
            for (int star = 0; star < block.count; ++star, ++number) {
                const double age = seconds - block.birth[star];
                if (!cluster.layer || !block.isBurning(star, age))
                    continue;
                points.push_back(pointOf(cluster, block, star, age));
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
        for (const StarBlock& block : cluster.blocks)
            count += block.count;
    }
    return count;
}

} // namespace kamuro
