#include "core/render/camera/obstacles.h"

namespace kamuro {
namespace {

ScreenBounds joined(const ScreenBounds& first, const ScreenBounds& second)
{
    return {std::min(first.left, second.left), std::min(first.top, second.top),
            std::max(first.right, second.right), std::max(first.bottom, second.bottom),
            std::min(first.depth, second.depth)};
}

ScreenBounds boundsOf(const Solid& solid, const Camera& camera)
{
    // For the trails that are drawn while the camera moves on.
    const float slack = 0.02F * static_cast<float>(camera.size.height());
    ScreenBounds bounds;
    int behind = 0;
    for (const Vec3 corner : solid.corners()) {
        const QPointF at = camera.project(corner);
        const auto x = static_cast<float>(at.x());
        const auto y = static_cast<float>(at.y());
        bounds = joined(
            bounds, {x - slack, y - slack, x + slack, y + slack, static_cast<float>(camera.depthOf(corner))});
        behind += camera.faces(corner) ? 0 : 1;
    }
    if (behind == 8)
        return {};
    return behind > 0 ? ScreenBounds{-HUGE_VALF, -HUGE_VALF, HUGE_VALF, HUGE_VALF, 0} : bounds;
}

} // namespace

std::array<Vec3, 8> Solid::corners() const
{
    std::array<Vec3, 8> all;
    for (unsigned corner = 0; corner < all.size(); ++corner) {
        const auto toward = [&](unsigned axis) {
            return halves[axis] * (((corner >> axis) & 1U) != 0 ? 1 : -1);
        };
        all[corner] = centre + toward(0) + toward(1) + toward(2);
    }
    return all;
}

std::vector<Obstacle> obstaclesOf(std::span<const Solids> structures, const Camera& camera)
{
    std::vector<Obstacle> obstacles;
    for (const Solids& solids : structures) {
        Obstacle obstacle;
        for (const Solid& solid : solids) {
            Obstacle::Part part{boundsOf(solid, camera), solid.centre};
            std::ranges::transform(solid.halves, part.axes.begin(),
                                   [](Vec3 half) { return half * (1 / half.dot(half)); });
            const Vec3 away = camera.eye - solid.centre;
            part.eye = {part.axes[0].dot(away), part.axes[1].dot(away), part.axes[2].dot(away)};
            const bool isAroundTheEye =
                std::max({std::abs(part.eye.x), std::abs(part.eye.y), std::abs(part.eye.z)}) < 1;
            if (isAroundTheEye || part.bounds.right < 0 || part.bounds.bottom < 0 ||
                part.bounds.left > static_cast<float>(camera.size.width()) ||
                part.bounds.top > static_cast<float>(camera.size.height()))
                continue;
            obstacle.bounds = joined(obstacle.bounds, part.bounds);
            obstacle.parts.push_back(part);
        }
        if (!obstacle.parts.empty())
            obstacles.push_back(std::move(obstacle));
    }
    return obstacles;
}

} // namespace kamuro
