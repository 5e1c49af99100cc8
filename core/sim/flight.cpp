#include "core/sim/flight.h"

#include <algorithm>
#include <span>

namespace kamuro {
namespace {

void put(std::array<PerStar<float>, 3>& lanes, int star, Vec3 value)
{
    lanes[0][star] = static_cast<float>(value.x);
    lanes[1][star] = static_cast<float>(value.y);
    lanes[2][star] = static_cast<float>(value.z);
}

/// Fills the star's lane of every knot, and gives the age at which it lands or burns out.
double putLane(StarBlock& block, int lane, const std::vector<Kinematics>& path, KnotClock clock, double floor)
{
    double life = block.burn[lane];
    for (int index = 0; index < std::ssize(path); ++index) {
        Knot& knot = block.knots[index];
        put(knot.place, lane, path[index].place);
        put(knot.velocity, lane, path[index].velocity);
        knot.topSpeed = std::max(knot.topSpeed, static_cast<float>(path[index].velocity.length()));
        const double before = path[std::max(index - 1, 0)].place.y - floor;
        if (const double now = path[index].place.y - floor; now < 0)
            life = std::min(life, before < 0 ? clock.ageAt(index)
                                             : std::lerp(clock.ageAt(index - 1), clock.ageAt(index),
                                                         before / (before - now)));
    }
    return life;
}

StarBlock flyBlock(std::span<const Star> stars, const Mover& mover, double floor)
{
    const KnotClock clock = mover.clock();
    StarBlock block;
    block.count = static_cast<int>(stars.size());
    block.knots.resize(clock.knotBefore(std::ranges::max(stars, {}, &Star::burn).burn) + 2);
    std::vector<Kinematics> path(block.knots.size());
    for (int lane = 0; lane < block.count; ++lane) {
        const Star& star = stars[lane];
        block.birth[lane] = static_cast<float>(star.birth);
        block.burn[lane] = static_cast<float>(star.burn);
        mover.move(star, path);
        block.life[lane] = static_cast<float>(putLane(block, lane, path, clock, floor));
        block.lag[lane] = static_cast<float>(star.lag);
        block.power[lane] = static_cast<float>(star.power);
        block.seed[lane] = star.seed;
        put(block.color, lane, {star.color.red, star.color.green, star.color.blue});
    }
    const auto [first, last] = std::ranges::minmax(std::span(block.birth).first(stars.size()));
    block.firstBirth = first;
    block.lastBirth = last;
    block.longestLife = std::ranges::max(block.life);
    return block;
}

} // namespace

Kinematics Cluster::stateOf(const StarBlock& block, int star, double age) const
{
    const auto at = [&](int index) {
        const Knot& knot = block.knots[index];
        return Kinematics{{knot.place[0][star], knot.place[1][star], knot.place[2][star]},
                          {knot.velocity[0][star], knot.velocity[1][star], knot.velocity[2][star]}};
    };
    const int last = static_cast<int>(block.knots.size()) - 1;
    age = std::min(age, clock.ageAt(last));
    const int index = std::min(clock.knotBefore(age), last - 1);
    const double seconds = clock.ageAt(index + 1) - clock.ageAt(index);
    return between(at(index), at(index + 1), seconds, (age - clock.ageAt(index)) / seconds);
}

float Cluster::end() const
{
    float last = -HUGE_VALF;
    for (const StarBlock& block : blocks)
        last = std::max(last, block.lastBirth + block.longestLife);
    return last + sparkLife();
}

std::size_t Flight::bytes() const
{
    std::size_t sum = sizeof(Flight);
    for (const Cluster& cluster : clusters) {
        for (const StarBlock& block : cluster.blocks)
            sum += sizeof(StarBlock) + block.knots.size() * sizeof(Knot);
    }
    return sum;
}

void addStars(Cluster& cluster, const std::vector<Star>& stars, const Mover& mover, const Progress& progress)
{
    cluster.clock = mover.clock();
    for (std::size_t first = 0; first < stars.size() && !progress.isCancelled(); first += blockStars) {
        const std::size_t count = std::min<std::size_t>(blockStars, stars.size() - first);
        cluster.blocks.push_back(flyBlock(std::span(stars).subspan(first, count), mover, cluster.floor));
    }
}

} // namespace kamuro
