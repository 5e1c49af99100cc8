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

/// Where something is in a picture: it can hide only what is in this rectangle, and deeper.
struct ScreenBounds {
    float left = HUGE_VALF;
    float top = HUGE_VALF;
    float right = -HUGE_VALF;
    float bottom = -HUGE_VALF;
    float depth = HUGE_VALF;
};

/// A structure as one camera has it, to hide the light behind it.
struct Obstacle {
    struct Part {
        ScreenBounds bounds;
        Vec3 centre;
        std::array<Vec3, 3> axes; ///< They measure the way from the centre so that the solid is within ±1.
        Vec3 eye;                 ///< Measured so.
    };

    ScreenBounds bounds;
    std::vector<Part> parts;
};

/// Those that are in the picture, and that the eye is not inside.
std::vector<Obstacle> obstaclesOf(std::span<const Solids> structures, const Camera& camera);

} // namespace kamuro
