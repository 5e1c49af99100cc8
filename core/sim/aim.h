#pragma once

#include "core/sim/ballistics.h"

#include <vector>

namespace kamuro {

/// A star's target, in metres from its start, and the forces on it.
struct Aim {
    Vec3 target;
    Forces forces;
};

/// The launch velocities that take stars to their targets in `seconds`. It stops refining each once its star
/// is within `tolerance` metres.
std::vector<Vec3> velocitiesFor(std::span<const Aim> aims, double seconds, double tolerance);

/// How far the middle of an unaimed sphere has moved `seconds` after a break: its stars leave at
/// `speed` from a shell that moves at `shellVelocity`.
Vec3 sphereDrift(double speed, Vec3 shellVelocity, const Forces& forces, double seconds);

} // namespace kamuro
