#pragma once

#include "core/render/camera/camera.h"
#include <array>
#include <span>

namespace kamuro {

/// A box that may stand at any angle.
struct Solid {
    Vec3 centre;
    std::array<Vec3, 3> halves; ///< From the centre to its right, its top and its front.

    std::array<Vec3, 8> corners() const;
};

/// The solids of one structure.
using Solids = std::vector<Solid>;

/// An object's rectangle in the picture and its least depth. It can hide only what is inside and deeper.
struct ScreenBounds {
    float left = HUGE_VALF;
    float top = HUGE_VALF;
    float right = -HUGE_VALF;
    float bottom = -HUGE_VALF;
    float depth = HUGE_VALF;
};

/// A structure prepared for one camera, to hide the light behind it.
struct Obstacle {
    struct Part {
        ScreenBounds bounds;
        Vec3 centre;
        std::array<Vec3, 3> axes; ///< Scaled so that the solid spans ±1 along each, from the centre.
        Vec3 eye;                 ///< The eye in those coordinates.
    };

    ScreenBounds bounds;
    std::vector<Part> parts;
};

/// The structures that are in the picture, leaving out solids that contain the eye.
std::vector<Obstacle> obstaclesOf(std::span<const Solids> structures, const Camera& camera);

} // namespace kamuro
