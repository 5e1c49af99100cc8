#include "core/sim/flight.h"

#include "core/sim/flight_kernel.h"

#include <algorithm>
#include <span>

namespace kamuro {
namespace {

/// Cuts the life of each star short where it meets the ground.
void land(StarPacket& packet, KnotClock clock, double floor)
{
    for (int index = 0; index < std::ssize(packet.knots); ++index) {
        for (int star = 0; packet.knots[index].lowest < floor && star < packet.count; ++star) {
            const double before = packet.knots[std::max(index - 1, 0)].place[1][star] - floor;
            const double now = packet.knots[index].place[1][star] - floor;
            if (now >= 0)
                continue;
            const double age =
                before < 0 ? clock.ageAt(index)
                           : std::lerp(clock.ageAt(index - 1), clock.ageAt(index), before / (before - now));
            packet.life[star] = std::min(packet.life[star], static_cast<float>(age));
        }
    }
}

StarPacket flyPacket(std::span<const Star> stars, const Mover& mover, double floor)
{
    const KnotClock clock = mover.clock();
    StarPacket packet;
    packet.count = static_cast<int>(stars.size());
    packet.knots.resize(clock.knotBefore(std::ranges::max(stars, {}, &Star::burn).burn) + 2);
    mover.move(stars, packet.knots);
    measureKnots(packet.knots);
    for (int lane = 0; lane < packet.count; ++lane) {
        const Star& star = stars[lane];
        packet.birth[lane] = static_cast<float>(star.birth);
        packet.burn[lane] = static_cast<float>(star.burn);
        packet.lag[lane] = static_cast<float>(star.lag);
        packet.power[lane] = static_cast<float>(star.power);
        packet.seed[lane] = star.seed;
        put(packet.color, lane, {star.color.red, star.color.green, star.color.blue});
    }
    packet.life = packet.burn;
    land(packet, clock, floor);
    const auto [first, last] = std::ranges::minmax(std::span(packet.birth).first(stars.size()));
    packet.firstBirth = first;
    packet.lastBirth = last;
    packet.strongest = std::ranges::max(packet.power);
    packet.longestLife = std::ranges::max(packet.life);
    return packet;
}

} // namespace

Kinematics Cluster::stateOf(const StarPacket& packet, int star, double age) const
{
    return stateOn(packet.knots, clock, star,
                   std::min(age, clock.ageAt(static_cast<int>(packet.knots.size()) - 1)));
}

float Cluster::end() const
{
    float last = -HUGE_VALF;
    for (const StarPacket& packet : packets)
        last = std::max(last, packet.lastBirth + packet.longestLife);
    return last + sparkLife();
}

std::size_t Flight::bytes() const
{
    std::size_t sum = sizeof(Flight);
    for (const Cluster& cluster : clusters) {
        for (const StarPacket& packet : cluster.packets)
            sum += sizeof(StarPacket) + packet.knots.size() * sizeof(Knot);
    }
    return sum;
}

void addStars(Cluster& cluster, const std::vector<Star>& stars, const Mover& mover, const Progress& progress)
{
    cluster.clock = mover.clock();
    for (std::size_t first = 0; first < stars.size() && !progress.isCancelled(); first += packetStars) {
        const std::size_t count = std::min<std::size_t>(packetStars, stars.size() - first);
        cluster.packets.push_back(flyPacket(std::span(stars).subspan(first, count), mover, cluster.floor));
    }
}

} // namespace kamuro
