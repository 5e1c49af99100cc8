#include "core/sim/flight.h"

#include "core/sim/flight_kernel.h"

#include <algorithm>
#include <span>

namespace kamuro {
namespace {

/// Cuts the life of each star short where it meets the ground.
void land(StarBlock& block, KnotClock clock, double floor)
{
    for (int index = 0; index < std::ssize(block.knots); ++index) {
        for (int star = 0; block.knots[index].lowest < floor && star < block.count; ++star) {
            const double before = block.knots[std::max(index - 1, 0)].place[1][star] - floor;
            const double now = block.knots[index].place[1][star] - floor;
            if (now >= 0)
                continue;
            const double age =
                before < 0 ? clock.ageAt(index)
                           : std::lerp(clock.ageAt(index - 1), clock.ageAt(index), before / (before - now));
            block.life[star] = std::min(block.life[star], static_cast<float>(age));
        }
    }
}

StarBlock flyBlock(std::span<const Star> stars, const Mover& mover, double floor)
{
    const KnotClock clock = mover.clock();
    StarBlock block;
    block.count = static_cast<int>(stars.size());
    block.knots.resize(clock.knotBefore(std::ranges::max(stars, {}, &Star::burn).burn) + 2);
    mover.move(stars, block.knots);
    measureKnots(block.knots);
    for (int lane = 0; lane < block.count; ++lane) {
        const Star& star = stars[lane];
        block.birth[lane] = static_cast<float>(star.birth);
        block.burn[lane] = static_cast<float>(star.burn);
        block.lag[lane] = static_cast<float>(star.lag);
        block.power[lane] = static_cast<float>(star.power);
        block.seed[lane] = star.seed;
        put(block.color, lane, {star.color.red, star.color.green, star.color.blue});
    }
    block.life = block.burn;
    land(block, clock, floor);
    const auto [first, last] = std::ranges::minmax(std::span(block.birth).first(stars.size()));
    block.firstBirth = first;
    block.lastBirth = last;
    block.strongest = std::ranges::max(block.power);
    block.longestLife = std::ranges::max(block.life);
    return block;
}

} // namespace

Kinematics Cluster::stateOf(const StarBlock& block, int star, double age) const
{
    return stateOn(block.knots, clock, star,
                   std::min(age, clock.ageAt(static_cast<int>(block.knots.size()) - 1)));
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
