#include "core/shapes/spots.h"

#include "core/shapes/curves.h"

namespace kamuro {
namespace {

/// A golden-angle spiral covers a sphere evenly. Each shot turns it another way and loosens it,
/// as a lattice would show.
std::vector<Spot> sphereSpots(int count, Dice dice)
{
    const double goldenAngle = pi * (3 - std::sqrt(5.0));
    const double looseness = 0.9 / std::sqrt(count);
    std::vector<Spot> spots;
    for (int star = 0; star < count; ++star) {
        const double depth = 1 - (2 * star + 1.0) / count;
        const Vec3 even = Vec3{std::sqrt(1 - depth * depth), 0, depth}.rotated(star * goldenAngle);
        const Vec3 loose = (even + dice[2][star].direction() * looseness).unit();
        spots.push_back({loose.tilted(tau * dice[0].unit()).rotated(tau * dice[1].unit()) * 0.5, {}});
    }
    return spots;
}

} // namespace

Outline outlineOf(const Shape& shape)
{
    Outline outline = unitSized(std::visit(Match{[](const form::Sphere&) { return trace(form::Ring{}); },
                                                 [](const auto& figure) { return trace(figure); }},
                                           shape.form));
    if (shape.isFigure()) {
        for (Contour& contour : outline) {
            for (Vec3& point : contour.points)
                point = point.tilted(radians(shape.tilt)).rotated(radians(shape.rotation));
        }
    }
    return outline;
}

std::vector<Spot> spotsOf(const Shape& shape, int count, Dice dice)
{
    return shape.isFigure() ? spaceStars(outlineOf(shape), count) : sphereSpots(count, dice);
}

} // namespace kamuro
