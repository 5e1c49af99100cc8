#include "core/sim/writing.h"

#include <algorithm>

namespace kamuro {
namespace {

/// A star inside an area lights with the nearest one on its edge. The spots on lines come first.
double strokeTurnOf(const std::vector<Spot>& spots, std::size_t index, std::size_t onLines)
{
    if (index < onLines)
        return static_cast<double>(index);
    constexpr std::size_t mostTried = 600;
    const auto distanceTo = [&](std::size_t other) {
        return (spots[other].place - spots[index].place).length();
    };
    std::size_t nearest = 0;
    for (std::size_t other = 0; other < onLines; other += 1 + onLines / mostTried) {
        if (distanceTo(other) < distanceTo(nearest))
            nearest = other;
    }
    return static_cast<double>(nearest);
}

double placeTurnOf(Writing writing, Vec3 place)
{
    switch (writing) {
    case Writing::Left:
        return place.x;
    case Writing::Right:
        return -place.x;
    case Writing::Top:
        return -place.y;
    case Writing::Bottom:
        return place.y;
    default:
        return std::hypot(place.x, place.y);
    }
}

} // namespace

std::vector<double> writingOrder(Writing writing, const std::vector<Spot>& spots)
{
    if (spots.empty())
        return {};
    const auto onLines = static_cast<std::size_t>(std::ranges::count(spots, false, &Spot::isInside));
    std::vector<double> turns(spots.size());
    for (std::size_t index = 0; index < spots.size(); ++index)
        turns[index] = writing == Writing::Strokes ? strokeTurnOf(spots, index, onLines)
                                                   : placeTurnOf(writing, spots[index].place);
    const auto [first, last] = std::ranges::minmax(turns);
    // The stars of a ring differ in radius only by rounding errors, which must not be magnified.
    constexpr double leastSpan = 0.05;
    for (double& turn : turns)
        turn = (turn - first) / std::max(last - first, leastSpan);
    return turns;
}

} // namespace kamuro
